package chat

import (
	"context"
	"time"

	"muster/internal/games/frontiers"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/discord/router"
	"muster/internal/platform/discord/ui"
)

const (
	confirmRoute     router.Route = "wof.confirm"
	confirmToldRoute router.Route = "wof.confirm_told"
)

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

// settleMarch is a reminder's Confirm button. In a mention, where it is for whoever presses it
// and so can name no tower, it carries the time at which the towers beside it were read.
func settleMarch(p ui.Printer, round frontiers.Round, castle *frontiers.Entry) ui.Component {
	button := confirmButton(p, round.Ref(), castle.Player.ID, castle.Tower).DisabledIf(castle.Confirmed())
	if castle.Player.ID == "" {
		button.CustomID = roundID(confirmToldRoute, round.Ref(), "", round.Now().UnixMilli())
	}
	return button
}

func (c *Chat) confirmAsTold(ctx context.Context, in *router.Input) (router.Response, error) {
	outcome, err := c.wof.ConfirmAsTold(ctx, in.Actor, roundOf(in), castleOf(in), time.UnixMilli(int64(in.IntArg(argOwn))))
	if err != nil {
		return router.Response{}, err
	}
	return played(in, confirmToldRoute, outcome), nil
}
