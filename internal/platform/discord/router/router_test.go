package router_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/sync/errgroup"

	"muster/internal/platform/discord/router"
	"muster/internal/platform/discord/ui"
	"muster/internal/platform/game"
	"muster/internal/platform/outbox"
	"muster/internal/platform/refusal"
	"muster/internal/platform/site"
	"muster/internal/platform/store"
	"muster/internal/practice"
	"muster/internal/practice/scenario"
)

const messages = `
"command.try" = "Tries something"
"command.try.text" = "What to try it with"
"test.full" = "{{.Tower}} is full."
`

// The components of the tests' game.
const (
	first  router.Route = "test.first"
	second router.Route = "test.second"
)

// play starts a game whose one command is /try.
func play(w *scenario.World, try router.Command, components router.Components, messageKinds ...outbox.Handler) {
	try.Path = "try"
	w.Play(game.Module{Locales: fstest.MapFS{"locales/en.toml": {Data: []byte(messages)}}, New: func(game.Platform) game.Game {
		return game.Game{Section: site.Section{ID: "test"}, Commands: []router.Command{try}, Components: components, Messages: messageKinds}
	}})
}

// bothWays runs a test with interactions from the gateway, and as signed requests.
func bothWays(t *testing.T, test func(*testing.T, *scenario.World)) {
	t.Helper()
	t.Parallel()
	for name, options := range map[string][]scenario.Option{"gateway": nil, "http": {scenario.OverHTTP()}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			scenario.Run(t, test, append(options, scenario.Stopped(), scenario.SQLiteOnly())...)
		})
	}
}

func always(response router.Response) router.Handler {
	return func(context.Context, *router.Input) (router.Response, error) { return response, nil }
}

func say(parts ...any) ui.Message { return ui.Say(ui.Escape(fmt.Sprint(parts...))) }

func withButton() ui.Message {
	return ui.NewMessage(ui.Text("Ready"), ui.Row(ui.Button(first.ID("a:b/c", 7), "Go")))
}

func TestACommandAButtonAndAModalReachTheirHandlers(t *testing.T) {
	bothWays(t, func(_ *testing.T, w *scenario.World) {
		play(w, router.Command{Handle: always(router.Private(withButton()))}, router.Components{
			first: func(_ context.Context, in *router.Input) (router.Response, error) {
				return router.Open(ui.NewModal(second.ID(in.Arg(0), in.IntArg(1)), "Form",
					ui.Field("Name", "", ui.TextInput("name", "", "", 20)), ui.Field("Role", "", ui.RoleSelect("role", "")))), nil
			},
			second: func(_ context.Context, in *router.Input) (router.Response, error) {
				role := in.Actor.Community.Server.Roles[in.String("role")]
				return router.Replace(say([]any{in.Actor.Name, in.Arg(0), in.IntArg(1), in.String("name"), role.Name})), nil
			},
		})
		screen := w.Host.Command("try")
		w.Host.Submit(w.Host.Press(screen, "Go"), scenario.Values{"name": " Spring ", "role": w.HostRole})
		screen.IsPrivate().Says("[Hana Host a:b/c 7 Spring Production]").OffersNo("Go")
	})
}

func TestAFileTravelsWithTheReply(t *testing.T) {
	bothWays(t, func(t *testing.T, w *scenario.World) {
		upload := ui.File{Name: "a.txt", Data: []byte("text")}
		message := ui.Message{Components: []ui.Component{ui.Download(upload)}, Files: []ui.File{upload}}
		play(w, router.Command{Handle: always(router.Public(message))}, nil)
		shown := w.Host.Command("try").IsPublic().Messages()[0].Components[0].File
		if file, _ := w.Discord.File(shown.AttachmentID); string(file.Data) != "text" {
			t.Errorf("the reply shows %+v", file)
		}
	})
}

func TestAClickInADMKnowsItsCommunity(t *testing.T) {
	bothWays(t, func(t *testing.T, w *scenario.World) {
		kind := outbox.Kind[int]{Name: "test.dm"}
		play(w, router.Command{Handle: always(router.Private(say("Met")))}, router.Components{
			first: func(_ context.Context, in *router.Input) (router.Response, error) {
				return router.Update(ui.NewMessage(ui.Text(ui.Escape(in.Actor.Community.Name)), ui.Row(ui.Button(first.ID(), "Again")))), nil
			},
		}, kind.Handler(func(context.Context, outbox.Draft[int]) (ui.Message, error) { return withButton(), nil }, nil))
		w.Host.Command("try")
		ada := w.AddMember("Ada")
		commit(t, w, func(tx *store.Tx) error { return kind.Send(t.Context(), tx, outbox.ToUser(ada.ID.String()), 0) })
		ada.Press(ada.DMs(), "Go").Says("Test server")
		ada.Leave()
		ada.Press(ada.DMs(), "Again").IsPrivate().Lacks("Test server")
	})
}

func commit(t *testing.T, w *scenario.World, work func(*store.Tx) error) {
	t.Helper()
	if err := w.App.Platform.Store.Write(t.Context(), w.Guild.ID.String(), work); err != nil {
		t.Fatal(err)
	}
	w.Settle()
}

