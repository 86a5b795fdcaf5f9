package frontiers

import (
	"context"

	"muster/internal/games/frontiers/db"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/community"
	"muster/internal/platform/store"
)

// subscriber is how an account stands towards DMs. The zero value has never used War of Frontiers.
type subscriber struct {
	subscribed bool
	level      rules.Level
	// refusing is true when Discord refused the latest DM. The next is still tried: they may have opened up.
	refusing bool
}

func (s subscriber) reachable() bool {
	return s.subscribed && !s.refusing && s.level != rules.NoReminders
}

func loadSubscribers(ctx context.Context, tx *store.Tx) (map[string]subscriber, error) {
	rows, err := db.New(tx).ListSubscribers(ctx, tx.CommunityID)
	subscribers := make(map[string]subscriber, len(rows))
	for _, row := range rows {
		subscribers[row.UserID] = subscriber{subscribed: true, level: rules.Level(row.Level), refusing: row.DmRefusedAt != 0}
	}
	return subscribers, err
}

// Subscribe notes that the actor has used a War of Frontiers button or command, and so may be sent DMs.
// During their slot it also checks them in.
// It stands apart from the action, because a click counts even when it is refused.
func (s *Service) Subscribe(ctx context.Context, actor community.Actor) error {
	if _, isGuest := community.GuestSubject(actor.ID); isGuest {
		return nil
	}
	if err := s.checkInPress(ctx, actor); err != nil {
		return err
	}
	_, err := store.Get(ctx, s.store, func(tx *store.Tx) (db.FrontiersSubscriber, error) {
		return db.New(tx).GetSubscriber(ctx, actor.Community.ID, actor.ID)
	})
	if !store.Missing(err) {
		return err
	}
	return s.store.Write(ctx, actor.Community.ID, func(tx *store.Tx) error {
		return db.New(tx).AddSubscriber(ctx, tx.CommunityID, actor.ID, tx.Now.UnixMilli())
	})
}

// SetLevel records how many reminders the actor wants, for all of their castles.
func (s *Service) SetLevel(ctx context.Context, actor community.Actor, level rules.Level) error {
	return s.communities.Do(ctx, actor, setLevel, func(a *community.Attempt) error {
		if err := a.Authorize(community.Subject{}); err != nil {
			return err
		}
		if err := level.Check(); err != nil {
			return err
		}
		queries := db.New(a)
		if err := queries.AddSubscriber(ctx, a.CommunityID, actor.ID, a.Now.UnixMilli()); err != nil {
			return err
		}
		return queries.SetSubscriberLevel(ctx, a.CommunityID, actor.ID, string(level))
	})
}
