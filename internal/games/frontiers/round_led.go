package frontiers

import (
	"context"

	"muster/internal/platform/community"
)

// LedRound is [Service.Round] for a screen that only leaders may see.
func (s *Service) LedRound(ctx context.Context, actor community.Actor, ref RoundRef) (round Round, err error) {
	err = s.communities.View(ctx, actor, Oversee, func(a *community.Attempt) error {
		if round, err = openRound(ctx, a, ref); err != nil {
			return err
		}
		return a.Authorize(round.Tournament.Led(actor))
	})
	return round, err
}
