package app_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/disgoorg/disgo/rest"

	"muster/internal/app"
	"muster/internal/platform/directory"
	"muster/internal/platform/store"
	"muster/internal/practice"
	"muster/internal/practice/scenario"
)

// withReplicas runs a test on PostgreSQL with two more replicas beside the world's own, which leads.
func withReplicas(t *testing.T, test func(t *testing.T, w *scenario.World, second, third *app.App), options ...scenario.Option) {
	t.Helper()
	t.Parallel()
	scenario.Run(t, func(t *testing.T, w *scenario.World) {
		join := func() *app.App {
			replica, err := app.Start(t.Context(), w.Options())
			if err != nil {
				t.Fatal(err)
			}
			t.Cleanup(func() { replica.Close() })
			if err := replica.Ready(t.Context()); err != nil {
				t.Fatal(err)
			}
			return replica
		}
		test(t, w, join(), join())
	}, append(options, scenario.PostgresOnly())...)
}

func deliverTo(w *scenario.World, replica *app.App) {
	w.Discord.SetEndpoint(replica.URL + "/discord/interactions")
}

func TestOneReplicaHoldsTheGatewayAndKeepsTheOthersCurrent(t *testing.T) {
	withReplicas(t, func(t *testing.T, w *scenario.World, second, _ *app.App) {
		w.Host.Command("menu")
		if sessions := w.Discord.Identifies(); sessions != 1 {
			t.Errorf("three replicas opened %d sessions", sessions)
		}
		serverID := w.Guild.ID.String()
		view := func(replica *app.App) string {
			server, err := replica.Platform.Directory.Server(t.Context(), serverID)
			members, membersErr := replica.Platform.Directory.Members(t.Context(), serverID)
			return fmt.Sprint(server, err, members, membersErr)
		}
		alike := func(what string) {
			w.Settle()
			w.Until(what+" to reach the other replica", func() bool { return view(second) == view(w.App) })
		}
		alike("the server")

		loads := len(w.Discord.Calls())
		role, channel, ada, bo := w.AddRole("Officer"), w.AddChannel("war-room"), w.AddMember("Ada"), w.AddMember("Bo")
		ada.AddRole(role.ID)
		w.Guild.SetOverwrite(channel, w.Guild.ID, 0, practice.ViewChannel)
		alike("what was added")
		w.Host.RemoveRole(w.HostRole.ID)
		w.Guild.DeleteRole(role.ID)
		w.Guild.DeleteChannel(channel)
		bo.Leave()
		alike("what was taken away")
		if actor, err := second.Platform.Communities.Actor(t.Context(), serverID, w.Host.ID.String()); err != nil || actor.Host {
			t.Errorf("after losing the role they are %+v (%v)", actor, err)
		}
		if more := w.Discord.Calls()[loads:]; len(more) > 0 {
			t.Errorf("following the changes took the requests %v", more)
		}

		crowded := w.AddChannel("crowded")
		for i := range store.MaxNews / 40 {
			w.Guild.SetOverwrite(crowded, w.Guild.AddMember(fmt.Sprint("Guest ", i)).ID, practice.ViewChannel, 0)
		}
		alike("a channel too large for a notification")

		w.Stop()
		w.Until("another replica to take over", func() bool { return w.Discord.Identifies() == 2 && w.Discord.Connected() })
		ada.SetNick("Countess")
		w.Until("the new leader's news", func() bool {
			members, _ := second.Platform.Directory.Members(t.Context(), serverID)
			return slices.ContainsFunc(members, func(m directory.Member) bool { return m.Name == "Countess" })
		})
	})
}

func TestClicksMayEachReachAnotherReplica(t *testing.T) {
	withReplicas(t, func(t *testing.T, w *scenario.World, second, third *app.App) {
		ada := w.AddMember("Ada")
		create := scenario.Values{"name": "Spring", "start": "2027-01-01 11:00"}
		w.Host.Press(w.Host.Command("wof create", create), "Publish")
		assign := func(tower string) {
			w.Host.Command("wof assign", scenario.Values{"tower": tower, "user": ada.Member})
		}
		assign("A")
		screen := w.Host.Choose(w.Host.Press(w.Sent().In(w.Channel), "Assign Towers"), "Tower A").View
		assign("C")
		stale := w.Host.Choose(screen, "Ada").Says("tower C")
		deliverTo(w, second)
		w.Host.Press(stale, "Refresh & Reapply")
		w.Until("the change to be reapplied", func() bool { return strings.Contains(stale.Text(), "on the bench") })

		first, err := w.Host.Member.Command(t.Context(), w.Channel, "wof assign", scenario.Values{"tower": "B", "user": ada.Member})
		if err != nil || second.Settle(t.Context()) != nil {
			t.Fatal(err)
		}
		deliverTo(w, w.App)
		assign("D")
		deliverTo(w, third)
		_ = first.Redeliver(t.Context()) // Discord refuses the second answer
		if err := third.Settle(t.Context()); err != nil {
			t.Fatal(err)
		}
		var tower string
		if err := w.App.Platform.Store.Pool().QueryRowContext(t.Context(), "SELECT tower FROM frontiers_assignments").Scan(&tower); tower != "D" {
			t.Errorf("after a replay of an older command she is in tower %q (%v)", tower, err)
		}
	})
}

func TestReplicasTogetherKeepToTheGlobalLimit(t *testing.T) {
	const limit, requests = 100, 100
	withReplicas(t, func(t *testing.T, w *scenario.World, second, third *app.App) {
		w.Host.Command("menu")
		ctx, enough := context.WithCancel(t.Context())
		defer enough()
		var made atomic.Int64
		var asking sync.WaitGroup
		began := time.Now()
		for _, replica := range []*app.App{w.App, second, third} {
			asking.Go(func() {
				for ctx.Err() == nil {
					if _, err := replica.Platform.Discord.GetCurrentApplication(rest.WithCtx(ctx)); err == nil && made.Add(1) == requests {
						enough()
					}
				}
			})
		}
		asking.Wait()
		if took := time.Since(began); took < requests*time.Second/limit*9/10 {
			t.Errorf("%d requests took %s, at a limit of %d a second", requests, took, limit)
		}
	}, scenario.Configure(func(o *app.Options) { o.Settings.DiscordRate = limit }))
}
