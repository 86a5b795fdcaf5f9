// Package retention deletes, once a day, what Muster has kept for long enough.
package retention

import (
	"context"
	"time"

	"muster/internal/platform/community"
	"muster/internal/platform/jobs"
	"muster/internal/platform/store"
)

const (
	day = 24 * time.Hour
	// timeOfDay is in UTC, and off the hour, when reminders fall due.
	timeOfDay = 3*time.Hour + 37*time.Minute
)

// Sweep deletes what is too old by tx.Now in the transaction's community.
type Sweep func(context.Context, *store.Tx) error

var (
	dailyJob = jobs.Kind[struct{}]{Name: "retention.daily", Lane: jobs.Background}
	sweepJob = jobs.Kind[struct{}]{Name: "retention.sweep", Lane: jobs.Background}
)

// Start sets the next daily run, unless one is set. Each run sets the one after it.
func Start(ctx context.Context, s *store.Store) error {
	return s.Write(ctx, "", func(tx *store.Tx) error { return schedule(ctx, tx) })
}

func schedule(ctx context.Context, tx *store.Tx) error {
	next := tx.Now.Add(-timeOfDay).Truncate(day).Add(day + timeOfDay)
	return dailyJob.Ensure(ctx, tx, next, struct{}{})
}

// Jobs returns the jobs that run the sweeps, in one transaction for each community.
func Jobs(s *store.Store, sweeps []Sweep) []jobs.Handler {
	return []jobs.Handler{
		dailyJob.Writer(s, fanOut),
		sweepJob.Writer(s, func(ctx context.Context, tx *store.Tx, _ struct{}) error {
			for _, sweep := range sweeps {
				if err := sweep(ctx, tx); err != nil {
					return err
				}
			}
			return nil
		}),
	}
}

func fanOut(ctx context.Context, tx *store.Tx, _ struct{}) error {
	if err := schedule(ctx, tx); err != nil {
		return err
	}
	communityIDs, err := community.IDs(ctx, tx)
	if err != nil {
		return err
	}
	for _, tx.CommunityID = range communityIDs {
		if err := sweepJob.Ensure(ctx, tx, tx.Now, struct{}{}); err != nil {
			return err
		}
	}
	return nil
}
