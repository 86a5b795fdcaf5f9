package app

import (
	"io/fs"
	"log/slog"

	castlist "muster/internal/games/castlist/module"
	frontiers "muster/internal/games/frontiers/module"
	knight "muster/internal/games/knight/module"
	"muster/internal/platform/community"
	"muster/internal/platform/discord/router"
	"muster/internal/platform/game"
	"muster/internal/platform/i18n"
	"muster/internal/platform/limit"
	"muster/internal/platform/menu"
	"muster/internal/platform/players"
	"muster/internal/platform/privacy"
	"muster/internal/platform/sheet"
	"muster/internal/platform/site"
)

// Games lists Muster's games, in the order that menus show them.
var Games = []game.Module{
	frontiers.Module,
	castlist.Module,
	knight.Module,
}

// LoadCatalog reads the messages of the platform and of these games.
func LoadCatalog(log *slog.Logger, games []game.Module) (*i18n.Catalog, error) {
	sources := []fs.FS{community.Locales, players.Locales, privacy.Locales, router.Locales, menu.Locales, site.Locales, limit.Locales, sheet.Locales}
	for _, module := range games {
		sources = append(sources, module.Locales)
	}
	return i18n.Load(log, sources...)
}
