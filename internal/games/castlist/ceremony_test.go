package castlist_test

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"muster/internal/practice"
)

func TestSwapRevealsGrantsAndArchives(t *testing.T) {
	t.Parallel()
	play(t, 5, func(t *testing.T, s *season) {
		hub := s.start(s.fresh[:2])
		for turn := range s.cast {
			s.Advance(pace - time.Millisecond)
			if grants := s.Guild.RoleChanges(); len(grants) != turn {
				t.Fatalf("%d roles were granted before reveal %d", len(grants), turn+1)
			}
			s.Advance(time.Millisecond)
			s.Until("the hub to follow", func() bool { return strings.Contains(hub.Text(), fmt.Sprint(turn+1, " of 5 revealed")) })
		}
		wantText(t, s.castlist("")[0], "Pagong", "Aldric")
		s.Advance(pace)

		s.wantComplete(s.fresh, s.cast)
		s.wantSizes(s.fresh, 0, 2, 3)
		s.wantSizes(s.old, 2, 3)
		s.Until("the hub to be refreshed", func() bool { return strings.Contains(hub.Text(), "Solana") })
		wantText(t, strings.Join(s.castlist(""), ""), "Solana", "Luzon", "Aldric\n-# 🟡 Pagong", "Brenna\n-# 🟠 Tagi")
	})
}

func TestAnybodyCanVerifyTheDraw(t *testing.T) {
	t.Parallel()
	play(t, 4, func(t *testing.T, s *season) {
		s.start(s.fresh[:2])
		s.playOut()
		hex := regexp.MustCompile("[0-9a-f]{64}")
		opening, summary := s.Sent()[0], s.Sent().Saying("Swap complete")
		secret := hex.FindString(summary[0].Text)
		if len(s.Sent().Saying(secret)) != 1 || strings.Contains(s.Log(), secret) {
			t.Errorf("the secret %q is not in the summary alone", secret)
		}

		reply := s.cast[0].Press(summary, "Verify").IsPrivate().Says("checks out", fmt.Sprint(opening.ID))
		terms, _ := s.Discord.File(reply.Messages()[0].Attachments[0].ID)
		wantText(t, string(terms.Data), secret)
		wantText(t, opening.Text, "Attempt 1", fmt.Sprintf("%x", sha256.Sum256(terms.Data)))

		s.write("UPDATE castlist_ceremonies SET attempt = 2 WHERE community_id = $1")
		s.cast[0].Press(summary, "Verify").Says("cannot be confirmed")
	})
}

func TestMergeIsOneAnnouncementAndBadgesAddUp(t *testing.T) {
	t.Parallel()
	play(t, 4, func(t *testing.T, s *season) {
		s.start(s.fresh[:2])
		s.playOut()
		before := len(s.Sent())
		s.start(s.fresh[2:], "archive_name", "Swapped")

		sent := s.Sent()[before:]
		if len(sent) != 2 {
			t.Fatalf("want an announcement and a summary, got:\n%s", sent)
		}
		wantText(t, sent[1].Text, "Merge complete", "4 players")
		s.wantSizes(s.fresh[2:], 4)
		if page := s.castlist("")[0]; !regexp.MustCompile("Aldric\n-# 🟡 Pagong → . (Solana|Luzon)").MatchString(page) {
			t.Errorf("Aldric lacks a badge:\n%s", page)
		}
		if pages := strings.Join(s.castlist("Swapped"), ""); !strings.Contains(pages, "Pagong") || strings.Contains(pages, "→") {
			t.Errorf("the archive should have the first badges only:\n%s", pages)
		}
	})
}

func TestSwapByHandLeavesEveryoneAwaitingATribe(t *testing.T) {
	t.Parallel()
	play(t, 3, func(t *testing.T, s *season) {
		s.start(s.fresh[:2], "auto_randomize", "no", "vanity_roles", "no")
		if sent := s.Sent(); len(sent) != 1 || len(sent.Saying("Swap complete")) != 1 || len(s.Guild.RoleChanges()) > 0 {
			t.Fatalf("want the summary alone and no role change, got:\n%s", sent)
		}
		s.cast[0].AddRole(s.fresh[0].ID)
		s.Settle()

		pages := s.castlist("")
		wantText(t, pages[0], "Solana", "Aldric")
		wantText(t, pages[2], "Awaiting a tribe", "2 players", "Brenna", "Cosimo")
		if strings.Contains(pages[0], "Pagong") {
			t.Errorf("a badge was not wanted:\n%s", pages[0])
		}
		s.preview(s.fresh[2:]).Says("Aldric, Brenna, Cosimo")
	})
}

func TestLeaversAreSkippedAndNamed(t *testing.T) {
	t.Parallel()
	play(t, 5, func(t *testing.T, s *season) {
		s.start(s.fresh[:2])
		s.cast[0].Leave()
		s.playOut()
		s.wantComplete(s.fresh, s.cast[1:])
		wantText(t, s.Sent().Saying("Swap complete")[0].Text, "skipped: Aldric")

		// This one leaves between the announcement and their grant.
		s.Discord.Intercept(func(call practice.Call) practice.Trouble {
			if call.Route == practice.RouteGiveRole && strings.Contains(call.Path, fmt.Sprint(s.cast[1].ID)) {
				s.cast[1].Leave()
			}
			return practice.Trouble{}
		})
		s.start(s.fresh[2:])
		wantText(t, s.Sent().Saying("Merge complete")[0].Text, "3 players", "skipped: Brenna")
	})
}
