package store

import (
	"context"
	"sync"
)

// turns lines up this process's writes to each community before they reach PostgreSQL's lock.
// A busy community then takes one connection and not the whole pool, and a replica that freezes
// has one place in the database's queue, where each place would hold up the others in turn.
type turns struct {
	mu    sync.Mutex
	lines map[string]*line
}

type line struct {
	front   chan struct{}
	writers int
}

// take waits for the community's turn, and returns the function that ends it.
func (t *turns) take(ctx context.Context, communityID string) (done func(), err error) {
	l := t.count(communityID, 1)
	select {
	case l.front <- struct{}{}:
		return func() {
			<-l.front
			t.count(communityID, -1)
		}, nil
	case <-ctx.Done():
		t.count(communityID, -1)
		return nil, ctx.Err()
	}
}

func (t *turns) count(communityID string, delta int) *line {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.lines == nil {
		t.lines = map[string]*line{}
	}
	l := t.lines[communityID]
	if l == nil {
		l = &line{front: make(chan struct{}, 1)}
		t.lines[communityID] = l
	}
	if l.writers += delta; l.writers == 0 {
		delete(t.lines, communityID)
	}
	return l
}
