package outbox_test

import (
	"errors"
	"math"
	"net/http"
	"slices"
	"testing"
	"time"

	"muster/internal/platform/discord/client"
	"muster/internal/platform/outbox"
	"muster/internal/platform/store"
	"muster/internal/practice"
)

var (
	hello     = note{Text: "Hello"}
	lostReply = practice.Trouble{LoseReply: true}
	outage    = practice.Trouble{Status: http.StatusBadGateway}
)

func TestAMessageIsSentOnceWhateverGoesWrong(t *testing.T) {
	t.Parallel()
	for name, trouble := range map[string]practice.Trouble{
		"server error": outage,
		"lost reply":   lostReply,
		"rate limit":   {RetryAfter: time.Millisecond},
	} {
		t.Run(name, func(t *testing.T) {
			run(t, func(_ *testing.T, p *post) {
				p.Discord.Disturb(practice.RouteSend, 1, trouble)
				p.send(p.general(), hello)
				p.change(func() { p.score = 1 }) // a repeat has the words of the first attempt
				p.Advance(time.Hour)
				p.expectDelivered("Hello at 0")
			})
		})
	}
}

func TestALostReplyIsLookedUpAfterTheNonceHasExpired(t *testing.T) {
	run(t, func(t *testing.T, p *post) {
		chatter := func() {
			for range 150 {
				if err := p.Host.Say(p.Channel, "Chatter"); err != nil {
					t.Fatal(err)
				}
			}
		}
		chatter()
		p.Discord.Disturb(practice.RouteSend, 1, lostReply)
		p.send(p.general(), hello)
		chatter()
		p.Downtime(2 * practice.NonceWindow)
		p.expectDelivered("Hello at 0")
	})
}

func TestRepliesThatStayLostNeverRepeatADM(t *testing.T) {
	run(t, func(_ *testing.T, p *post) {
		p.Discord.Disturb(practice.RouteSend, math.MaxInt, lostReply)
		p.send(outbox.ToUser(p.Host.ID.String()), hello)
		p.Advance(time.Hour)
		p.expectDelivered("Hello at 0")
	})
}

func TestAMessageHeldUpByALongOutageIsWrittenAfresh(t *testing.T) {
	run(t, func(_ *testing.T, p *post) {
		p.Discord.Intercept(func(practice.Call) practice.Trouble { return outage })
		p.send(p.general(), hello)
		p.Advance(2 * practice.NonceWindow)
		p.change(func() { p.score = 1 })
		p.Discord.Intercept(nil)
		p.Advance(time.Minute)
		p.expectDelivered("Hello at 1")
	})
}

func TestAMessageThatIsNoLongerWantedIsDropped(t *testing.T) {
	run(t, func(_ *testing.T, p *post) {
		p.send(p.general().At(p.Now().Add(time.Hour)), hello)
		p.change(func() { p.unwanted = true })
		p.Advance(time.Hour)
		p.expectSent()
		p.expectOutcome(outbox.Outcome{Skipped: true})
	})
}

func TestAHeldMessageOutlastsARestartAndComesOnTime(t *testing.T) {
	run(t, func(t *testing.T, p *post) {
		due := p.Now().Add(time.Hour)
		for range 2 {
			p.send(p.general().Keyed("once").At(due), hello)
		}
		p.Restart()
		p.Advance(2 * time.Hour)
		p.Restart()
		p.expectDelivered("Hello at 0")
		if at := p.Sent().Times()[0]; !at.Equal(due) {
			t.Errorf("sent at %s, want %s", at, due)
		}
	})
}

func TestAWriteThatIsRolledBackSendsNothing(t *testing.T) {
	run(t, func(t *testing.T, p *post) {
		undone := errors.New("undone")
		err := p.App.Platform.Store.Write(t.Context(), p.Guild.ID.String(), func(tx *store.Tx) error {
			return errors.Join(notes.Send(t.Context(), tx, p.general(), hello), undone)
		})
		if !errors.Is(err, undone) {
			t.Fatal(err)
		}
		p.Advance(time.Hour)
		p.expectSent()
	})
}

func TestAClosedDMIsReportedAndNotTriedAgain(t *testing.T) {
	run(t, func(t *testing.T, p *post) {
		p.Host.AllowDMs(false)
		p.send(outbox.ToUser(p.Host.ID.String()), hello)
		p.Advance(time.Hour)
		p.expectOutcome(outbox.Outcome{Refusal: client.Code(practice.CannotDM)})
		if tries := len(p.Discord.Calls(practice.RouteSend)); tries != 1 {
			t.Errorf("%d tries, want 1", tries)
		}
	})
}

func TestADMChannelIsOpenedOnce(t *testing.T) {
	run(t, func(t *testing.T, p *post) {
		p.send(outbox.ToUser(p.Host.ID.String()), hello)
		p.Restart()
		p.send(outbox.ToUser(p.Host.ID.String()), note{Text: "Again"})
		p.Host.DMs().Says("Hello", "Again")
		if opened := len(p.Discord.Calls(practice.RouteOpenDM)); opened != 1 {
			t.Errorf("opened %d times", opened)
		}
	})
}

func TestOnlyNamedUsersArePinged(t *testing.T) {
	run(t, func(t *testing.T, p *post) {
		p.Guild.EditRole(p.Guild.BotRole, func(r *practice.Role) { r.Permissions |= practice.MentionEveryone })
		host := p.Host.ID.String()
		p.send(p.general(), note{Text: "@everyone <@&" + p.HostRole.ID.String() + "> <@" + p.Owner.ID.String() + "> <@" + host + ">", Ping: []string{host}})
		if pings := p.Sent()[0].Pings; pings.Everyone || pings.Roles != nil || !slices.Equal(pings.Users, []practice.ID{p.Host.ID}) {
			t.Errorf("pinged %+v, want the host alone", pings)
		}
	})
}
