package chat

import (
	"context"

	"muster/internal/games/frontiers"
	"muster/internal/platform/discord/router"
	"muster/internal/platform/discord/ui"
)

const attackedRoute router.Route = "wof.attacked"

// takeBack is the argument that turns the route round.
const takeBack = "undo"

func attackedButton(p ui.Printer, ref frontiers.RoundRef, playerID string) ui.Component {
	return ui.Button(roundID(attackedRoute, ref, playerID), p.T("frontiers.attacked.button")).Success().WithEmoji("⚔️")
}

func notAttackedButton(p ui.Printer, ref frontiers.RoundRef, playerID string) ui.Component {
	return ui.Button(roundID(attackedRoute, ref, playerID, takeBack), p.T("frontiers.attacked.undo"))
}

func (c *Chat) markAttacked(ctx context.Context, in *router.Input) (router.Response, error) {
	outcome, err := c.wof.MarkAttacked(ctx, in.Actor, roundOf(in), castleOf(in), in.Arg(argOwn) != takeBack)
	if err != nil {
		return router.Response{}, err
	}
	return played(in, attackedRoute, outcome), nil
}
