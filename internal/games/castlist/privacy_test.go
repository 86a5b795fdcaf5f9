package castlist_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"muster/internal/platform/privacy"
	"muster/internal/platform/store"
	"muster/internal/practice/scenario"
)

// count counts the rows of one of the game's tables that meet a condition.
func (s *season) count(table, condition string, args ...any) (rows int) {
	s.t.Helper()
	err := s.App.Platform.Store.Read(s.t.Context(), func(tx *store.Tx) error {
		return tx.QueryRowContext(s.t.Context(), "SELECT count(*) FROM castlist_"+table+" WHERE "+condition, args...).Scan(&rows)
	})
	if err != nil {
		s.t.Fatal(err)
	}
	return rows
}

func TestErasureReachesArchivesCeremoniesAndBadges(t *testing.T) {
	t.Parallel()
	play(t, 4, func(t *testing.T, s *season) {
		aldric := s.cast[0]
		web := aldric.SignIn()
		export := func() string { return web.Get(web.Home + "/data/export").Body }
		erase := func() scenario.Reply {
			return aldric.Press(aldric.Press(aldric.Press(aldric.Command("menu"), "My data"), "Erase my data"), "Yes, erase it")
		}
		s.fillCard(aldric, scenario.Values{"pronouns": "he/him"})
		s.start(s.fresh[:2])
		if data := export(); strings.Contains(data, `"to"`) {
			t.Errorf("the export gives the draw away: %s", data)
		}
		erase().Says("Nothing was erased")
		s.playOut()
		s.eliminate(aldric, 4)
		wantText(t, export(), `"pronouns": "he/him"`, `"placement": 4`, `"castlist": "OG Tribes"`, `"from": "Pagong"`, `"to"`, `"badges"`)

		erase().Says("is erased")
		for _, table := range []string{"cards", "players", "badges", "members", "ceremony_players", "role_changes", "moves"} {
			if s.count(table, "user_id = $1", fmt.Sprint(aldric.ID)) > 0 {
				t.Errorf("%s still has their id", table)
			}
		}
		s.Host.Command("castlist", scenario.Values{"name": "OG Tribes"}).Says("Former player", "#4", "Cosimo").Lacks("Aldric")
		s.Host.Press(s.Host.Sees().Newest("Swap complete"), "Verify").Says("data erased")
		s.undo(s.hub(s.Host))
		s.playOut()
		s.Host.Command("castlist").Says("Pagong", "Cosimo")
	})
}

func TestLeavingLosesTheCardButNotTheArchive(t *testing.T) {
	t.Parallel()
	play(t, 2, func(_ *testing.T, s *season) {
		s.fillCard(s.cast[0], scenario.Values{"age": "31"})
		s.start(s.fresh[:1])
		s.playOut()
		s.cast[0].Leave()
		s.Settle()
		s.Downtime(privacy.Grace + time.Hour)
		s.Host.Command("castlist", scenario.Values{"name": "OG Tribes"}).Says("Aldric").Lacks("Age 31")
	})
}

func TestOldDraftsAndAbandonedCeremoniesAreSwept(t *testing.T) {
	t.Parallel()
	play(t, 2, func(t *testing.T, s *season) {
		s.start(s.fresh[:1])
		s.playOut()
		s.undo(s.hub(s.Host))
		s.playOut()
		s.start(s.fresh[:1])
		s.playOut()
		s.preview(s.old)
		s.Downtime(91 * 24 * time.Hour)
		if drafts, ceremonies := s.count("drafts", "TRUE"), s.count("ceremonies", "TRUE"); drafts != 0 || ceremonies != 1 {
			t.Errorf("%d drafts and %d ceremonies are left, want only the complete ceremony", drafts, ceremonies)
		}
		s.Host.Command("castlist", scenario.Values{"name": "OG Tribes"}).Says("Aldric")
	})
}
