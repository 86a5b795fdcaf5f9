package web

import (
	"context"

	"muster/internal/games/frontiers"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/community"
	"muster/internal/platform/i18n"
	"muster/internal/platform/site"
)

// manageRoutes lists the pages and actions that change a tournament or a template.
func (w pages) manageRoutes() []site.Route {
	const tournament, phase = "/tournaments/{tournament}", "/tournaments/{tournament}/phases/{phase}"
	return []site.Route{
		{Pattern: "GET /template", Handle: w.template},
		{Pattern: "POST /template", Handle: w.saveTemplate},
		{Pattern: "GET " + tournament + "/template", Handle: w.template},
		{Pattern: "POST " + tournament + "/template", Handle: w.saveTemplate},
		{Pattern: "GET " + tournament + "/manage", Handle: w.manage},
		{Pattern: "POST " + tournament + "/name", Handle: w.renameTournament},
		{Pattern: "POST " + tournament + "/leaders", Handle: w.setLeaders},
		{Pattern: "POST " + tournament + "/cancel", Handle: w.cancelPhases},
		{Pattern: "POST " + tournament + "/access", Handle: w.mendAccess},
		{Pattern: "POST " + tournament + "/mirror", Handle: w.restoreMirror},
		{Pattern: "POST " + phase + "/move", Handle: w.movePhase},
		{Pattern: "POST " + phase + "/reinstate", Handle: w.reinstatePhase},
		{Pattern: "GET " + phase + "/export", Handle: w.exportPhase},
	}
}

// manageView is a tournament as one of its leaders sees it.
type manageView struct {
	frontiers.Management

	actor community.Actor
}

func seenOf(r *site.Request) frontiers.Seen {
	return frontiers.Seen{TournamentID: r.Path("tournament"), Version: r.Version()}
}

func (w pages) manage(ctx context.Context, r *site.Request) (site.Response, error) {
	m, err := w.wof.Management(ctx, r.Actor, r.Path("tournament"))
	if err != nil {
		return nil, err
	}
	v := manageView{Management: m, actor: r.Actor}
	page := site.Page{Title: r.Printer.T("frontiers.manage.title"), Actions: manageActions(v), Body: manageBody(v)}
	return live(r, page, phaseWindows(m.Tournament)...), nil
}

func (w pages) renameTournament(ctx context.Context, r *site.Request) (site.Response, error) {
	return site.Done("frontiers.manage.renamed"), w.wof.Rename(ctx, r.Actor, seenOf(r), r.Value("name"))
}

// setLeaders leaves the page, since an owner who hands the tournament over may no longer lead it.
func (w pages) setLeaders(ctx context.Context, r *site.Request) (site.Response, error) {
	saved := site.Redirect{To: tournamentPath(ctx, r.Path("tournament")), Toast: i18n.M("frontiers.leaders.saved")}
	return saved, w.wof.SetLeaders(ctx, r.Actor, seenOf(r), r.Value("owner"), r.Values("delegates"))
}

func (w pages) movePhase(ctx context.Context, r *site.Request) (site.Response, error) {
	dates := frontiers.NewDates{PhaseID: r.Path("phase"), Start: r.Value("start"), End: r.Value("end"), AndLater: r.Value("later") == rules.On}
	return site.Done("frontiers.move.done"), w.wof.Move(ctx, r.Actor, seenOf(r), dates)
}

func (w pages) cancelPhases(ctx context.Context, r *site.Request) (site.Response, error) {
	what := frontiers.Cancellation{Extent: rules.Extent(r.Value("extent")), PhaseID: r.Value("phase"), Reason: r.Value("reason")}
	return site.Done("frontiers.cancel.done"), w.wof.Cancel(ctx, r.Actor, seenOf(r), what)
}

func (w pages) reinstatePhase(ctx context.Context, r *site.Request) (site.Response, error) {
	return site.Done("frontiers.cancel.reinstated"), w.wof.Reinstate(ctx, r.Actor, seenOf(r), r.Path("phase"))
}

func (w pages) exportPhase(ctx context.Context, r *site.Request) (site.Response, error) {
	name, content, err := w.wof.ExportPhase(ctx, r.Actor, r.Path("tournament"), r.Path("phase"))
	return site.Download{Name: name, Type: "application/json", Content: content}, err
}

func (w pages) mendAccess(ctx context.Context, r *site.Request) (site.Response, error) {
	return site.Done("frontiers.access.mending"), w.wof.MendAccess(ctx, r.Actor, r.Path("tournament"), r.Version())
}

func (w pages) restoreMirror(ctx context.Context, r *site.Request) (site.Response, error) {
	return site.Done("frontiers.mirror.restoring"), w.wof.RestoreMirror(ctx, r.Actor, r.Path("tournament"))
}
