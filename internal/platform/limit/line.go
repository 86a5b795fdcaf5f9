package limit

import (
	"context"
	"time"

	"muster/internal/platform/refusal"
)

var errBusy = refusal.New(refusal.TooMany, "limit.busy")

// Line runs costly work one piece at a time, so that it takes at most one core and one piece's memory.
type Line struct {
	places   Seats
	patience time.Duration
	turn     chan struct{}
}

// NewLine returns a line with so many places for each caller and in all, in which nobody waits longer than patience.
func NewLine(each, all int, patience time.Duration) *Line {
	return &Line{places: Seats{Each: each, All: all}, patience: patience, turn: make(chan struct{}, 1)}
}

// Do runs work in its turn. It refuses at once if the line is full, and later if the turn does not come.
func (l *Line) Do(ctx context.Context, caller string, work func() error) error {
	leave, err := l.places.Take(caller)
	if err != nil {
		return err
	}
	defer leave()
	select {
	case l.turn <- struct{}{}:
		defer func() { <-l.turn }()
		return work()
	case <-time.After(l.patience):
		return errBusy
	case <-ctx.Done():
		return ctx.Err()
	}
}
