package jobs

import (
	"context"
	"time"

	"muster/internal/platform/jobs/db"
	"muster/internal/platform/store"
)

// longestHold is when a held job asks again by itself.
const longestHold = 6 * time.Hour

// HoldIf puts the job aside until [Release] if paused says so, and reports whether it did.
// Its handler then returns without doing the work.
func (j Job[A]) HoldIf(ctx context.Context, s *store.Store, paused func(*store.Tx) (bool, error)) (held bool, err error) {
	if held, err = store.Get(ctx, s, paused); err != nil || !held {
		return false, err
	}
	// Asked again under the community's lock, so that a release cannot slip in between.
	err = s.Write(ctx, j.CommunityID, func(tx *store.Tx) (err error) {
		if held, err = paused(tx); err != nil || !held {
			return err
		}
		timer := j.envelope.timer(tx.Now.Add(longestHold))
		timer.Held = true
		return saveTimer(ctx, tx, timer)
	})
	return held, err
}

// Release runs the held jobs of the transaction's community. Those that are still paused hold themselves again.
func Release(ctx context.Context, tx *store.Tx) error {
	tx.Publish(timersTopic)
	return db.New(tx).ReleaseTimers(ctx, tx.CommunityID, tx.Now.UnixMilli())
}
