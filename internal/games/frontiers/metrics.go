package frontiers

import (
	"context"

	"muster/internal/games/frontiers/db"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/community"
	"muster/internal/platform/metrics"
	"muster/internal/platform/store"
)

var (
	confirmationsMetric = metrics.Counter{Name: "wof_defence_confirm_total", Help: "Marches confirmed."}
	signupsMetric       = metrics.Counter{Name: "wof_slot_signups_total", Help: "Attack slots picked or prefilled.", Label: "slot"}
	noShowsMetric       = metrics.Counter{Name: "wof_no_shows_total", Help: "Players marked as no-shows."}
)

// Measure adds the game's metrics to a registry.
func (s *Service) Measure(registry *metrics.Registry) {
	registry.Declare(confirmationsMetric)
	registry.Declare(noShowsMetric)
	registry.Declare(community.ConflictsMetric, View.Module)
	for _, slot := range rules.DefaultTemplate().Slots {
		registry.Declare(signupsMetric, string(slot))
	}
	registry.Watch(metrics.Gauge{
		Name: "wof_tower_fill_ratio", Help: "Places held, out of all places, in the Defences that are live.", Label: "tower",
		Read: func(ctx context.Context) (map[string]float64, error) {
			return store.Get(ctx, s.store, func(tx *store.Tx) (map[string]float64, error) { return towerFill(ctx, tx) })
		},
	})
}

// countChange counts what a player's new part adds to the old, so a repeated press counts once.
func countChange(tx *store.Tx, old, part rules.Part) {
	if part.Confirmed() && !old.Confirmed() {
		tx.Count(confirmationsMetric)
	}
	if part.Slot != old.Slot && part.Slot != "" {
		tx.Count(signupsMetric, string(part.Slot))
	}
	if part.Mark == rules.NoShow && old.Mark != rules.NoShow {
		tx.Count(noShowsMetric)
	}
}

// towerFill sums over all communities.
func towerFill(ctx context.Context, tx *store.Tx) (map[string]float64, error) {
	defences, err := db.New(tx).ListLiveDefences(ctx, tx.Now.UnixMilli())
	if err != nil {
		return nil, err
	}
	fill, places := map[string]float64{}, map[string]int{}
	for _, defence := range defences {
		tx.CommunityID = defence.CommunityID
		round, err := loadRound(ctx, tx, RoundRef{TournamentID: defence.TournamentID, Number: rules.RoundNumber(defence.Round)})
		if err != nil {
			return nil, err
		}
		for _, tower := range round.Template.Towers {
			fill[string(tower)] += float64(len(round.Entries.In(tower)))
			places[string(tower)] += round.Template.TowerCapacity
		}
	}
	for tower := range fill {
		fill[tower] /= float64(places[tower])
	}
	return fill, nil
}
