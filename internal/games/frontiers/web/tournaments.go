package web

import (
	"context"

	"github.com/a-h/templ"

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
	page := site.Page{
		Title:   r.Printer.T("frontiers.title"),
		Intro:   r.Printer.T("frontiers.blurb"),
		Actions: tournamentsActions(r.Actor, mayCreate && len(tournaments) > 0),
		Body:    tournamentsBody(tournaments, mayCreate),
	}
	if r.Actor.May(frontiers.EditTemplate, community.Subject{}) {
		page.Actions = templ.Join(templateLink(), page.Actions)
	}
	if r.Actor.OwesOfficers() {
		page.Body = templ.Join(page.Body, officerQuestion(site.Path(r.Actor.Community.ID, "settings")))
	}
	return live(r, page, phaseWindows(tournaments...)...), nil
}
