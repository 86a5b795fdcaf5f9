package web

import (
	"context"
	"strings"

	"github.com/a-h/templ"

	"muster/internal/platform/community"
	"muster/internal/platform/i18n"
	"muster/internal/platform/players"
	"muster/internal/platform/site"
	"muster/internal/platform/site/ui"
)

func (w pages) players(ctx context.Context, r *site.Request) (site.Response, error) {
	roster, err := w.roster.Roster(ctx, r.Actor)
	if err != nil {
		return nil, err
	}
	return live(r, site.Page{
		Title:   r.Printer.T("frontiers.players.title"),
		Intro:   r.Printer.T("frontiers.players.intro"),
		Actions: templ.Join(rosterFileLinks(r.Actor), linksLink(r.Actor)),
		Body:    playersBody(roster, r.Actor.May(players.EditRoster, community.Subject{}), r.Actor.Community.Local()),
	}), nil
}

func (w pages) addPlayers(ctx context.Context, r *site.Request) (site.Response, error) {
	added, err := w.roster.Add(ctx, r.Actor, strings.Split(r.Value("names"), "\n"))
	return site.Done("frontiers.players.added", "Count", len(added)), err
}

func (w pages) player(ctx context.Context, r *site.Request) (site.Response, error) {
	roster, err := w.roster.Roster(ctx, r.Actor)
	if err != nil {
		return nil, err
	}
	player, err := roster.Find(r.Path("player"))
	if err != nil {
		return nil, err
	}
	page := site.Page{Title: player.Name, Actions: playersLink(), Body: playerBody(player)}
	return live(r, page), r.Actor.Check(players.EditRoster, community.Subject{})
}

func (w pages) renamePlayer(ctx context.Context, r *site.Request) (site.Response, error) {
	err := w.roster.Rename(ctx, r.Actor, r.Path("player"), r.Version(), r.Value("name"))
	return site.Redirect{To: ui.Path(ctx, "players"), Toast: i18n.M("frontiers.players.renamed")}, err
}
