package frontiers_test

import (
	"fmt"
	"testing"

	"muster/internal/games/frontiers"
	"muster/internal/practice/scenario"
)

func TestACommunitysTournamentsAreLimited(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(_ *testing.T, w *scenario.World) {
		start := w.Clock.Now().AddDate(0, 0, 7).Format("2006-01-02") + " 00:00"
		for i := range frontiers.MaxTournaments {
			w.Host.Command("wof create", scenario.Values{"name": fmt.Sprint("Cup ", i), "start": start}).Lacks("limit on tournaments")
		}
		w.Host.Command("wof create", scenario.Values{"name": "One more", "start": start}).Says("limit on tournaments: 200")
	}, scenario.SQLiteOnly())
}
