package frontiers

import (
	"context"
	"time"

	"muster/internal/games/frontiers/db"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/clock"
	"muster/internal/platform/store"
)

// loadExclusions works exclusions out from the marks, so removing a mark or cancelling a phase needs nothing undone.
func loadExclusions(ctx context.Context, tx *store.Tx, round Round, entries map[string]*Entry) error {
	queries, since := db.New(tx), round.Defence.Start.Add(-rules.ExclusionLapse).UnixMilli()
	noShows, err := queries.ListNoShowsSince(ctx, tx.CommunityID, since)
	if err != nil || len(noShows) == 0 {
		return err
	}
	defences, err := queries.ListDefencesSince(ctx, tx.CommunityID, since)
	var starts []time.Time
	for _, defence := range defences {
		// Another tournament's draft may never be played, so it uses up no exclusion.
		if defence.PublishedAt != 0 || defence.TournamentID == round.Tournament.ID {
			starts = append(starts, clock.FromMillis(defence.StartsAt))
		}
	}
	for _, row := range noShows {
		if round.Excludes(clock.FromMillis(row.EndsAt), starts) {
			entries[row.PlayerID].Exclusion = rules.Exclusion{
				AttackID: row.PhaseID, Overridden: row.OverriddenBy != "", LostTower: rules.Tower(row.LostTower),
			}
		}
	}
	return err
}

// saveExclusion records, beside the mark that caused it, the tower that it cost and who overrode it, if anyone did.
func saveExclusion(ctx context.Context, tx *store.Tx, entry *Entry, exclusion rules.Exclusion, overriddenBy string) error {
	return db.New(tx).SaveExclusion(ctx, db.SaveExclusionParams{
		CommunityID: tx.CommunityID, PhaseID: exclusion.AttackID, PlayerID: entry.Player.ID,
		LostTower: string(exclusion.LostTower), OverriddenBy: overriddenBy,
	})
}
