package frontiers

import (
	"context"

	"muster/internal/games/frontiers/db"
	"muster/internal/platform/community"
	"muster/internal/platform/players"
	"muster/internal/platform/store"
)

var mergePlayers = action("player_merge", players.EditRoster.Rank)

// MergePlayers folds a duplicate into the player who is kept, with its history, and returns the result.
// Where both have something, such as a tower in one Defence, the kept player's stands.
func (s *Service) MergePlayers(ctx context.Context, actor community.Actor, keptID, twinID string) (players.Player, error) {
	return s.changePlayer(ctx, actor, mergePlayers, keptID, func(a *community.Attempt, roster players.Roster, kept players.Player) (players.Player, error) {
		twin, err := roster.Find(twinID)
		if err != nil || twin.Erased() || kept.Gone() {
			return kept, players.ErrUnknown
		}
		if kept, err = kept.Absorb(twin); err != nil {
			return kept, err
		}
		a.Note("merged", twinID)
		if err := moveHistory(ctx, a.Tx, keptID, twinID); err != nil {
			return kept, err
		}
		if err := players.Delete(ctx, a.Tx, twinID); err != nil {
			return kept, err
		}
		return kept, revisitRounds(ctx, a.Tx)
	})
}

func moveHistory(ctx context.Context, tx *store.Tx, keptID, twinID string) error {
	queries := db.New(tx)
	if err := queries.DropBenchedBeforeMerge(ctx, tx.CommunityID, keptID, twinID); err != nil {
		return err
	}
	for _, move := range []func(ctx context.Context, kept, communityID, twin string) error{
		queries.MergeAssignments, queries.MergeSlotChoices, queries.MergeAttendance, queries.MergeAnswers,
		queries.MergeDeliveries, queries.MergePreferences, queries.MergeSlotLeads, queries.MergeTiles,
	} {
		if err := move(ctx, keptID, tx.CommunityID, twinID); err != nil {
			return err
		}
	}
	return nil
}
