package chat

import (
	"context"

	"muster/internal/games/frontiers"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/discord/router"
	"muster/internal/platform/discord/ui"
)

const (
	namesFormRoute  router.Route = "wof.opponents_form"
	namesRoute      router.Route = "wof.opponents_set"
	totalsFormRoute router.Route = "wof.totals_form"
	totalsRoute     router.Route = "wof.totals"
	crownsFormRoute router.Route = "wof.crowns_form"
	crownsRoute     router.Route = "wof.crowns"

	maxFigureLength = 4
)

// resultForm opens a leader's form, filled in from the round.
func (c *Chat) resultForm(form func(*router.Input, frontiers.Round) ui.Modal) router.Handler {
	return func(ctx context.Context, in *router.Input) (router.Response, error) {
		round, err := c.wof.LedRound(ctx, in.Actor, roundOf(in))
		if err != nil {
			return router.Response{}, err
		}
		return router.Open(form(in, round)), nil
	}
}

func namesForm(in *router.Input, round frontiers.Round) ui.Modal {
	var fields []ui.Component
	for _, side := range rules.Opponents {
		fields = append(fields, ui.OptionalField(in.P.Print(side.Label()), in.P.T("frontiers.opponents.name_hint"),
			ui.TextInput(string(side), round.Result(side).Name, "", rules.MaxOpponentName)))
	}
	return ui.NewModal(roundID(namesRoute, round.Ref(), "", round.ResultVersion(rules.Opponents...)), in.P.T("frontiers.opponents.set"), fields...)
}

func (c *Chat) setOpponents(ctx context.Context, in *router.Input) (router.Response, error) {
	err := c.wof.SetOpponents(ctx, in.Actor, roundOf(in), int64(in.IntArg(argOwn)), in.String(string(rules.Left)), in.String(string(rules.Right)))
	if err != nil {
		return router.Response{}, err
	}
	return c.opponents(ctx, in, done(in.P.Md("frontiers.opponents.saved")))
}

func totalsForm(in *router.Input, round frontiers.Round) ui.Modal {
	p, typed := in.P, round.Result(rules.Opponents[0])
	if side := rules.Side(in.Arg(argOwn)); side.CheckOpponent() == nil {
		typed = round.Result(side)
	}
	hint := p.T("frontiers.totals.blank_hint")
	mainCastle := ui.Select("main", "",
		ui.Option{Label: p.T("frontiers.totals.captured"), Value: "1", Default: typed.MainCastles == rules.Count(1)},
		ui.Option{Label: p.T("frontiers.totals.not_captured"), Value: "0", Default: typed.MainCastles == rules.Count(0)},
	)
	return ui.NewModal(roundID(totalsRoute, round.Ref(), "", typed.Version, typed.Side), p.Print(typed.Title()),
		ui.OptionalField(p.T("frontiers.totals.tiles"), hint, ui.TextInput("tiles", typed.Tiles.Typed(), "", maxFigureLength)),
		ui.OptionalField(p.T("frontiers.totals.towers"), hint, ui.TextInput("towers", typed.Towers.Typed(), "", maxFigureLength)),
		ui.OptionalField(p.T("frontiers.totals.main"), hint, mainCastle.Between(0, 1)),
	)
}

func (c *Chat) setTotals(ctx context.Context, in *router.Input) (router.Response, error) {
	typed := frontiers.TypedTotals{Tiles: in.String("tiles"), Towers: in.String("towers"), MainCastles: in.String("main")}
	if err := c.wof.SetTotals(ctx, in.Actor, roundOf(in), rules.Side(in.Arg(argOwn+1)), int64(in.IntArg(argOwn)), typed); err != nil {
		return router.Response{}, err
	}
	return c.opponents(ctx, in, done(in.P.Md("frontiers.totals.saved")))
}

func crownsForm(in *router.Input, round frontiers.Round) ui.Modal {
	var fields []ui.Component
	for _, side := range rules.Sides {
		result := round.Result(side)
		fields = append(fields, ui.OptionalField(in.P.Print(result.Title()), in.P.T("frontiers.crowns.hint"),
			ui.TextInput(string(side), result.Crowns.Typed(), "", maxFigureLength)))
	}
	return ui.NewModal(roundID(crownsRoute, round.Ref(), "", round.ResultVersion(rules.Sides...)), in.P.T("frontiers.crowns.button"), fields...)
}

func (c *Chat) setCrowns(ctx context.Context, in *router.Input) (router.Response, error) {
	typed := func(side rules.Side) string { return in.String(string(side)) }
	if err := c.wof.SetCrowns(ctx, in.Actor, roundOf(in), int64(in.IntArg(argOwn)), typed); err != nil {
		return router.Response{}, err
	}
	return c.opponents(ctx, in, done(in.P.Md("frontiers.crowns.saved")))
}
