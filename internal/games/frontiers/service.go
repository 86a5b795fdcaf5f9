// Package frontiers holds the use cases of War of Frontiers. Each one guards, loads, asks the rules
// and saves in one transaction, and Discord, the web and the timers all come through them.
package frontiers

import (
	"embed"

	"muster/internal/platform/community"
	"muster/internal/platform/jobs"
	"muster/internal/platform/players"
	"muster/internal/platform/store"
)

// ID names the game in settings, paths and the guard.
const ID = "frontiers"

// Locales holds the game's messages, one file for each topic.
//
//go:embed locales
var Locales embed.FS

// Service is the way into the game. Its methods return refusals for whatever a user can put right.
type Service struct {
	store       *store.Store
	communities *community.Service
	players     *players.Service
}

// New returns the service.
func New(s *store.Store, communities *community.Service, roster *players.Service) *Service {
	return &Service{store: s, communities: communities, players: roster}
}

// Jobs lists the game's timed work.
func (s *Service) Jobs() []jobs.Handler {
	return []jobs.Handler{
		expireUploadJob.Writer(s.store, deleteUpload),
		phaseJob.Writer(s.store, tendPhase),
		summaryJob.Writer(s.store, sendSummary),
		eraseJob.Writer(s.store, eraseAfterGrace),
		remindJob.Handler(s.remind),
		slotStartJob.Writer(s.store, startSlot),
		noShowJob.Writer(s.store, followNoShows),
		underfilledJob.Writer(s.store, alertUnderfilled),
	}
}
