package chat

import (
	"context"

	"muster/internal/games/frontiers"
	"muster/internal/platform/discord/ui"
	"muster/internal/platform/outbox"
)

// writeCountdown words a rung of a phase's own ladder, which pings nobody.
func (c *Chat) writeCountdown(ctx context.Context, draft outbox.Draft[frontiers.Countdown]) (ui.Message, error) {
	round, err := c.wof.RoundFor(ctx, draft.CommunityID, draft.Args.RoundRef)
	if err != nil {
		return ui.Message{}, err
	}
	phase := round.Phase(draft.Args.Kind)
	rung, due := round.Countdown(phase, round.Now())
	switch {
	case !due || rung.Start.UnixMilli() != draft.Args.DueAt:
		return ui.Message{}, outbox.ErrSkip
	case rung.Lead > 0:
		return ui.Say(draft.P.Md("frontiers.panel.countdown", "Phase", phase.Title(), "In", relative(phase.Start))), nil
	default:
		return ui.Say(draft.P.Md("frontiers.panel.opened", "Phase", phase.Title(), "End", phase.End)), nil
	}
}
