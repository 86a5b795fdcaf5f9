package frontiers

import (
	"context"

	"muster/internal/platform/community"
)

// changeDefence is the frame of an action on a whole Defence: guard, load, apply, and show the result.
// subject is [Tournament.Led] for an action that is open to the Event Leader, and otherwise [byRank].
func (s *Service) changeDefence(
	ctx context.Context, actor community.Actor, ref RoundRef, action community.Action,
	subject func(Tournament, community.Actor) community.Subject, apply func(*community.Attempt, Round) error,
) (round Round, err error) {
	err = s.communities.Do(ctx, actor, action, func(a *community.Attempt) error {
		if round, err = openRound(ctx, a, ref); err != nil {
			return err
		}
		defence := subject(round.Tournament, actor)
		defence.ID = round.Defence.ID
		if err := a.Authorize(defence); err != nil {
			return err
		}
		if err := apply(a, round); err != nil {
			return err
		}
		return show(ctx, a.Tx, round.Tournament)
	})
	return round, err
}

func byRank(t Tournament, _ community.Actor) community.Subject { return t.Subject() }
