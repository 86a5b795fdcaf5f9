package demo

import (
	"context"
	"slices"
	"time"

	"muster/internal/app"
	"muster/internal/platform/clock"
	"muster/internal/platform/refusal"
	"muster/internal/practice"
)

// furthestReminder bounds the search for a reminder, since housekeeping timers never run out.
const furthestReminder = 48 * time.Hour

// skipper is the demo's clock, as the chat page moves it.
type skipper struct {
	*clock.Fake

	muster  *app.App
	discord *practice.Discord
}

// SkipTo implements [chat.Clock].
func (s *skipper) SkipTo(ctx context.Context, t time.Time) error {
	return s.muster.SkipTo(ctx, t)
}

// SkipToReminder implements [chat.Clock].
func (s *skipper) SkipToReminder(ctx context.Context) error {
	return s.skipUntilSent(ctx, func(practice.Message) bool { return true })
}

// skipUntilSent goes from timer to timer until Muster sends a message that is wanted.
func (s *skipper) skipUntilSent(ctx context.Context, wanted func(practice.Message) bool) error {
	if err := s.muster.Settle(ctx); err != nil {
		return err
	}
	earlier, limit := len(s.discord.Sent()), s.Now().Add(furthestReminder)
	for !slices.ContainsFunc(s.discord.Sent()[earlier:], wanted) {
		next, pending, err := s.muster.NextTimer(ctx)
		if err != nil {
			return err
		}
		if !pending || next.After(limit) {
			return refusal.New(refusal.NotFound, "demo.no_reminder")
		}
		if err := s.muster.SkipTo(ctx, next); err != nil {
			return err
		}
	}
	return nil
}
