package castlist_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"muster/internal/practice"
	"muster/internal/practice/scenario"
)

var (
	refusal   = practice.Trouble{Code: practice.MissingPermissions}
	rateLimit = practice.Trouble{RetryAfter: 10 * time.Millisecond}
)

func changesRole(call practice.Call) bool {
	return call.Route == practice.RouteGiveRole || call.Route == practice.RouteTakeRole
}

// troubleCall makes trouble for the nth message or role change from now on, and reports whether it has come to that.
func (s *season) troubleCall(n int32, trouble practice.Trouble) (happened func() bool) {
	var calls atomic.Int32
	s.Discord.Intercept(func(call practice.Call) practice.Trouble {
		if (changesRole(call) || call.Route == practice.RouteSend) && calls.Add(1) == n {
			return trouble
		}
		return practice.Trouble{}
	})
	return func() bool { return calls.Load() >= n }
}

// refuseRoleChangesFrom refuses the nth role change from now on, and all after it.
func (s *season) refuseRoleChangesFrom(n int32) {
	var calls atomic.Int32
	s.Discord.Intercept(func(call practice.Call) practice.Trouble {
		if changesRole(call) && calls.Add(1) >= n {
			return refusal
		}
		return practice.Trouble{}
	})
}

// standing is all that a rollback must restore.
type standing struct {
	roles            map[string]string
	pages, castlists []string
}

func (s *season) standing() standing {
	s.t.Helper()
	now := standing{roles: s.roles(), pages: s.castlist("")}
	for _, choice := range s.Host.Autocomplete("castlist", "name", "") {
		now.castlists = append(now.castlists, choice.Name)
	}
	return now
}

func (s *season) wantStanding(want standing) {
	s.t.Helper()
	if got := s.standing(); !maps.Equal(got.roles, want.roles) || !slices.Equal(got.pages, want.pages) || !slices.Equal(got.castlists, want.castlists) {
		s.t.Fatalf("things stand at\n%+v\nwant\n%+v\nafter:\n%s", got, want, s.Sent())
	}
}

// everyKindOfCall previews a swap of two players that makes eight calls: the opening, two reveals, two grants, the
// loss of a reused role, the loss of an old one, and the summary. Its undo makes three role changes and one post.
func (s *season) everyKindOfCall() (preview scenario.Reply, tribes []practice.Role) {
	s.t.Helper()
	s.forget()
	tribes = []practice.Role{s.old[0], s.fresh[0]}
	return s.Host.Choose(s.preview(tribes), "Remove the old roles"), tribes
}

const summaryCall, callsWithUndo = 8, 12

func TestEachCallOfACeremonyAndItsUndoFailsInTurn(t *testing.T) {
	t.Parallel()
	for name, trouble := range map[string]practice.Trouble{"refused": refusal, "5xx": {Status: 502}, "reply lost": {LoseReply: true}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			failCalls(t, trouble, 1, callsWithUndo+1)
		})
	}
}

// A rate limit lasts a second of real time, so these all wait side by side, whatever the limit on parallel tests.
func TestEachCallOfACeremonyAndItsUndoIsRateLimitedInTurn(t *testing.T) {
	t.Parallel()
	var runs sync.WaitGroup
	for n := int32(1); n <= callsWithUndo; n++ {
		runs.Go(func() { t.Run(fmt.Sprint(n), func(t *testing.T) { failCalls(t, rateLimit, n, n) }) })
	}
	runs.Wait()
}

// failCalls runs a swap for each call from the first to the last, and makes trouble for that one. It undoes those that finish.
func failCalls(t *testing.T, trouble practice.Trouble, first, last int32) {
	t.Helper()
	play(t, 2, func(t *testing.T, s *season) {
		s.cast[1].AddRole(s.old[0].ID)
		s.Settle()
		before := s.standing()
		for n := first; n <= last; n++ {
			t.Log("call", n)
			preview, tribes := s.everyKindOfCall()
			happened := s.troubleCall(n, trouble)
			s.Host.Press(preview, "Start")
			s.playOut()

			end := "was rolled back"
			if trouble != refusal || n >= summaryCall { // a refused summary goes to the host
				s.wantComplete(tribes, s.cast)
				s.undo(s.hub(s.Host))
				s.playOut()
				end = "was undone"
			}
			s.wantStanding(before)
			if len(s.Sent().Saying(end)) != 1 || happened() != (n <= callsWithUndo) {
				t.Fatalf("want one notice that it %s, and %d calls in all, got:\n%s", end, callsWithUndo, s.Sent())
			}
		}
	}, scenario.SQLiteOnly())
}

// The member list is the one thing that a ceremony reads, and it does so only after a restart.
func TestMemberListFailsAfterARestart(t *testing.T) {
	t.Parallel()
	play(t, 2, func(_ *testing.T, s *season) {
		before := s.standing()
		for _, trouble := range []practice.Trouble{refusal, {Status: 502}, {LoseReply: true}} {
			s.forget()
			s.start(s.fresh[:2])
			s.Advance(pace)
			s.Discord.Disturb(practice.RouteMembers, 1, trouble)
			s.Restart()
			s.playOut()
			if trouble != refusal {
				s.wantComplete(s.fresh, s.cast)
				s.undo(s.hub(s.Host))
			}
			s.wantStanding(before)
		}
	}, scenario.SQLiteOnly())
}

func TestRoleChangesRefusedFromEachCallOnLeaveATrueList(t *testing.T) {
	t.Parallel()
	const roleChanges = 4
	play(t, 2, func(t *testing.T, s *season) {
		s.cast[1].AddRole(s.old[0].ID)
		s.Settle()
		before := s.standing()
		for n := int32(1); n <= roleChanges; n++ {
			preview, _ := s.everyKindOfCall()
			s.refuseRoleChangesFrom(n)
			s.Host.Press(preview, "Start")
			s.playOut()

			var listed []string
			for _, notice := range s.Sent().Saying("rollback is pending") {
				listed = append(listed, slices.DeleteFunc(strings.Split(notice.Text, "\n"), func(line string) bool { return !strings.HasPrefix(line, "Still ") })...)
			}
			want := s.changesSince(before)
			if slices.Sort(listed); !slices.Equal(listed, want) || (len(want) == 0) != (len(s.Sent().Saying("rolled back")) == 1) {
				t.Fatalf("refused from change %d on: want the list %q, got:\n%s", n, want, s.Sent())
			}

			s.Discord.Intercept(nil)
			s.Advance(3 * time.Minute)
			s.wantStanding(before)
		}
	}, scenario.SQLiteOnly())
}

// changesSince words each role that a player has gained or lost as a pending rollback does, in order.
func (s *season) changesSince(before standing) []string {
	var lines []string
	for _, role := range slices.Concat(s.old, s.fresh) {
		for _, player := range s.cast {
			switch held, holds := strings.Contains(before.roles[player.Name], role.Name), player.HasRole(role.ID); {
			case holds && !held:
				lines = append(lines, fmt.Sprintf("Still holding %s: %s", role.Name, player.Name))
			case held && !holds:
				lines = append(lines, fmt.Sprintf("Still without %s: %s", role.Name, player.Name))
			}
		}
	}
	slices.Sort(lines)
	return lines
}
