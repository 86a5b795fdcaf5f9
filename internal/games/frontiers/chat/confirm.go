package chat

import (
	"context"

	"muster/internal/games/frontiers"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/discord/router"
	"muster/internal/platform/discord/ui"
)

const confirmRoute router.Route = "wof.confirm"

// confirmButton carries the tower that is shown beside it, if one is.
func confirmButton(p ui.Printer, ref frontiers.RoundRef, playerID string, shown rules.Tower) ui.Component {
	return ui.Button(roundID(confirmRoute, ref, playerID, shown), p.T("frontiers.confirm.button")).Success().WithEmoji("🛡️")
}

func (c *Chat) confirm(ctx context.Context, in *router.Input) (router.Response, error) {
	outcome, err := c.wof.Confirm(ctx, in.Actor, roundOf(in), castleOf(in), rules.Tower(in.Arg(argOwn)))
	if err != nil {
		return router.Response{}, err
	}
	return played(in, confirmRoute, outcome), nil
}
