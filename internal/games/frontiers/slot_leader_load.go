package frontiers

import (
	"context"

	"muster/internal/games/frontiers/db"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/players"
	"muster/internal/platform/store"
)

// SlotLeader is who takes a slot's attendance. The zero value is nobody.
type SlotLeader struct {
	Player  players.Player
	Version int64

	setBy string
}

// Named reports whether the slot has a leader.
func (l SlotLeader) Named() bool { return l.Player.ID != "" }

func loadSlotLeaders(ctx context.Context, tx *store.Tx, round Round, entries map[string]*Entry) error {
	rows, err := db.New(tx).ListSlotLeaders(ctx, tx.CommunityID, round.Attack.ID)
	for _, row := range rows {
		round.SlotLeaders[rules.Slot(row.Slot)] = SlotLeader{Player: entries[row.PlayerID].Player, Version: row.Version, setBy: row.UpdatedBy}
	}
	return err
}
