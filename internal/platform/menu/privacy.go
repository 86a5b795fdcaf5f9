package menu

import (
	"context"

	"muster/internal/platform/discord/router"
	"muster/internal/platform/discord/ui"
	"muster/internal/platform/privacy"
)

const (
	dataRoute     router.Route = "menu.data"
	exportRoute   router.Route = "menu.export"
	askEraseRoute router.Route = "menu.erase_ask"
	eraseRoute    router.Route = "menu.erase"
)

// DataButton leads to exporting and erasing one's own data.
func DataButton(p ui.Printer) ui.Component { return ui.Button(dataRoute.ID(), p.T("privacy.title")) }

func (m *Menu) showData(_ context.Context, in *router.Input) (router.Response, error) {
	p := in.P
	return router.Replace(ui.NewMessage(ui.Card(colour,
		ui.Text("## "+p.Md("privacy.title"), p.Md("privacy.intro"), p.Md("privacy.leaving", "Count", privacy.GraceDays)),
		ui.Row(
			ui.Button(exportRoute.ID(), p.T("privacy.export")).Primary(),
			ui.Button(askEraseRoute.ID(), p.T("privacy.erase")),
			BackButton(p),
		),
	))), nil
}

func (m *Menu) exportData(ctx context.Context, in *router.Input) (router.Response, error) {
	data, err := m.platform.Privacy.Export(ctx, in.Actor)
	file := ui.File{Name: privacy.FileName, Data: data}
	message := ui.NewMessage(ui.Text(in.P.Md("privacy.export.hint")), ui.Download(file))
	message.Files = []ui.File{file}
	return router.Private(message), err
}

func (m *Menu) askErase(_ context.Context, in *router.Input) (router.Response, error) {
	p := in.P
	return router.Replace(ui.NewMessage(ui.Card(colour,
		ui.Text("### "+p.Md("privacy.erase.question"), p.Md("privacy.erase.hint")),
		ui.Row(ui.Button(eraseRoute.ID(), p.T("privacy.erase.confirm")).Danger(), ui.Button(dataRoute.ID(), p.T("privacy.erase.keep"))),
	))), nil
}

func (m *Menu) eraseData(ctx context.Context, in *router.Input) (router.Response, error) {
	return router.Replace(ui.Say("✅ " + in.P.Md("privacy.erase.done"))), m.platform.Privacy.Erase(ctx, in.Actor)
}
