package frontiers

import (
	"context"
	"time"

	"muster/internal/games/frontiers/db"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/clock"
	"muster/internal/platform/community"
	"muster/internal/platform/outbox"
	"muster/internal/platform/store"
)

// longestOverrun is how far a slot can run past the Attack in which it starts.
const longestOverrun = 24 * time.Hour

// HearMessage checks in the author of a message in an Attack's thread, if it is their slot. What they wrote is not read.
func (s *Service) HearMessage(ctx context.Context, communityID, channelID, userID string) error {
	return s.checkIn(ctx, communityID, userID, func(tx *store.Tx, round Round) (bool, error) {
		posted, err := outbox.Find(ctx, tx, communityID, panelKey(round.Attack))
		return posted.ThreadID == channelID, err
	})
}

// checkInPress checks in someone who has pressed a button or used a command, if it is their slot.
func (s *Service) checkInPress(ctx context.Context, actor community.Actor) error {
	return s.checkIn(ctx, actor.Community.ID, actor.ID, func(*store.Tx, Round) (bool, error) { return true, nil })
}

// checkIn runs for every press and every message on a server, so outside the account's slot it costs one read.
func (s *Service) checkIn(ctx context.Context, communityID, userID string, counts func(*store.Tx, Round) (bool, error)) error {
	refs, err := store.Get(ctx, s.store, func(tx *store.Tx) ([]RoundRef, error) {
		return roundsInSlot(ctx, tx, communityID, userID)
	})
	if err != nil || len(refs) == 0 {
		return err
	}
	actor, err := s.communities.Actor(ctx, communityID, userID)
	if err != nil {
		return unlessGone(err)
	}
	return s.store.Write(ctx, communityID, func(tx *store.Tx) error {
		for _, ref := range refs {
			round, err := loadRound(ctx, tx, ref)
			if err != nil {
				return err
			}
			counted, err := counts(tx, round)
			if err == nil && counted && actor.May(markAttacked, round.Tournament.Subject()) {
				err = round.checkIn(ctx, tx, userID)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func (r Round) checkIn(ctx context.Context, tx *store.Tx, userID string) error {
	for _, castle := range r.Entries.OwnedBy(userID) {
		if part := r.CheckIn(castle.Part, tx.Now); !part.CheckedInAt.Equal(castle.CheckedInAt) {
			tx.Publish(Topic(tx.CommunityID))
			if err := r.save(ctx, tx, castle, part, userID); err != nil {
				return err
			}
		}
	}
	return nil
}

// roundsInSlot lists the rounds in which a slot of one of the account's castles is being played.
func roundsInSlot(ctx context.Context, tx *store.Tx, communityID, userID string) (refs []RoundRef, err error) {
	rows, err := db.New(tx).ListLiveSlotsOf(ctx, db.ListLiveSlotsOfParams{
		CommunityID: communityID, UserID: userID, Now: tx.Now.UnixMilli(), EndedAfter: tx.Now.Add(-longestOverrun).UnixMilli(),
	})
	for _, row := range rows {
		attack := rules.Window{Start: clock.FromMillis(row.StartsAt), End: clock.FromMillis(row.EndsAt)}
		if slot, played := rules.Slot(row.Slot).In(attack); played && slot.Contains(tx.Now) {
			refs = append(refs, RoundRef{TournamentID: row.TournamentID, Number: rules.RoundNumber(row.Round)})
		}
	}
	return refs, err
}
