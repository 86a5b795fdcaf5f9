package web

import (
	"context"

	"muster/internal/games/frontiers"
	"muster/internal/platform/community"
	"muster/internal/platform/site"
)

func (w pages) tournaments(ctx context.Context, r *site.Request) (site.Response, error) {
	tournaments, err := w.wof.Tournaments(ctx, r.Actor)
	if err != nil {
		return nil, err
	}
	mayCreate := r.Actor.May(frontiers.Create, community.Subject{})
	return live(r, site.Page{
		Title:   r.Printer.T("frontiers.title"),
		Intro:   r.Printer.T("frontiers.blurb"),
		Actions: tournamentsActions(r.Actor, mayCreate && len(tournaments) > 0),
		Body:    tournamentsBody(tournaments, mayCreate),
	}, phaseWindows(tournaments...)...), nil
}