func TestSuggestionsAreCutToDiscordsLimits(t *testing.T) {
	bothWays(t, func(t *testing.T, w *scenario.World) {
		suggest := func(_ context.Context, _ *router.Input, typed string) (offered []router.Suggestion, _ error) {
			for i := range 30 {
				offered = append(offered, router.Suggestion{Name: strings.Repeat(typed, 200), Value: fmt.Sprint(typed, i)})
			}
			return offered, nil
		}
		play(w, router.Command{Options: []router.Option{{Name: "text", Type: router.String, Suggest: suggest}}}, nil)
		if choices := w.Host.Autocomplete("try", "text", "a"); len(choices) != 25 || choices[24].Value != "a24" {
			t.Errorf("got %v", choices)
		}
	})
}

func TestErrorsAreShownPrivatelyAndFaultsWithoutDetail(t *testing.T) {
	bothWays(t, func(_ *testing.T, w *scenario.World) {
		play(w, router.Command{Public: true, Options: []router.Option{{Name: "text", Type: router.String}},
			Handle: func(_ context.Context, in *router.Input) (router.Response, error) {
				switch text := in.String("text"); text {
				case "fault":
					return router.Response{}, errors.New("secret fault")
				case "panic":
					panic("secret panic")
				case "old button":
					return router.Public(withButton()), nil
				default:
					return router.Response{}, refusal.New(refusal.Invalid, "test.full", "Tower", text)
				}
			}}, nil)
		try := func(text string) scenario.Reply { return w.Host.Command("try", scenario.Values{"text": text}) }
		mention := "<@" + w.Owner.ID.String() + ">"
		try(mention).IsPrivate().Says(mention + " is full.")
		for _, kind := range []string{"fault", "panic"} {
			w.ExpectError("secret " + kind)
			try(kind).IsPrivate().Says("Something went wrong").Lacks("secret")
		}
		w.Host.Press(try("old button"), "Go").IsPrivate().Says("does not know that button")
	})
}

func TestAnInteractionIsHandledOnce(t *testing.T) {
	bothWays(t, func(t *testing.T, w *scenario.World) {
		var runs atomic.Int32
		play(w, router.Command{Handle: func(context.Context, *router.Input) (router.Response, error) {
			return router.Public(say("Run ", runs.Add(1))), nil
		}}, nil)
		reply := w.Host.Command("try")
		for _, endpoint := range []string{"", w.App.URL + "/discord/interactions"} {
			w.Discord.SetEndpoint(endpoint)
			if err := reply.Interaction.Redeliver(t.Context()); err != nil && !errors.Is(err, practice.ErrNoAnswer) {
				t.Fatal(err)
			}
			w.Settle()
		}
		if runs.Load() != 1 {
			t.Errorf("handled %d times", runs.Load())
		}
	})
}

func TestASlowHandlerIsDeferredInTime(t *testing.T) {
	bothWays(t, func(t *testing.T, w *scenario.World) {
		release := make(chan struct{})
		slow := func(_ context.Context, in *router.Input) (router.Response, error) {
			switch in.Actor.Name {
			case "Quick":
				return router.Public(withButton()), nil
			case "Refused":
				<-release
				return router.Response{}, refusal.New(refusal.Invalid, "test.full", "Tower", "A")
			case "Updates":
				<-release
				return router.Update(say("Updated")), nil
			default:
				<-release
				return router.Public(say("Done")), nil
			}
		}
		play(w, router.Command{Public: true, Handle: slow}, router.Components{first: slow})
		panel := w.AddMember("Quick").Command("try").Messages()[0]
		refused, updates := w.AddMember("Refused"), w.AddMember("Updates")

		var group errgroup.Group
		for _, person := range []*scenario.Person{w.Host, refused} {
			group.Go(func() error { return deferred(person.Member.Command(t.Context(), w.Channel, "try", nil)) })
		}
		group.Go(func() error { return deferred(updates.Member.Press(t.Context(), panel, first.ID("a:b/c", 7))) })
		err := group.Wait()
		close(release)
		if err != nil {
			t.Fatal(err)
		}
		w.Settle()
		refused.Sees().Says("A is full.")
		if seen := w.Owner.Sees(); seen.Text() != "Updated\nDone" {
			t.Errorf("the channel shows %q", seen.Text())
		}
	})
}

func deferred(interaction *practice.Interaction, err error) error {
	if err == nil && !interaction.Deferred() {
		return errors.New("the reply was not deferred")
	}
	return err
}

func TestAPassingFaultDoesNotLoseTheReply(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(_ *testing.T, w *scenario.World) {
		w.Discord.Disturb(practice.RouteCallback, 1, practice.Trouble{Status: http.StatusBadGateway})
		w.Host.Command("menu").Offers("Open Web App")
	}, scenario.SQLiteOnly())
}

func TestAFollowingReplyIsRedrawnWhileItsTokenLasts(t *testing.T) {
	bothWays(t, func(t *testing.T, w *scenario.World) {
		var score atomic.Int32
		draw := func(context.Context, *router.Input) (router.Response, error) {
			return router.Private(say("Score ", score.Load(), ".")), nil
		}
		play(w, router.Command{Handle: always(router.Private(say("Score 0.")).Following(draw, "score"))}, nil)
		scoreOne := func(tx *store.Tx) error {
			score.Add(1)
			tx.Publish("score")
			return nil
		}
		reply := w.Host.Command("try")
		for want := 1; want <= 20; want++ {
			commit(t, w, scoreOne)
			reply.Says(fmt.Sprint("Score ", want, "."))
		}
		w.Advance(15 * time.Minute)
		calls := len(w.Discord.Calls())
		commit(t, w, scoreOne)
		if late := w.Discord.Calls()[calls:]; len(late) > 0 {
			t.Errorf("an expired token was used: %+v", late)
		}
	})
}
