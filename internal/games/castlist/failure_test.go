package castlist_test

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"muster/internal/practice"
)

func TestRollbackTakesBackOnlyItsOwnChanges(t *testing.T) {
	t.Parallel()
	play(t, 4, func(t *testing.T, s *season) {
		s.cast[0].AddRole(s.fresh[0].ID)
		s.start(s.fresh[:2])
		s.cast[1].AddRole(s.fresh[2].ID)
		want := s.roles()
		s.Advance(4 * pace)
		s.Guild.DeleteRole(s.fresh[1].ID)
		s.playOut()

		s.wantRoles(want)
		s.Host.Sees().Newest("The ceremony was rolled back").Says("Luzon was deleted").OffersNo("Try the same draw again")
		s.start([]practice.Role{s.fresh[0], s.fresh[2]})
		if len(s.Sent().Saying("Attempt 2")) != 1 {
			t.Errorf("the second attempt is not numbered:\n%s", s.Sent())
		}
	})
}

func TestGrantWhoseReplyWasLostIsTakenBack(t *testing.T) {
	t.Parallel()
	play(t, 2, func(_ *testing.T, s *season) {
		want := s.roles()
		var grants atomic.Int32
		s.Discord.Intercept(func(call practice.Call) practice.Trouble {
			switch {
			case call.Route != practice.RouteGiveRole:
				return practice.Trouble{}
			case grants.Add(1) == 1:
				return practice.Trouble{LoseReply: true}
			default:
				return refusal
			}
		})
		s.start(s.fresh[:2])
		s.playOut()
		s.Host.Sees().Says("rolled back")
		s.wantRoles(want)
	})
}

func TestRefusedRollbackStaysPendingWithATrueList(t *testing.T) {
	t.Parallel()
	play(t, 4, func(t *testing.T, s *season) {
		want := s.roles()
		s.start(s.fresh[:2])
		s.Advance(2 * pace)
		s.refuseRoleChangesFrom(1)
		s.playOut()

		_, revealed := s.reveals()
		pending := s.Host.Sees().Newest("rollback is pending").Says(revealed[0].Name, revealed[1].Name).Lacks(revealed[2].Name)
		s.preview(s.fresh[:2]).OffersNo("Start")
		for _, role := range s.fresh {
			revealed[0].RemoveRole(role.ID)
		}
		s.Restart()
		s.Advance(3 * time.Minute)
		pending.Says(revealed[1].Name).Lacks(revealed[0].Name)
		if sent := s.Sent(); len(sent.Saying("rolled back")) > 0 || len(sent.Saying("rollback is pending")) != 1 {
			t.Fatalf("want one notice and no end, got:\n%s", sent)
		}

		s.Discord.Intercept(nil)
		s.Advance(3 * time.Minute)
		s.wantRoles(want)
		pending.Says("Nothing is pending")
		s.Host.Sees().Says("rolled back")
	})
}

func TestHostRetriesTheSameDrawAfterTheChannelGoes(t *testing.T) {
	t.Parallel()
	play(t, 6, func(t *testing.T, s *season) {
		want, stage := s.roles(), s.AddChannel("stage")
		s.Host.Press(s.Host.Pick(s.preview(s.fresh), "another channel", stage), "Start")
		s.Advance(5 * pace)
		s.Guild.DeleteChannel(stage)
		s.playOut()
		s.wantRoles(want)
		s.Host.DMs().Says("rolled back", "channel")

		s.Host.Press(s.hub(s.Host), "Try the same draw again")
		s.playOut()
		posts, _ := s.reveals()
		first, again := posts.In(stage), posts.In(s.Channel)
		if len(first) != 5 || len(again) != 6 || !slices.EqualFunc(first, again[:5], func(a, b practice.Message) bool { return a.Text == b.Text }) {
			t.Fatalf("the retry drew:\n%s\nafter:\n%s", again, first)
		}
		s.wantSizes(s.fresh, 2, 2, 2)
		s.Host.Press(s.Sent().Saying("Swap complete"), "Verify").Says("checks out", fmt.Sprint(s.Sent()[0].ID))
	})
}

func TestRoleThatGainsPowersIsNotHandedOut(t *testing.T) {
	t.Parallel()
	play(t, 2, func(t *testing.T, s *season) {
		s.start(s.fresh[:2])
		s.Guild.EditRole(s.fresh[0].ID, func(role *practice.Role) { role.Permissions = practice.Administrator })
		s.playOut()
		if sent := s.Sent(); len(s.Guild.RoleChanges()) > 0 || !strings.Contains(sent[len(sent)-1].Text, "Solana has gained permissions") {
			t.Errorf("want a rollback before any grant, got:\n%s", sent)
		}
	})
}
