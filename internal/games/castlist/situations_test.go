package castlist_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"muster/internal/games/castlist/rules"
	"muster/internal/practice"
	"muster/internal/practice/scenario"
)

// Ten situations in which a simpler bot spoils a ceremony.

func TestSituationCardsEditedDuringACeremonyAreKept(t *testing.T) {
	t.Parallel()
	play(t, 2, func(_ *testing.T, s *season) {
		editors := []*scenario.Person{s.AddServer("Elsewhere").AddMember("Wren"), s.cast[0]}
		s.start(s.fresh[:2])
		s.Advance(pace)
		for _, editor := range editors {
			editor.Submit(editor.Press(editor.Command("card"), "Edit"), scenario.Values{"pronouns": "they/them"})
		}
		s.playOut()
		s.wantComplete(s.fresh, s.cast)
		for _, editor := range editors {
			editor.Command("card").Says("they/them")
		}
	})
}

func TestSituationEveryGrantRefusedRollsBack(t *testing.T) {
	t.Parallel()
	play(t, 13, func(t *testing.T, s *season) {
		before := s.standing()
		s.refuseRoleChangesFrom(1)
		s.start(s.fresh[:2])
		s.playOut()
		s.wantStanding(before)
		if sent := s.Sent(); len(sent.Saying("rolled back").To(s.Host)) != 1 || len(sent.Saying("Swap complete")) > 0 {
			t.Errorf("want a rollback and no summary, got:\n%s", sent)
		}
	})
}

func TestSituationOneRateLimitOnlyDelays(t *testing.T) {
	t.Parallel()
	play(t, 13, func(_ *testing.T, s *season) {
		s.start(s.fresh[:2])
		s.Advance(5 * pace)
		s.Discord.Disturb(practice.RouteGiveRole, 1, rateLimit)
		s.playOut()
		s.wantComplete(s.fresh, s.cast)
		s.wantSizes(s.fresh[:2], 6, 7)
	}, scenario.SQLiteOnly())
}

// Muster stops with a grant made but not recorded, which is the worst moment.
func TestSituationStoppedMidCeremonyResumesTheSameDraw(t *testing.T) {
	t.Parallel()
	play(t, 4, func(_ *testing.T, s *season) {
		s.start(s.fresh[:2])
		s.Advance(pace)
		s.Discord.Disturb(practice.RouteGiveRole, 100, practice.Trouble{LoseReply: true})
		s.Advance(pace)
		s.Discord.Intercept(nil)
		s.Downtime(time.Hour)
		s.playOut()
		s.wantComplete(s.fresh, s.cast)
		s.Host.Press(s.Sent().Saying("Swap complete"), "Verify").Says("checks out", fmt.Sprint(s.Sent()[0].ID))
	})
}

func TestSituationSubmittedTwiceGivesOneCeremony(t *testing.T) {
	t.Parallel()
	play(t, 4, func(_ *testing.T, s *season) {
		first, second := s.preview(s.fresh[:2]).Frozen(), s.preview(s.fresh[:2])
		s.Host.Press(first, "Start")
		s.Host.Press(first, "Start").Says("under way")
		s.Host.Press(second, "Start").Says("already running")
		s.preview(s.fresh[:2]).Says("already running").OffersNo("Start")
		s.playOut()
		s.Host.Press(second, "Start").Says("tribes have changed")
		s.playOut()
		s.wantComplete(s.fresh, s.cast)
	})
}

func TestSituationReusedRolesLeaveEachPlayerInOneTribe(t *testing.T) {
	t.Parallel()
	play(t, 7, func(t *testing.T, s *season) {
		preview := s.preview(s.old, "odd_player_behaviour", "manual")
		s.Host.Choose(preview, "exile").Says("Exiled")
		s.Host.Press(preview, "Start")
		s.playOut()

		_, revealed := s.reveals()
		s.wantComplete(s.old, revealed)
		s.wantSizes(s.old, 3, 3)
		exile := s.cast[slices.IndexFunc(s.cast, func(p *scenario.Person) bool { return !slices.Contains(revealed, p) })]
		wantText(t, s.Sent().Saying("Swap complete")[0].Text, "In exile · 1 player\n"+exile.Name)
		wantText(t, s.castlist("")[2], "Awaiting a tribe", exile.Name)
	})
}

func TestSituationEliminatedRoleHoldersAreLeftOut(t *testing.T) {
	t.Parallel()
	play(t, 6, func(_ *testing.T, s *season) {
		s.eliminate(s.cast[0], 6)
		s.eliminate(s.cast[1], 5)
		s.start(s.fresh[:2])
		s.playOut()
		s.wantComplete(s.fresh, s.cast[2:])
		s.wantSizes(s.fresh[:2], 2, 2)
	})
}

// The practice Discord fails an interaction that is not answered within three seconds.
func TestSituationSlowMemberListIsAnsweredInTime(t *testing.T) {
	t.Parallel()
	play(t, 2, func(_ *testing.T, s *season) {
		form := s.Host.Press(s.hub(s.Host), "Swap/Merge")
		s.Discord.Disturb(practice.RouteMembers, 1, practice.Trouble{Delay: 3500 * time.Millisecond})
		s.Host.Submit(form, scenario.Values{"new_tribe_roles": s.fresh[:2], "archive_name": "OG Tribes"}).Says("2 players").Offers("Start")
	}, scenario.SQLiteOnly())
}

func TestSituationEitherTribeGetsTheSeventhOfThirteen(t *testing.T) {
	t.Parallel()
	terms := rules.Terms{Secret: "5eed", Mode: rules.Random, NewTribes: []string{"first", "second"}}
	for _, name := range playerNames[:13] {
		terms.Entrants = append(terms.Entrants, rules.Entrant{UserID: name})
	}
	const draws, fourSigma = 1000, 63
	firstIsLarger := 0
	for opening := range draws {
		if first := slices.DeleteFunc(terms.Draw(fmt.Sprint(opening)), func(p rules.Pick) bool { return p.Tribe != "first" }); len(first) == 7 {
			firstIsLarger++
		}
	}
	if firstIsLarger < draws/2-fourSigma || firstIsLarger > draws/2+fourSigma {
		t.Errorf("the first tribe had the seventh player in %d of %d draws", firstIsLarger, draws)
	}
}

func TestSituationPlayersBeyondTheFirstThousandMembersAreDrawn(t *testing.T) {
	t.Parallel()
	play(t, 2, func(_ *testing.T, s *season) {
		s.Stop()
		for i := range 1000 {
			s.Guild.AddMember(fmt.Sprint("Spectator ", i))
		}
		s.Start()
		s.cast = append(s.cast, s.AddMember("Latecomer", s.old[0]))
		s.start(s.fresh[:2])
		s.playOut()
		s.wantComplete(s.fresh, s.cast)
	}, scenario.SQLiteOnly())
}
