package router

import (
	"context"
	"sync"
	"time"

	"github.com/disgoorg/snowflake/v2"
)

// recent remembers interaction ids for at least as long as a signed request could be replayed.
type recent struct {
	mu           sync.Mutex
	newer, older map[snowflake.ID]bool
	turnedAt     time.Time
}

// add reports whether the id is new.
func (r *recent) add(id snowflake.ID, now time.Time) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if now.Sub(r.turnedAt) > 2*signatureSlack {
		r.newer, r.older, r.turnedAt = map[snowflake.ID]bool{}, r.newer, now
	}
	known := r.newer[id] || r.older[id]
	r.newer[id] = true
	return !known
}

// counter is a wait group that may be added to while someone waits.
type counter struct {
	mu   sync.Mutex
	n    int
	zero chan struct{} // closed when n returns to zero
}

func (c *counter) add(delta int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.n == 0 {
		c.zero = make(chan struct{})
	}
	if c.n += delta; c.n == 0 {
		close(c.zero)
	}
}

func (c *counter) wait(ctx context.Context) error {
	c.mu.Lock()
	n, zero := c.n, c.zero
	c.mu.Unlock()
	if n == 0 {
		return nil
	}
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-zero:
		return nil
	}
}
