package web

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"muster/internal/platform/i18n"
	"muster/internal/platform/players"
	"muster/internal/platform/site"
	"muster/internal/platform/site/ui"
)

func (w pages) player(ctx context.Context, r *site.Request) (site.Response, error) {
	register, err := w.wof.Register(ctx, r.Actor)
	if err != nil {
		return nil, err
	}
	profile, err := w.wof.Profile(ctx, r.Actor, r.Path("player"))
	return live(r, site.Page{Title: profile.Player.Name, Actions: playersLink(), Body: playerBody(r.Actor, register, profile)}), err
}

func (w pages) editPlayer(ctx context.Context, r *site.Request) (site.Response, error) {
	details := players.Details{Name: r.Value("name"), GameID: r.Value("game_id"), Power: r.Value("power"), RankLabel: r.Value("rank")}
	player, err := w.roster.Edit(ctx, r.Actor, r.Path("player"), r.Version(), details)
	return site.Done("frontiers.players.saved", "Name", player.Name), err
}

func (w pages) linkPlayer(ctx context.Context, r *site.Request) (site.Response, error) {
	player, err := w.roster.Link(ctx, r.Actor, r.Path("player"), r.Version(), r.Value("account"))
	return site.Done("frontiers.players.linked", "Name", player.Name), err
}

func (w pages) unlinkPlayer(ctx context.Context, r *site.Request) (site.Response, error) {
	player, err := w.roster.Unlink(ctx, r.Actor, r.Path("player"), r.Version())
	return site.Done("frontiers.players.was_unlinked", "Name", player.Name), err
}

func (w pages) mergePlayers(ctx context.Context, r *site.Request) (site.Response, error) {
	player, err := w.wof.MergePlayers(ctx, r.Actor, r.Path("player"), r.Value("twin"))
	return site.Done("frontiers.players.merged", "Name", player.Name), err
}

func (w pages) removePlayer(ctx context.Context, r *site.Request) (site.Response, error) {
	player, err := w.wof.RemovePlayer(ctx, r.Actor, r.Path("player"))
	return site.Done("frontiers.players.removed", "Name", player.Name), err
}

func (w pages) restorePlayer(ctx context.Context, r *site.Request) (site.Response, error) {
	player, err := w.wof.RestorePlayer(ctx, r.Actor, r.Path("player"))
	return site.Done("frontiers.players.restored", "Name", player.Name), err
}

func (w pages) erasePlayer(ctx context.Context, r *site.Request) (site.Response, error) {
	_, err := w.wof.ErasePlayer(ctx, r.Actor, r.Path("player"))
	return site.Redirect{To: ui.Path(ctx, "players"), Toast: i18n.M("frontiers.players.erased")}, err
}

// byName lists accounts in the order of their display names.
func byName(members map[string]string) []string {
	return slices.SortedFunc(maps.Keys(members), func(a, b string) int {
		return cmp.Or(cmp.Compare(strings.ToLower(members[a]), strings.ToLower(members[b])), cmp.Compare(a, b))
	})
}
