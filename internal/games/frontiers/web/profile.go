package web

import (
	"context"

	"muster/internal/games/frontiers"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/i18n"
	"muster/internal/platform/site"
)

func (w pages) mySettings(ctx context.Context, r *site.Request) (site.Response, error) {
	profiles, err := w.wof.Profiles(ctx, r.Actor)
	if err != nil {
		return nil, err
	}
	roster, err := w.roster.Roster(ctx, r.Actor)
	return live(r, site.Page{
		Title: r.Printer.T("frontiers.settings.title"), Actions: playersLink(), Body: mySettingsBody(r.Actor, profiles, roster),
	}), err
}

func (w pages) saveProfile(ctx context.Context, r *site.Request) (site.Response, error) {
	_, err := w.wof.SaveSettings(ctx, r.Actor, r.Path("player"), r.Version(), frontiers.Settings{
		Zone: r.Value("zone"), QuietFrom: r.Value("quiet_from"), QuietUntil: r.Value("quiet_until"),
		Language: r.Value("language"), PreferredSlot: rules.Slot(r.Value("slot")),
	})
	return site.Done("frontiers.settings.saved"), err
}

func (w pages) claim(ctx context.Context, r *site.Request) (site.Response, error) {
	player, err := w.roster.Claim(ctx, r.Actor, r.Value("castle"))
	return site.Redirect{Toast: claimed(player.Name)}, err
}

func (w pages) join(ctx context.Context, r *site.Request) (site.Response, error) {
	player, err := w.roster.Join(ctx, r.Actor)
	return site.Redirect{Toast: claimed(player.Name)}, err
}

func claimed(name string) i18n.Text { return i18n.M("frontiers.claim.done", "Name", name) }
