package frontiers

import (
	"context"
	"fmt"

	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/store"
)

// BenchAlert tells a player that they no longer have the tower that they knew of.
var BenchAlert = Alert[Benching]{Name: "benched"}

// Benching names a player who was taken out of a round's towers.
type Benching struct {
	RoundRef

	PlayerID string `json:"player"`
}

// tellBenched alerts a player who is losing their tower, if they have marched or were reminded to.
// An excluded player has the [SitOutAlert] instead.
func tellBenched(ctx context.Context, tx *store.Tx, round Round, entry *Entry) error {
	if round.Defence.Status(tx.Now) != rules.Live || entry.Excluded() {
		return nil
	}
	deliveries, err := loadDeliveries(ctx, tx, round)
	if err != nil {
		return err
	}
	knewAt := entry.ConfirmedAt
	for _, delivery := range deliveries {
		if delivery.PlayerID == entry.Player.ID && delivery.State == Sent && delivery.UpdatedAt.After(knewAt) {
			knewAt = delivery.UpdatedAt
		}
	}
	if knewAt.IsZero() {
		return nil
	}
	occasion := fmt.Sprintf("%s/%s/%d", round.Defence.ID, entry.Player.ID, knewAt.UnixMilli())
	benching := Benching{RoundRef: round.Ref(), PlayerID: entry.Player.ID}
	return BenchAlert.ToPlayer(ctx, tx, round.Tournament, occasion, benching, entry.Player, tx.Now.Add(rules.AnnounceDelay))
}

// StillBenched returns the player of a benching, unless they have a tower again or the round is past.
func (r Round) StillBenched(b Benching) (*Entry, bool) {
	entry, err := r.Entries.Find(b.PlayerID)
	return entry, err == nil && !entry.Assigned() && !r.Defence.Cancelled() && !r.Attack.Over(r.Now())
}
