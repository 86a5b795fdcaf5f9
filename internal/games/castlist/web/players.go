package web

import (
	"cmp"
	"context"
	"time"

	"muster/internal/games/castlist"
	"muster/internal/games/castlist/rules"
	"muster/internal/platform/site"
)

func (w web) playerRoutes() []site.Route {
	return []site.Route{
		{Pattern: "GET /card", Handle: w.card},
		{Pattern: "GET /host/players", Handle: w.standings},
		{Pattern: "POST /players/{player}/card", Handle: w.saveCard},
		{Pattern: "POST /players/{player}/placement", Handle: w.eliminate},
		{Pattern: "POST /players/{player}/reinstate", Handle: w.reinstate},
		{Pattern: "POST /players/{player}/badges", Handle: w.addBadge},
		{Pattern: "POST /players/{player}/badges/{role}/remove", Handle: w.removeBadge},
		{Pattern: "GET /host/roles", Handle: w.cardRoles},
		{Pattern: "POST /host/roles", Handle: w.setCardRole},
		{Pattern: "POST /host/roles/adopt", Handle: w.adoptCardRoles},
		{Pattern: "POST /host/roles/{role}/drop", Handle: w.dropCardRole},
		{Pattern: "GET /host/seasons", Handle: w.seasons},
		{Pattern: "POST /host/seasons", Handle: w.newSeason},
	}
}

// card shows the reader's own card, unless the query names a player.
func (w web) card(ctx context.Context, r *site.Request) (site.Response, error) {
	profile, err := w.game.Profile(ctx, r.Actor, cmp.Or(r.Value("player"), r.Actor.ID))
	if err != nil {
		return nil, err
	}
	page := site.Page{
		Title: r.Printer.T("castlist.card.title"), Intro: r.Printer.T("castlist.card.public"),
		Actions: leaveCard(r.Actor.Host), Body: cardBody(profile, r.Actor), Topics: []string{castlist.Topic(r.Actor.Community.ID)},
	}
	if profile.Zone != "" {
		page.RefreshAt = r.Now.Truncate(time.Minute).Add(time.Minute)
	}
	return page, nil
}

func (w web) saveCard(ctx context.Context, r *site.Request) (site.Response, error) {
	details := castlist.Details{Pronouns: r.Value("pronouns"), Age: r.Value("age"), Zone: r.Value("zone")}
	return site.Done("castlist.card.saved"), w.game.EditCard(ctx, r.Actor, r.Path("player"), r.Version(), details)
}

func (w web) eliminate(ctx context.Context, r *site.Request) (site.Response, error) {
	return site.Done("castlist.eliminate.done"), w.game.Eliminate(ctx, r.Actor, r.Path("player"), r.Version(), r.Value("placement"))
}

func (w web) reinstate(ctx context.Context, r *site.Request) (site.Response, error) {
	return site.Done("castlist.eliminate.undone"), w.game.Reinstate(ctx, r.Actor, r.Path("player"), r.Version())
}

func (w web) addBadge(ctx context.Context, r *site.Request) (site.Response, error) {
	return site.Done("castlist.badge.added"), w.game.AddBadge(ctx, r.Actor, r.Path("player"), r.Value("role"))
}

func (w web) removeBadge(ctx context.Context, r *site.Request) (site.Response, error) {
	return site.Done("castlist.badge.removed"), w.game.RemoveBadge(ctx, r.Actor, r.Path("player"), r.Path("role"))
}

func (w web) standings(ctx context.Context, r *site.Request) (site.Response, error) {
	season, err := w.game.Season(ctx, r.Actor)
	if err != nil {
		return nil, err
	}
	return w.console(ctx, r, "players", standingsBody(season, r.Value("find")))
}

func (w web) cardRoles(ctx context.Context, r *site.Request) (site.Response, error) {
	roles, err := w.game.CardRoles(ctx, r.Actor)
	if err != nil {
		return nil, err
	}
	return w.console(ctx, r, "roles", cardRolesBody(roles, r.Actor.Community.Server))
}

func (w web) setCardRole(ctx context.Context, r *site.Request) (site.Response, error) {
	return site.Done("castlist.card_roles.saved"), w.game.SetCardRole(ctx, r.Actor, r.Value("role"), rules.CardField(r.Value("field")), r.Value("value"))
}

func (w web) adoptCardRoles(ctx context.Context, r *site.Request) (site.Response, error) {
	return site.Done("castlist.card_roles.saved"), w.game.AdoptSuggestedRoles(ctx, r.Actor)
}

func (w web) dropCardRole(ctx context.Context, r *site.Request) (site.Response, error) {
	return site.Done("castlist.card_roles.dropped"), w.game.DropCardRole(ctx, r.Actor, r.Path("role"))
}

func (w web) seasons(ctx context.Context, r *site.Request) (site.Response, error) {
	season, err := w.game.Season(ctx, r.Actor)
	if err != nil {
		return nil, err
	}
	return w.console(ctx, r, "seasons", seasonsBody(season))
}

func (w web) newSeason(ctx context.Context, r *site.Request) (site.Response, error) {
	return site.Done("castlist.season.started"), w.game.NewSeason(ctx, r.Actor, r.Version(), r.Value("ended_name"), r.Value("next_name"))
}
