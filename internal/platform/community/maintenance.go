package community

import (
	"context"
	"strconv"

	"muster/internal/platform/community/db"
	"muster/internal/platform/i18n"
	"muster/internal/platform/jobs"
	"muster/internal/platform/refusal"
	"muster/internal/platform/store"
)

// Maintain is the action of switching a community's Maintenance Mode.
var Maintain = Action{Name: "maintenance_set", Rank: R5}

// MaintenanceNotice says that Maintenance Mode is on, and who can end it. It is the zero text while it is off.
func (c Community) MaintenanceNotice() i18n.Text {
	switch {
	case c.MaintenanceEverywhere:
		return i18n.M("community.maintenance.everywhere")
	case c.Maintenance:
		return i18n.M("community.maintenance.here")
	default:
		return i18n.Text{}
	}
}

// CheckPublishing refuses, during maintenance, to begin something that a channel would be told of.
func (c Community) CheckPublishing() error {
	if notice := c.MaintenanceNotice(); notice.Key != "" {
		return &refusal.Error{Code: refusal.Unavailable, Reason: notice}
	}
	return nil
}

// Paused reports whether a game's messages must wait: during maintenance, and while the game is switched off.
func Paused(ctx context.Context, tx *store.Tx, communityID, gameID string) (bool, error) {
	row, err := db.New(tx).GetAccount(ctx, communityID, "")
	if store.Missing(err) {
		return false, nil // erased, as the job will find
	}
	if err != nil {
		return false, err
	}
	settings, err := decodeSettings(row.Settings)
	return row.MaintenanceEverywhere || settings.Maintenance || !settings.Plays(gameID), err
}

// SetMaintenance switches the community's Maintenance Mode. It takes no version, so that it always works at once.
func (s *Service) SetMaintenance(ctx context.Context, actor Actor, on bool) error {
	return s.configure(ctx, actor, Maintain, func(a *Attempt, settings *Settings, _ Edit) error {
		settings.Maintenance, settings.LastChanged = on, maintenancePart
		a.Note("on", strconv.FormatBool(on))
		return nil
	})
}

// MaintenanceEverywhere reports whether the operator has paused every community.
func (s *Service) MaintenanceEverywhere(ctx context.Context) (bool, error) {
	return store.Get(ctx, s.store, func(tx *store.Tx) (bool, error) { return db.New(tx).InMaintenance(ctx) })
}

// SetMaintenanceEverywhere is the operator's switch. It leaves each community's own as it is.
func (s *Service) SetMaintenanceEverywhere(ctx context.Context, on bool) error {
	var communityIDs []string
	err := s.store.Write(ctx, "", func(tx *store.Tx) (err error) {
		if communityIDs, err = IDs(ctx, tx); err != nil {
			return err
		}
		if on {
			return db.New(tx).StartMaintenance(ctx)
		}
		return db.New(tx).EndMaintenance(ctx)
	})
	if err != nil {
		return err
	}
	s.log.InfoContext(ctx, "action", "module", Maintain.module(), "action", Maintain.Name, "result", "allow", "on", on)
	for _, id := range communityIDs {
		if err := s.store.Write(ctx, id, func(tx *store.Tx) error { return settingsChanged(ctx, tx) }); err != nil {
			return err
		}
	}
	return nil
}

// settingsChanged redraws the community's pages, and lets what was paused look again.
func settingsChanged(ctx context.Context, tx *store.Tx) error {
	tx.Publish(Topic(tx.CommunityID))
	return jobs.Release(ctx, tx)
}

// IDs lists every community, for Muster's own work.
func IDs(ctx context.Context, tx *store.Tx) ([]string, error) { return db.New(tx).ListCommunities(ctx) }
