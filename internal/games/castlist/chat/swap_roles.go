package chat

import (
	"context"

	"muster/internal/games/castlist"
	"muster/internal/games/castlist/rules"
	"muster/internal/platform/discord/router"
	"muster/internal/platform/discord/ui"
)

const (
	swapRolesFormRoute router.Route = "castlist.roles.new"
	swapRolesRoute     router.Route = "castlist.roles.create"
)

const tribesField = "tribes"

func (c Chat) openSwapRoles(ctx context.Context, in *router.Input) (router.Response, error) {
	p := in.P
	return router.Open(ui.NewModal(swapRolesRoute.ID(), p.T("castlist.roles.create"),
		ui.Field(p.T("castlist.roles.label"), p.T("castlist.roles.hint"),
			ui.TextArea(tribesField, "", p.T("castlist.roles.example"), rules.MaxLooksText)),
	)), c.game.Allow(ctx, in.Actor, castlist.Swap)
}

func (c Chat) createSwapRoles(ctx context.Context, in *router.Input) (router.Response, error) {
	if err := c.game.CreateSwapRoles(ctx, in.Actor, rules.ReadLooks(in.String(tribesField))); err != nil {
		return router.Response{}, err
	}
	setup, err := c.game.Outline(ctx, in.Actor, castlist.DefaultID)
	p := in.P
	return router.Replace(ui.NewMessage(ui.Card(colour,
		ui.Text("## "+p.Md("castlist.roles.ready"), tribeNames(setup.SwapRoles, "\n")),
		ui.Text(p.Md("castlist.roles.next")),
		ui.Row(
			ui.Button(formRoute.ID(), p.T("castlist.hub.swap")).WithEmoji("🔄").Primary(),
			ui.Button(hubRoute.ID(castlist.DefaultID), p.T("castlist.list.back")),
		),
	))), err
}
