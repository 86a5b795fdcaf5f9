package frontiers

import (
	"muster/internal/platform/outbox"
	"muster/internal/platform/refusal"
)

// unlessGone lets a job end in peace when its tournament, or its whole community, is no longer there.
func unlessGone(err error) error {
	if refusal.Is(err, refusal.NotFound) {
		return nil
	}
	return err
}

// skipIfGone is [unlessGone] for a message that is about to be written.
func skipIfGone(err error) error {
	if refusal.Is(err, refusal.NotFound) {
		return outbox.ErrSkip
	}
	return err
}
