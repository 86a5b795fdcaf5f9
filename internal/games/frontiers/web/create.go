package web

import (
	"context"

	"muster/internal/games/frontiers"
	"muster/internal/platform/community"
	"muster/internal/platform/i18n"
	"muster/internal/platform/site"
)

func (pages) createForm(_ context.Context, r *site.Request) (site.Response, error) {
	page := site.Page{
		Title: r.Printer.T("frontiers.create.title"),
		Intro: r.Printer.T("frontiers.create.intro"),
		Body:  createBody(r.Actor.TextChannels()),
	}
	return page, r.Actor.Check(frontiers.Create, community.Subject{})
}

func (w pages) create(ctx context.Context, r *site.Request) (site.Response, error) {
	id, err := w.wof.Create(ctx, r.Actor, frontiers.NewTournament{Name: r.Value("name"), Start: r.Value("start"), ChannelID: r.Value("channel")})
	return site.Redirect{To: tournamentPath(ctx, id), Toast: i18n.M("frontiers.preview.created")}, err
}
