package jobs

import (
	"context"
	"encoding/json"
	"slices"

	"muster/internal/platform/store"
)

// CarryOver saves the jobs that are queued or running in one database as timers in another, due at once.
// River's own tables differ between databases, and so are no part of a backup.
func CarryOver(ctx context.Context, source *store.Store, from, to *store.Tx) error {
	if started, err := hasQueue(ctx, source, from); err != nil || !started {
		return err
	}
	args := "json(args)"
	if source.Shared() {
		args = "CAST(args AS TEXT)"
	}
	unfinished, err := from.Strings(ctx, "SELECT "+args+" FROM river_job WHERE finalized_at IS NULL ORDER BY id")
	if err != nil {
		return err
	}
	for _, encoded := range unfinished {
		var e envelope
		if err := json.Unmarshal([]byte(encoded), &e); err != nil {
			return err
		}
		if err := saveTimer(ctx, to, e.timer(to.Now)); err != nil {
			return err
		}
	}
	return nil
}

// Discard drops the queued jobs of a database whose data is being replaced, and has its timers read again.
func Discard(ctx context.Context, s *store.Store, tx *store.Tx) error {
	if started, err := hasQueue(ctx, s, tx); err != nil || !started {
		return err
	}
	tx.Publish(timersTopic)
	_, err := tx.ExecContext(ctx, "DELETE FROM river_job WHERE state <> 'running'")
	return err
}

// hasQueue is false for a database that has never been served.
func hasQueue(ctx context.Context, s *store.Store, tx *store.Tx) (bool, error) {
	tables, err := s.Tables(ctx, tx)
	return slices.Contains(tables, "river_job"), err
}
