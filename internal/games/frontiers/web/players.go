package web

import (
	"context"
	"strings"

	"github.com/a-h/templ"

	"muster/internal/games/frontiers"
	"muster/internal/platform/community"
	"muster/internal/platform/players"
	"muster/internal/platform/site"
	"muster/internal/platform/site/ui"
)

// rosterView is the Players page. Only an officer's has a register.
type rosterView struct {
	register       frontiers.Register
	shelf          frontiers.Shelf
	editing, local bool
}

func (w pages) rosterView(ctx context.Context, r *site.Request) (v rosterView, err error) {
	v = rosterView{editing: r.Actor.May(players.EditRoster, community.Subject{}), local: r.Actor.Community.Local()}
	if !v.editing {
		v.shelf.Players, err = w.roster.Roster(ctx, r.Actor)
		return v, err
	}
	v.register, err = w.wof.Register(ctx, r.Actor)
	v.shelf = v.register.Shelf(r.Value("show"))
	return v, err
}

func (v rosterView) tabs(ctx context.Context) []ui.Tab {
	var tabs []ui.Tab
	for _, shelf := range v.register.Shelves() {
		tabs = append(tabs, ui.Tab{Label: ui.Value(ctx, shelf.Title), URL: ui.Path(ctx, "players") + "?show=" + shelf.ID, Current: shelf.ID == v.shelf.ID})
	}
	return tabs
}

func (w pages) players(ctx context.Context, r *site.Request) (site.Response, error) {
	view, err := w.rosterView(ctx, r)
	if err != nil {
		return nil, err
	}
	return live(r, site.Page{
		Title:   r.Printer.T("frontiers.players.title"),
		Intro:   r.Printer.T("frontiers.players.intro"),
		Actions: templ.Join(rosterFileLinks(r.Actor), linksLink(r.Actor)),
		Body:    playersBody(view),
	}), nil
}

func (w pages) addPlayers(ctx context.Context, r *site.Request) (site.Response, error) {
	added, err := w.roster.Add(ctx, r.Actor, strings.Split(r.Value("names"), "\n"))
	return site.Done("frontiers.players.added", "Count", len(added)), err
}
