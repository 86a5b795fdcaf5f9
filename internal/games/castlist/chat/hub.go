package chat

import (
	"context"
	"slices"

	"muster/internal/games/castlist"
	"muster/internal/games/castlist/rules"
	"muster/internal/platform/discord/router"
	"muster/internal/platform/discord/ui"
	"muster/internal/platform/menu"
)

// Launch opens the hub from /menu, on the default castlist.
func (c Chat) Launch(ctx context.Context, in *router.Input) (router.Response, error) {
	return c.hub(ctx, in, castlist.DefaultID)
}

func (c Chat) reopenHub(ctx context.Context, in *router.Input) (router.Response, error) {
	return c.hub(ctx, in, in.Arg(0))
}

func (c Chat) chooseCastlist(ctx context.Context, in *router.Input) (router.Response, error) {
	return c.hub(ctx, in, in.Value())
}

// hub shows a castlist in the hub, which then follows any ceremony.
func (c Chat) hub(ctx context.Context, in *router.Input, id string) (router.Response, error) {
	draw := func(ctx context.Context, in *router.Input) (router.Response, error) {
		overview, err := c.game.Overview(ctx, in.Actor, id)
		return router.Replace(hubScreen(in.P, overview, in.Actor.Host)), err
	}
	response, err := draw(ctx, in)
	return response.Following(draw, castlist.Topic(in.Actor.Community.ID)), err
}

func hubScreen(p ui.Printer, overview castlist.Overview, host bool) ui.Message {
	var lines []ui.Markup
	for _, group := range overview.Groups {
		lines = append(lines, groupName(p, group)+" · "+playerCount(p, len(group.Cards)))
	}
	switch {
	case len(lines) == 0:
		lines = append(lines, p.Md("castlist.page.empty"))
	case host && !overview.Archive && slices.ContainsFunc(overview.Groups, rules.Group.Awaiting):
		lines = append(lines, small(p.Md("castlist.hub.awaiting")))
	}
	return fit(func(most int) ui.Message {
		parts := []ui.Component{
			ui.Text("## "+p.Md("castlist.name"), small(p.Md("castlist.hub.intro"))),
			ui.Row(castlistSelect(p, overview)),
			ui.Text(lines...),
		}
		if overview.Latest != nil {
			parts = append(parts, ui.Divider(), ceremonyStatus(p, overview.Latest, host, most))
		}
		return ui.NewMessage(ui.Card(colour, append(parts, ui.Row(
			ui.Button(formRoute.ID(), p.T("castlist.hub.swap")).WithEmoji("🔄").Primary().DisabledIf(!host || overview.ID != castlist.DefaultID),
			ui.Button(hubRoute.ID(overview.ID), p.T("castlist.hub.refresh")),
			menu.WebButton(p.T("castlist.hub.web"), castlist.ID, "lists", overview.ID),
			menu.BackButton(p),
		))...))
	})
}

// castlistSelect offers the default castlist and the newest of the others. /castlist finds them all.
func castlistSelect(p ui.Printer, overview castlist.Overview) ui.Component {
	var options []ui.Option
	for _, entry := range overview.All[:min(len(overview.All), ui.MaxOptions)] {
		option := ui.Option{Label: p.Print(entry.Title()), Value: entry.ID, Description: p.T("castlist.hub.live"), Default: entry.ID == overview.ID}
		if entry.Archive {
			option.Description = p.T("castlist.hub.archive")
		}
		options = append(options, option)
	}
	return ui.Select(chooseRoute.ID(), p.T("castlist.hub.choose"), options...)
}

func ceremonyStatus(p ui.Printer, status *castlist.Status, host bool, most int) ui.Component {
	channel := ui.ChannelLink(status.Plan.ChannelID)
	switch {
	case status.State == rules.Complete:
		return ui.Text("✅ " + p.Md("castlist.status.complete", "Archive", status.Plan.ArchiveName))
	case status.State == rules.RolledBack:
		return ui.Section(ui.If(host, retryButton(p, status)), "⚠️ "+p.Md("castlist.status.rolled_back"), failureReason(p, status))
	case status.State == rules.RollingBack:
		return ui.Text("⚠️ "+p.Md("castlist.status.rolling_back"), failureReason(p, status), stuckList(p, status, most))
	case status.Shape().Drawn:
		revealed, total := status.Reveals()
		return ui.Text("🎭 " + p.Md("castlist.status.revealing", "Channel", channel, "Revealed", revealed, "Players", total))
	default:
		return ui.Text("🎭 " + p.Md("castlist.status.running", "Channel", channel))
	}
}
