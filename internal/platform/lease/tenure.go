package lease

import (
	"context"
	"sync"
	"time"
)

// tenure is one unbroken spell of leading. Once lapsed it stays so, even if the lease is won again.
type tenure struct {
	cancel context.CancelFunc
	lapse  *time.Timer
	done   chan struct{}
	err    error // set before done is closed

	mu    sync.Mutex
	until time.Time
}

type tenureKey struct{}

// Check fails if ctx comes from a leader whose lease has run out. It reads the clock, because
// a process that thaws runs on for a moment before any timer cancels its contexts.
func Check(ctx context.Context) error {
	if t, leading := ctx.Value(tenureKey{}).(*tenure); leading && t.lapsed() {
		return lapsedError{}
	}
	return nil
}

type lapsedError struct{}

func (lapsedError) Error() string { return "this replica no longer leads" }

// Temporary tells the job queue that this is no fault: the next leader does the work.
func (lapsedError) Temporary() bool { return true }

func begin(ctx context.Context, until time.Time, lead func(context.Context) error) *tenure {
	t := &tenure{until: until, done: make(chan struct{})}
	ctx, t.cancel = context.WithCancel(context.WithValue(ctx, tenureKey{}, t))
	t.lapse = time.AfterFunc(time.Until(until), t.cancel)
	go func() {
		defer close(t.done)
		t.err = lead(ctx)
	}()
	return t
}

func (t *tenure) extend(until time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if time.Now().Before(t.until) {
		t.until = until
		t.lapse.Reset(time.Until(until))
	}
}

func (t *tenure) lapsed() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return !time.Now().Before(t.until)
}

// over reports whether the tenure has lapsed, or its work has ended by itself.
func (t *tenure) over() bool {
	select {
	case <-t.done:
		return true
	default:
		return t.lapsed()
	}
}

// end stops the work, waits for it, and returns its error.
func (t *tenure) end() error {
	t.lapse.Stop()
	t.cancel()
	<-t.done
	return t.err
}
