package web

import (
	"context"

	"muster/internal/games/frontiers"
	"muster/internal/platform/site"
	"muster/internal/platform/site/link"
)

func (w pages) links(ctx context.Context, r *site.Request) (site.Response, error) {
	links, err := w.wof.PersonalLinks(ctx, r.Actor)
	return live(r, site.Page{
		Title: r.Printer.T("frontiers.link.title"), Intro: r.Printer.T("frontiers.link.intro"), Actions: playersLink(),
		Body: linksBody(links, r.Actor.Community.Local()), Topics: []string{link.Topic(r.Actor.Community.ID)},
	}), err
}

func (w pages) issueLink(ctx context.Context, r *site.Request) (site.Response, error) {
	player, token, err := w.wof.IssueLink(ctx, r.Actor, r.Path("player"))
	return site.Page{
		Title: r.Printer.T("frontiers.link.for", "Name", player.Name),
		Body:  issuedBody(player.Name, w.site.LinkURL(token, frontiers.ID), w.site.Loopback()),
	}, err
}

func (w pages) revokeLink(ctx context.Context, r *site.Request) (site.Response, error) {
	player, err := w.wof.RevokeLink(ctx, r.Actor, r.Path("player"))
	return site.Done("frontiers.link.revoked", "Name", player.Name), err
}
