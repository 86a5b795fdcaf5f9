package menu

import (
	"context"
	"slices"

	"muster/internal/platform/community"
	"muster/internal/platform/discord/router"
	"muster/internal/platform/discord/ui"
)

const (
	settingsRoute router.Route = "menu.settings"
	rankRoute     router.Route = "menu.rank"
	gamesRoute    router.Route = "menu.games"
)

// SettingsButton opens the settings, which begin with "Who are your officers?".
func SettingsButton(label string) ui.Component { return ui.Button(settingsRoute.ID(), label) }

func (m *Menu) settings(ctx context.Context, in *router.Input) (router.Response, error) {
	if err := m.platform.Communities.Allow(ctx, in.Actor, community.Configure, community.Subject{}); err != nil {
		return router.Response{}, err
	}
	return m.showSettings(ctx, in)
}

func (m *Menu) showSettings(ctx context.Context, in *router.Input) (router.Response, error) {
	c, err := m.platform.Communities.Get(ctx, in.Actor.Community.ID)
	if err != nil {
		return router.Response{}, err
	}
	p := in.P
	roles := func(rank community.Rank) ui.Component {
		chosen := slices.DeleteFunc(slices.Clone(c.RankRoles[rank]), func(id string) bool { return c.Server.Roles[id].ID == "" })
		hint := p.T("menu.settings.roles", "Rank", rank.Name())
		return ui.Row(ui.RoleSelect(rankRoute.ID(int(rank), c.Version), hint, chosen[:min(len(chosen), ui.MaxOptions)]...).Between(0, ui.MaxOptions))
	}
	games := make([]ui.Option, len(m.games))
	for i, g := range m.games {
		games[i] = ui.Option{Label: p.Print(g.Title), Value: g.ID, Emoji: ui.EmojiOf(g.Emoji), Default: c.Plays(g.ID)}
	}
	return router.Replace(ui.NewMessage(ui.Card(colour,
		ui.Text("## "+p.Md("menu.settings.open"), p.Md("menu.settings.officers")),
		roles(community.R4),
		ui.Text(p.Md("menu.settings.members")),
		roles(community.Member),
		ui.Text(p.Md("menu.settings.other_ranks")),
		roles(community.R5), roles(community.R3), roles(community.Elite),
		ui.Text(p.Md("menu.settings.games")),
		ui.Row(ui.Select(gamesRoute.ID(c.Version), p.T("menu.settings.no_games"), games...).Between(0, len(games))),
		maintenanceSwitch(p, c), maintenanceNotice(p, c),
		ui.Row(BackButton(p), WebButton(p.T("site.audit.title"), "audit")),
	))), nil
}

func (m *Menu) saveRank(ctx context.Context, in *router.Input) (router.Response, error) {
	roles := map[community.Rank][]string{community.Rank(in.IntArg(0)): in.Values}
	if err := m.platform.Communities.SetRankRoles(ctx, in.Actor, int64(in.IntArg(1)), roles); err != nil {
		return router.Response{}, err
	}
	return m.showSettings(ctx, in)
}

func (m *Menu) saveGames(ctx context.Context, in *router.Input) (router.Response, error) {
	var off []string
	for _, g := range m.games {
		if !slices.Contains(in.Values, g.ID) {
			off = append(off, g.ID)
		}
	}
	if err := m.platform.Communities.SetGamesOff(ctx, in.Actor, int64(in.IntArg(0)), off); err != nil {
		return router.Response{}, err
	}
	return m.showSettings(ctx, in)
}
