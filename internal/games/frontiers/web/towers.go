package web

import (
	"context"

	"muster/internal/games/frontiers"
	"muster/internal/platform/site"
)

func methodOf(r *site.Request) frontiers.FillMethod { return frontiers.FillMethod(r.Path("method")) }

func (v roundView) fillPath(ctx context.Context, method frontiers.FillMethod) string {
	return v.path(ctx, "fill") + "/" + string(method)
}

func (w pages) proposal(ctx context.Context, r *site.Request) (site.Response, error) {
	proposal, err := w.wof.Propose(ctx, r.Actor, roundOf(r), methodOf(r))
	if err != nil {
		return nil, err
	}
	return live(r, site.Page{
		Title: r.Printer.Print(proposal.Method.Label()), Intro: r.Printer.T("frontiers.fill.hint"), Wide: true,
		Body: proposalBody(roundView{Round: proposal.Round, actor: r.Actor}, proposal),
	}, proposal.Round.Defence.Window), nil
}

func (w pages) fill(ctx context.Context, r *site.Request) (site.Response, error) {
	news, err := w.wof.Fill(ctx, r.Actor, roundOf(r), methodOf(r), r.Value("digest"))
	return site.Redirect{To: roundPath(ctx, roundOf(r), "defence"), Toast: news}, err
}

func (w pages) pin(ctx context.Context, r *site.Request) (site.Response, error) {
	outcome, err := w.wof.Pin(ctx, r.Actor, roundOf(r), frontiers.Player(r.Value("item")), r.Value("pinned") == "true")
	return site.Redirect{Toast: outcome.News}, err
}

func (w pages) setLock(ctx context.Context, r *site.Request) (site.Response, error) {
	news, err := w.wof.SetLock(ctx, r.Actor, roundOf(r), r.Value("locked") == "true")
	return site.Redirect{Toast: news}, err
}

func (w pages) postTowers(ctx context.Context, r *site.Request) (site.Response, error) {
	news, err := w.wof.PostTowerRoster(ctx, r.Actor, roundOf(r))
	return site.Redirect{Toast: news}, err
}

func (w pages) mail(ctx context.Context, r *site.Request) (site.Response, error) {
	round, err := w.wof.LedRound(ctx, r.Actor, roundOf(r))
	if err != nil {
		return nil, err
	}
	limit := round.Template.MailLength
	return live(r, site.Page{
		Title: r.Printer.T("frontiers.mail.button"), Intro: r.Printer.T("frontiers.mail.intro", "Count", limit),
		Body: mailBody(roundView{Round: round, actor: r.Actor}, round.Mails(r.Printer, limit)),
	}), nil
}
