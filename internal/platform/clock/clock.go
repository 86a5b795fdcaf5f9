// Package clock gives Muster its one source of time.
package clock

import (
	"sync"
	"time"
)

// Clock tells the time, in UTC.
type Clock interface {
	Now() time.Time
}

// System is the machine's clock.
type System struct{}

// Now returns the current time.
func (System) Now() time.Time { return time.Now().UTC() }

// Fake is a clock that can be skipped ahead. It is safe for concurrent use.
type Fake struct {
	mu      sync.Mutex
	base    func() time.Time
	skipped time.Duration
}

// StoppedAt returns a clock that moves only when it is skipped.
func StoppedAt(start time.Time) *Fake {
	return &Fake{base: func() time.Time { return start }}
}

// Running returns a clock that follows the machine's, plus whatever has been skipped.
func Running() *Fake {
	return &Fake{base: time.Now}
}

// Now returns the current time.
func (f *Fake) Now() time.Time {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.base().Add(f.skipped).UTC()
}

// SkipTo moves the clock forward to t. It never moves it back.
func (f *Fake) SkipTo(t time.Time) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.skipped = max(f.skipped, t.Sub(f.base()))
}

// FromMillis reads a stored time. Zero, which stands for "never", gives the zero time.
func FromMillis(ms int64) time.Time {
	if ms == 0 {
		return time.Time{}
	}
	return time.UnixMilli(ms).UTC()
}

// Millis is the stored form of a time that may be zero, for [FromMillis] to read.
func Millis(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}
