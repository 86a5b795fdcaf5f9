// Package web is War of Frontiers in the browser.
package web

import (
	"muster/internal/games/frontiers"
	"muster/internal/platform/i18n"
	"muster/internal/platform/players"
	"muster/internal/platform/site"
)

// Section returns the game's part of the site.
func Section(_ *frontiers.Service, _ *players.Service) site.Section {
	return site.Section{ID: frontiers.ID, Title: i18n.M("frontiers.title"), Blurb: i18n.M("frontiers.blurb"), Icon: "castle", Accent: "ember"}
}
