package chat

import (
	"context"
	"slices"

	"muster/internal/games/frontiers"
	"muster/internal/platform/community"
	"muster/internal/platform/discord/router"
	"muster/internal/platform/discord/ui"
	"muster/internal/platform/menu"
)

// maxLaunched is how many tournaments the launcher has room for. The web app lists them all.
const maxLaunched = 3

func (c *Chat) showLauncher(ctx context.Context, in *router.Input) (router.Response, error) {
	tournaments, err := c.wof.Tournaments(ctx, in.Actor)
	if err != nil {
		return router.Response{}, err
	}
	tournaments = slices.DeleteFunc(tournaments, func(t frontiers.Tournament) bool {
		return !t.Running() && !t.Draft() && (!t.Reinstatable() || !in.Actor.May(frontiers.Oversee, t.Led(in.Actor)))
	})
	p := in.P
	parts := []ui.Component{
		ui.Text("## " + p.Md("frontiers.title")),
		ui.If(in.Actor.OwesOfficers(), ui.Section(menu.SettingsButton(p.T("frontiers.officers.question")), p.Md("frontiers.officers.hint"))),
		ui.If(len(tournaments) == 0, ui.Text(p.Md("frontiers.launcher.none"))),
	}
	for _, tournament := range tournaments[:min(len(tournaments), maxLaunched)] {
		parts = append(parts, launcherEntry(p, in.Actor, tournament)...)
	}
	parts = append(parts, ui.Row(
		mySettingsButton(p), calendarButton(p), playersButton(p, in.Actor),
		ui.If(in.Actor.May(frontiers.ListLinks, community.Subject{}), linksButton(p, 0)), communityTemplateButton(in),
	))
	return router.Replace(ui.NewMessage(ui.Card(colour, append(parts, ui.Divider(), ui.Row(
		ui.If(in.Actor.May(frontiers.Create, community.Subject{}), ui.Button(createFormRoute.ID(), p.T("frontiers.launcher.create"))),
		importButton(in),
		exportRosterButton(in),
		menu.WebButton(p.T("frontiers.launcher.web"), frontiers.ID),
		menu.BackButton(p),
	))...))), nil
}

func launcherEntry(p ui.Printer, actor community.Actor, t frontiers.Tournament) []ui.Component {
	title := heading(ui.Join(" · ", ui.Escape(t.Name), p.MdText(t.Status(t.Now).Label())))
	if t.Draft() {
		preview := ui.Button(previewRoute.ID(t.ID), p.T("frontiers.create.submit")).Primary()
		return []ui.Component{ui.Section(preview, title, p.MdText(t.Dates()))}
	}
	if !t.Running() {
		return []ui.Component{ui.Section(manageButton(p, t.ID), title)}
	}
	phase := t.CurrentPhase(t.Now)
	ref := t.PhaseRef(phase).RoundRef
	return []ui.Component{
		ui.Text(title, p.Md("frontiers.launcher.phase", "Phase", phase.Title(), "Channel", ui.ChannelLink(t.ChannelID)), timing(p, phase, t.Now)),
		ui.Row(partButton(p, ref), slotButton(p, ref, ""), ui.If(actor.May(frontiers.Oversee, t.Led(actor)), leaderButton(p, ref))),
	}
}

// launcherButton is the way back from the launcher's screens.
func launcherButton(p ui.Printer) ui.Component {
	return menu.GameButton(p.T("frontiers.title"), frontiers.ID)
}
