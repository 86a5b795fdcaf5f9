package frontiers

import (
	"context"
	"time"

	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/clock"
	"muster/internal/platform/store"
)

// desk holds everything that a verdict on a round's reminders rests on, within one transaction.
type desk struct {
	tx          *store.Tx
	round       Round
	audience    audience
	subscribers map[string]subscriber
	deliveries  map[DeliveryKey]Delivery
	// mentioned has the time of each player's latest mention on each ladder.
	mentioned map[ladderOfPlayer]time.Time
	// told has the due time of the latest reminder that each player was sent on each topic.
	told map[ladderOfPlayer]time.Time
}

type ladderOfPlayer struct {
	playerID string
	topic    rules.Topic
}

// call is a reminder that has fallen due, with its player and its record.
type call struct {
	entry    *Entry
	reminder rules.Reminder
	delivery Delivery
}

// atDesk runs work on a round's reminders, in a write.
func (s *Service) atDesk(ctx context.Context, communityID string, ref RoundRef, work func(*desk) error) error {
	c, err := s.communities.Get(ctx, communityID)
	if err != nil {
		return err
	}
	d := &desk{deliveries: map[DeliveryKey]Delivery{}, mentioned: map[ladderOfPlayer]time.Time{}, told: map[ladderOfPlayer]time.Time{}}
	if d.audience, err = s.audienceOf(ctx, c); err != nil {
		return err
	}
	return s.store.Write(ctx, communityID, func(tx *store.Tx) error {
		d.tx = tx
		if err := d.load(ctx, ref); err != nil {
			return err
		}
		return work(d)
	})
}

func (d *desk) load(ctx context.Context, ref RoundRef) (err error) {
	if d.round, err = loadRound(ctx, d.tx, ref); err != nil {
		return err
	}
	if d.subscribers, err = loadSubscribers(ctx, d.tx); err != nil {
		return err
	}
	deliveries, err := loadDeliveries(ctx, d.tx, d.round)
	for _, delivery := range deliveries {
		d.deliveries[delivery.DeliveryKey] = delivery
		ladder := ladderOfPlayer{delivery.PlayerID, delivery.Topic}
		if due := clock.FromMillis(delivery.DueAt); delivery.State == Sent && due.After(d.told[ladder]) {
			d.told[ladder] = due
		}
		if delivery.State == Sent && delivery.Route == rules.Mention && delivery.UpdatedAt.After(d.mentioned[ladder]) {
			d.mentioned[ladder] = delivery.UpdatedAt
		}
	}
	return err
}

// calls returns the reminders that have fallen due and whose delivery passes a test, in the order of the roster.
// A delivery that passes it but is no longer due at all, after a change of tower, slot or dates, is closed.
func (d *desk) calls(ctx context.Context, test func(Delivery) bool) ([]call, error) {
	var calls []call
	stillDue := map[DeliveryKey]bool{}
	for _, entry := range d.round.Entries {
		for _, reminder := range d.round.Reminders(entry.Part) {
			if reminder.Repeats(entry.Part, d.told[ladderOfPlayer{entry.Player.ID, reminder.Topic}]) {
				continue
			}
			key := d.round.deliveryKey(entry, reminder)
			delivery := d.deliveries[key]
			delivery.DeliveryKey, stillDue[key] = key, true
			if !d.tx.Now.Before(reminder.Start) && test(delivery) {
				calls = append(calls, call{entry, reminder, delivery})
			}
		}
	}
	for key, delivery := range d.deliveries {
		if test(delivery) && !stillDue[key] {
			if err := delivery.record(ctx, d.tx, Skipped, rules.Superseded); err != nil {
				return nil, err
			}
		}
	}
	return calls, nil
}

// decide asks the rules about a call. It records one that is skipped or held, and reports whether to send it.
func (d *desk) decide(ctx context.Context, c call) (verdict rules.Verdict, send bool, err error) {
	verdict = d.round.Decide(c.reminder, d.recipient(c), d.tx.Now)
	switch verdict.Action {
	case rules.Skip:
		return verdict, false, c.delivery.record(ctx, d.tx, Skipped, verdict.Reason)
	case rules.Hold:
		if err := remindJob.Coalesce(ctx, d.tx, verdict.Until, d.round.Ref()); err != nil {
			return verdict, false, err
		}
		if c.delivery.State == Held && c.delivery.Reason == verdict.Reason {
			return verdict, false, nil
		}
		return verdict, false, c.delivery.record(ctx, d.tx, Held, verdict.Reason)
	default:
		return verdict, true, nil
	}
}

func (d *desk) recipient(c call) rules.Recipient {
	player := c.entry.Player
	account := d.subscribers[player.UserID]
	return rules.Recipient{
		HasAccount:  player.Linked(),
		Left:        d.audience.lost(player, d.round.Tournament),
		AllowsDMs:   account.subscribed,
		RefusedDM:   c.delivery.Reason == rules.RefusesDMs,
		Level:       account.level,
		Quiet:       quietHoursOf(player),
		LastMention: d.mentioned[ladderOfPlayer{player.ID, c.reminder.Topic}],
	}
}
