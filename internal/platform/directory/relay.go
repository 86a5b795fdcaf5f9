package directory

import (
	"context"
	"encoding/json"
	"log/slog"
	"sync"
	"time"

	"muster/internal/platform/store"
)

const (
	newsSubject = "directory"
	// mostUntold is how many changes may wait. Past it the other replicas are told to load afresh.
	mostUntold  = 10_000
	retellPause = time.Second
)

// relay holds the changes that the other replicas have yet to be told, so that the gateway never waits for the database.
type relay struct {
	added chan struct{}

	mu     sync.Mutex
	untold []change
}

// Share keeps the directories of all replicas alike, since only the leader hears the gateway.
// Call it before the directory is used, and then run the function that it returns until ctx ends.
func (d *Directory) Share(s *store.Store, log *slog.Logger) (run func(ctx context.Context)) {
	d.relay = &relay{added: make(chan struct{}, 1)}
	s.Hear(newsSubject, func(text string) {
		var c change
		if json.Unmarshal([]byte(text), &c) != nil {
			c = forgetAll
		}
		d.take(c)
	})
	return func(ctx context.Context) { d.relay.run(ctx, s, log) }
}

// add does nothing on a nil relay, which is that of a Muster that runs alone.
func (r *relay) add(c change) {
	if r == nil {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.untold) == mostUntold {
		r.untold = []change{forgetAll}
	}
	r.untold = append(r.untold, c)
	select {
	case r.added <- struct{}{}:
	default:
	}
}

func (r *relay) run(ctx context.Context, s *store.Store, log *slog.Logger) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-r.added:
		}
		if err := r.tell(ctx, s); err != nil && ctx.Err() == nil {
			log.WarnContext(ctx, "cannot pass on the gateway's news", "error", err)
			time.AfterFunc(retellPause, func() { r.add(forgetAll) })
		}
	}
}

func (r *relay) tell(ctx context.Context, s *store.Store) error {
	r.mu.Lock()
	changes := r.untold
	r.untold = nil
	r.mu.Unlock()
	for _, c := range changes {
		text, err := json.Marshal(c)
		if len(text) > store.MaxNews {
			text, err = json.Marshal(change{ServerID: c.ServerID, Reload: true})
		}
		if err != nil {
			return err
		}
		if err := s.Tell(ctx, newsSubject, string(text)); err != nil {
			return err
		}
	}
	return nil
}
