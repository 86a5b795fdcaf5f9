package frontiers

import (
	"context"
	"time"

	"muster/internal/games/frontiers/db"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/clock"
	"muster/internal/platform/outbox"
	"muster/internal/platform/store"
)

// fallbackStep gathers the DMs that are refused at about the same time into one mention.
const fallbackStep = 3 * time.Second

// Notice is a reminder that is about to be sent, as things stand at that moment.
type Notice struct {
	Round    Round
	Reminder rules.Reminder
	// Entries has the players who still need it: one account's castles in a DM.
	Entries Entries
}

// Recheck decides on a queued reminder again, just before it is written. It records who no longer
// needs it, and returns [outbox.ErrSkip] if that is everyone.
func (s *Service) Recheck(ctx context.Context, communityID string, batch Batch) (notice Notice, err error) {
	err = s.atDesk(ctx, communityID, batch.RoundRef, func(d *desk) error {
		notice.Round = d.round
		calls, err := d.calls(ctx, func(delivery Delivery) bool { return delivery.batchID == batch.ID && delivery.State == Queued })
		if err != nil {
			return err
		}
		for _, c := range calls {
			_, send, err := d.decide(ctx, c)
			if err != nil {
				return err
			}
			if send {
				notice.Reminder, notice.Entries = c.reminder, append(notice.Entries, c.entry)
			}
		}
		return nil
	})
	if err == nil && len(notice.Entries) == 0 {
		err = outbox.ErrSkip
	}
	return notice, skipIfGone(err)
}

// SettleReminder records how a reminder's message ended. A refused DM falls back to the thread.
func SettleReminder(ctx context.Context, tx *store.Tx, batch Batch, outcome outbox.Outcome) error {
	deliveries, err := loadBatch(ctx, tx, batch.ID)
	if err != nil || len(deliveries) == 0 {
		return err
	}
	tx.Publish(DeliveriesTopic(tx.CommunityID))
	isDM := batch.UserID != "" && !outcome.Skipped
	for _, delivery := range deliveries {
		switch {
		case outcome.Sent:
			err = delivery.record(ctx, tx, Sent, delivery.Reason)
		case isDM:
			err = delivery.record(ctx, tx, Refused, rules.RefusesDMs)
		default:
			err = delivery.record(ctx, tx, Failed, rules.Undeliverable)
		}
		if err != nil {
			return err
		}
	}
	if !isDM {
		return nil
	}
	var refusedAt time.Time
	if !outcome.Sent {
		refusedAt = tx.Now
		if err := remindJob.Coalesce(ctx, tx, tx.Now.Truncate(fallbackStep).Add(fallbackStep), batch.RoundRef); err != nil {
			return err
		}
	}
	return db.New(tx).SetDMRefusedAt(ctx, tx.CommunityID, batch.UserID, clock.Millis(refusedAt))
}
