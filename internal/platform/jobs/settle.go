package jobs

import (
	"context"
	"fmt"
	"maps"
	"sync"
	"time"

	"muster/internal/platform/jobs/db"
	"muster/internal/platform/store"
)

// settlePoll is how often Settle looks again.
const settlePoll = 2 * time.Millisecond

// progress remembers the jobs that have finished, which River records only a moment later.
// It does so under a fake clock alone, where somebody waits for them.
type progress struct {
	watched bool

	mu       sync.Mutex
	finished map[int64]bool
}

func (p *progress) finish(id int64) {
	if !p.watched {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.finished == nil {
		p.finished = map[int64]bool{}
	}
	p.finished[id] = true
}

func (p *progress) snapshot() map[int64]bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return maps.Clone(p.finished)
}

// Settle returns once no job is due or running. Call it after moving a fake clock.
func (q *Queue) Settle(ctx context.Context) error {
	q.config.Live.Publish(timersTopic)
	for {
		finished := q.progress.snapshot()
		idle, err := store.Get(ctx, q.config.Store, func(tx *store.Tx) (bool, error) { return isIdle(ctx, tx, finished) })
		if err != nil || idle {
			return err
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("jobs are still running: %w", ctx.Err())
		case <-time.After(settlePoll):
		}
	}
}

func isIdle(ctx context.Context, tx *store.Tx, finished map[int64]bool) (bool, error) {
	next, err := db.New(tx).NextTimer(ctx)
	if !store.Missing(err) && (err != nil || next <= tx.Now.UnixMilli()) {
		return false, err
	}
	rows, err := tx.QueryContext(ctx, "SELECT id FROM river_job WHERE state IN ('available', 'running')")
	if err != nil {
		return false, err
	}
	defer rows.Close()
	for rows.Next() {
		var id int64
		if err := rows.Scan(&id); err != nil || !finished[id] {
			return false, err
		}
	}
	return true, rows.Err()
}
