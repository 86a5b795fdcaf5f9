package web

import (
	"context"

	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/site"
	"muster/internal/platform/site/ui"
)

// template shows a tournament's template, or without one in the path the community's.
func (w pages) template(ctx context.Context, r *site.Request) (site.Response, error) {
	template, err := w.wof.Template(ctx, r.Actor, r.Path("tournament"))
	if err != nil {
		return nil, err
	}
	page := site.Page{Title: r.Printer.T("frontiers.template.community"), Intro: r.Printer.Print(template.Scope())}
	action := ui.Path(ctx, "template")
	if id := template.TournamentID; id != "" {
		page.Title, page.Actions, action = r.Printer.T("frontiers.template.own"), manageLink(id), tournamentPath(ctx, id, "template")
	}
	page.Body = templateBody(template, action)
	return live(r, page), nil
}

// saveTemplate takes the first value of each setting that the form has. A switch sends "off" after its checkbox.
func (w pages) saveTemplate(ctx context.Context, r *site.Request) (site.Response, error) {
	values := map[string]string{}
	for _, setting := range rules.Settings() {
		if len(r.Values(setting.Key)) > 0 {
			values[setting.Key] = r.Value(setting.Key)
		}
	}
	return site.Done("frontiers.template.saved"), w.wof.SetTemplate(ctx, r.Actor, seenOf(r), values)
}
