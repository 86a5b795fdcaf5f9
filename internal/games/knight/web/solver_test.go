package web_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"muster/internal/practice/scenario"
)

func TestTheOpenSolverIsRationedAndKeepsTheHand(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(_ *testing.T, w *scenario.World) {
		const fight, wait = "/knight/fight" + walledKeep + "&enemy=golems@1,-1&hand=attack+7", "Wait a few seconds"
		visitor := w.Visitor()
		for range 60 {
			visitor.Get(fight + "&goal=fame").Is(http.StatusOK).Lacks(wait)
		}
		visitor.Get(fight+"&goal=fame").Is(http.StatusOK).Says(wait, "attack 7")
		visitor.Get(fight).Is(http.StatusOK).Lacks(wait)
		w.Advance(2 * time.Second)
		visitor.Get(fight + "&goal=fame").Is(http.StatusOK).Lacks(wait)

		visitor.Get("/knight?hand="+strings.Repeat("x", 9000)).Says("the limit is 8 KB", "Start over")
	}, scenario.SQLiteOnly())
}
