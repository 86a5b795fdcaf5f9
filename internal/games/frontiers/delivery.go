package frontiers

import (
	"context"
	"time"

	"muster/internal/games/frontiers/db"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/clock"
	"muster/internal/platform/store"
)

// DeliveryState is how far a reminder has got.
type DeliveryState string

// Held and Refused are decided on again. Queued waits for the outbox. The others are final.
const (
	Held    DeliveryState = "held"
	Refused DeliveryState = "refused"
	Queued  DeliveryState = "queued"
	Sent    DeliveryState = "sent"
	Skipped DeliveryState = "skipped"
	Failed  DeliveryState = "failed"
)

// DeliveryKey identifies one reminder of one player.
type DeliveryKey struct {
	PhaseID, PlayerID string
	Topic             rules.Topic
	Slot              rules.Slot
	// DueAt is in milliseconds, so that keys compare with ==.
	DueAt int64
}

// Delivery records what became of a reminder that fell due, and why.
type Delivery struct {
	DeliveryKey

	State DeliveryState
	// Route is [rules.DM] or [rules.Mention] once the reminder has been queued.
	Route     rules.Action
	Reason    rules.Reason
	UpdatedAt time.Time

	batchID string
}

// undecided reports whether the reminder still needs a verdict.
func (d Delivery) undecided() bool {
	return d.State == "" || d.State == Held || d.State == Refused
}

func (r Round) deliveryKey(entry *Entry, reminder rules.Reminder) DeliveryKey {
	return DeliveryKey{
		PhaseID: r.Phase(reminder.Phase).ID, PlayerID: entry.Player.ID,
		Topic: reminder.Topic, Slot: reminder.Slot, DueAt: reminder.Start.UnixMilli(),
	}
}

// loadDeliveries returns a round's deliveries, the latest rung first.
func loadDeliveries(ctx context.Context, tx *store.Tx, round Round) ([]Delivery, error) {
	rows, err := db.New(tx).ListDeliveries(ctx, tx.CommunityID, round.Defence.ID, round.Attack.ID)
	return deliveriesFromRows(rows), err
}

// loadBatch returns the deliveries that are still waiting to travel in one message.
func loadBatch(ctx context.Context, tx *store.Tx, batchID string) ([]Delivery, error) {
	rows, err := db.New(tx).ListBatch(ctx, tx.CommunityID, batchID)
	return deliveriesFromRows(rows), err
}

func deliveriesFromRows(rows []db.FrontiersDelivery) []Delivery {
	deliveries := make([]Delivery, len(rows))
	for i, row := range rows {
		deliveries[i] = Delivery{
			DeliveryKey: DeliveryKey{
				PhaseID: row.PhaseID, PlayerID: row.PlayerID, Topic: rules.Topic(row.Topic), Slot: rules.Slot(row.Slot), DueAt: row.DueAt,
			},
			State: DeliveryState(row.State), Route: rules.Action(row.Route), Reason: rules.Reason(row.Reason),
			UpdatedAt: clock.FromMillis(row.UpdatedAt), batchID: row.BatchID,
		}
	}
	return deliveries
}

// record saves the delivery in a new state.
func (d Delivery) record(ctx context.Context, tx *store.Tx, state DeliveryState, reason rules.Reason) error {
	return db.New(tx).SaveDelivery(ctx, db.SaveDeliveryParams{
		CommunityID: tx.CommunityID, PhaseID: d.PhaseID, PlayerID: d.PlayerID, Topic: string(d.Topic), Slot: string(d.Slot), DueAt: d.DueAt,
		State: string(state), Route: string(d.Route), Reason: string(reason), BatchID: d.batchID, UpdatedAt: tx.Now.UnixMilli(),
	})
}
