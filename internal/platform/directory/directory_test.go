package directory_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"muster/internal/platform/directory"
	"muster/internal/practice"
	"muster/internal/practice/scenario"
)

// run gives a test one world: the directory is not in the database.
func run(t *testing.T, test func(*testing.T, *scenario.World), options ...scenario.Option) {
	t.Helper()
	t.Parallel()
	scenario.Run(t, test, append(options, scenario.SQLiteOnly())...)
}

func members(t *testing.T, w *scenario.World) []directory.Member {
	t.Helper()
	w.Settle()
	list, err := w.App.Platform.Directory.Members(t.Context(), w.Guild.ID.String())
	if err != nil {
		t.Fatal(err)
	}
	return list
}

func server(t *testing.T, w *scenario.World) *directory.Server {
	t.Helper()
	w.Settle()
	s, err := w.App.Platform.Directory.Server(t.Context(), w.Guild.ID.String())
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func expectHolders(t *testing.T, w *scenario.World, role practice.Role, want ...string) {
	t.Helper()
	var names []string
	for _, member := range members(t, w) {
		if member.Has(role.ID.String()) {
			names = append(names, member.Name)
		}
	}
	if !slices.Equal(names, want) {
		t.Fatalf("%s is held by %q, want %q", role.Name, names, want)
	}
}

func expectPages(t *testing.T, w *scenario.World, want int) {
	t.Helper()
	if pages := len(w.Discord.Calls(practice.RouteMembers)); pages != want {
		t.Errorf("%d pages of members were asked for, want %d", pages, want)
	}
}

func fill(w *scenario.World, total int) {
	for n := len(w.Guild.Members()) + 1; n < total; n++ { // the bot is a member too
		w.Guild.AddMember(fmt.Sprint("Player ", n))
	}
}

func onSecondPage(call practice.Call) bool {
	return call.Route == practice.RouteMembers && call.Query.Get("after") != "0"
}

func TestALargeServerIsPagedOnce(t *testing.T) {
	run(t, func(t *testing.T, w *scenario.World) {
		fill(w, 2000)
		w.Start()
		expectPages(t, w, 0)
		for range 2 {
			if got := len(members(t, w)); got != 2000 {
				t.Fatalf("%d members, want 2000", got)
			}
		}
		expectPages(t, w, 3)
	}, scenario.Stopped())
}

func TestAPartOfTheListIsNeverGiven(t *testing.T) {
	run(t, func(t *testing.T, w *scenario.World) {
		fill(w, 1001)
		w.Discord.Intercept(func(call practice.Call) practice.Trouble {
			if onSecondPage(call) {
				return practice.Trouble{Status: http.StatusBadGateway}
			}
			return practice.Trouble{}
		})
		for range 2 {
			if list, err := w.App.Platform.Directory.Members(t.Context(), w.Guild.ID.String()); err == nil || len(list) > 0 {
				t.Fatalf("got %d members and %v, want only an error", len(list), err)
			}
		}
		w.Discord.Intercept(nil)
		if got := len(members(t, w)); got != 1001 {
			t.Errorf("%d members after the outage, want 1001", got)
		}
	})
}

func TestAChangeDuringPagingIsKept(t *testing.T) {
	run(t, func(t *testing.T, w *scenario.World) {
		red := w.AddRole("Red")
		ada, bea := w.AddMember("Ada"), w.AddMember("Bea", red)
		fill(w, 1001)
		w.Discord.Intercept(func(call practice.Call) practice.Trouble {
			if onSecondPage(call) {
				ada.AddRole(red.ID)
				bea.Leave()
				if err := w.Discord.Sync(t.Context()); err != nil {
					t.Error(err)
				}
			}
			return practice.Trouble{}
		})
		expectHolders(t, w, red, "Ada")
	})
}

func TestEventsKeepMembersCurrent(t *testing.T) {
	run(t, func(t *testing.T, w *scenario.World) {
		red := w.AddRole("Red")
		ada, bea := w.AddMember("Ada", red), w.AddMember("Bea")
		expectHolders(t, w, red, "Ada")
		ada.Leave()
		bea.AddRole(red.ID)
		bea.SetNick("Beatrice")
		w.AddMember("Cy", red)
		expectHolders(t, w, red, "Beatrice", "Cy")
		w.Guild.DeleteRole(red.ID)
		expectHolders(t, w, red)
		expectPages(t, w, 1)
	})
}

func TestEventsKeepRolesAndChannelsCurrent(t *testing.T) {
	run(t, func(t *testing.T, w *scenario.World) {
		before := server(t, w)
		red, camp := w.AddRole("Red"), w.AddChannel("camp")
		w.Guild.EditRole(red.ID, func(r *practice.Role) { r.Name = "Crimson" })
		w.Guild.SetOverwrite(camp, w.Guild.ID, 0, practice.ViewChannel)
		w.Guild.SetOverwrite(camp, red.ID, practice.ViewChannel, 0)
		w.Guild.DeleteChannel(w.Channel)

		now, holder := server(t, w), directory.Member{RoleIDs: []string{red.ID.String()}}
		if name := now.Roles[red.ID.String()].Name; name != "Crimson" {
			t.Errorf("the role is called %q", name)
		}
		if !now.CanView(holder, camp.String()) || now.CanView(directory.Member{}, camp.String()) || now.MissingToPost(camp.String(), 0) == 0 {
			t.Error("the channel should be open to the role alone")
		}
		if now.CanView(holder, w.Channel.String()) || !before.CanView(holder, w.Channel.String()) {
			t.Error("the deleted channel should be in the earlier snapshot alone")
		}
	})
}

func TestAServerThatRemovedTheBotIsForgotten(t *testing.T) {
	run(t, func(t *testing.T, w *scenario.World) {
		members(t, w)
		w.Guild.RemoveBot()
		w.Settle()
		if list, err := w.App.Platform.Directory.Members(t.Context(), w.Guild.ID.String()); err == nil {
			t.Errorf("still knows %d members", len(list))
		}
	})
}

func TestAGapIsMadeUpByResumingOrElseByReloading(t *testing.T) {
	run(t, func(t *testing.T, w *scenario.World) {
		red := w.AddRole("Red")
		expectHolders(t, w, red)

		restore := w.Discord.DropGateway()
		w.Guild.AddMember("Ada", red.ID)
		restore()
		w.Until("the session to resume", w.Discord.Connected)
		expectHolders(t, w, red, "Ada")
		expectPages(t, w, 1)

		w.Discord.EndSessions()
		w.Guild.AddMember("Bea", red.ID)
		w.Until("a new session", w.Discord.Connected)
		expectHolders(t, w, red, "Ada", "Bea")
		expectPages(t, w, 2)
	}, scenario.RealGateway())
}
