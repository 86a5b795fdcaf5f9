package privacy

import (
	"context"
	"encoding/json"
	"time"

	"muster/internal/platform/clock"
	"muster/internal/platform/community"
	"muster/internal/platform/privacy/db"
	"muster/internal/platform/store"
)

// FileName is what an export is saved as.
const FileName = "muster-my-data.json"

var export = community.Action{Name: "data_export", Rank: community.Visitor}

type dossier struct {
	ExportedAt    time.Time      `json:"exportedAt"`
	CommunityID   string         `json:"communityId"`
	UserID        string         `json:"userId"`
	Language      string         `json:"language"`
	DiscordLocale string         `json:"discordLocale"`
	Games         map[string]any `json:"games"`
	Audit         []auditEntry   `json:"audit"`
}

type auditEntry struct {
	At      time.Time `json:"at"`
	Action  string    `json:"action"`
	Allowed bool      `json:"allowed"`
}

// Export returns what Muster holds about the actor in their community, as JSON.
func (s *Service) Export(ctx context.Context, actor community.Actor) ([]byte, error) {
	d := dossier{CommunityID: actor.Community.ID, UserID: actor.ID, Games: map[string]any{}}
	err := s.communities.View(ctx, actor, export, func(a *community.Attempt) error {
		if err := a.Authorize(community.Subject{}); err != nil {
			return err
		}
		if err := d.loadAccount(ctx, a.Tx); err != nil {
			return err
		}
		return s.eachGame(func(game gameHooks) (err error) {
			d.Games[game.id], err = game.Export(ctx, a.Tx, actor.ID)
			return err
		})
	})
	if err != nil {
		return nil, err
	}
	return json.MarshalIndent(d, "", "  ")
}

func (d *dossier) loadAccount(ctx context.Context, tx *store.Tx) error {
	queries := db.New(tx)
	account, err := queries.GetAccount(ctx, tx.CommunityID, d.UserID)
	if err != nil && !store.Missing(err) {
		return err
	}
	d.ExportedAt, d.Language, d.DiscordLocale = tx.Now, account.Language, account.DiscordLocale
	rows, err := queries.ListOwnAudit(ctx, tx.CommunityID, d.UserID)
	d.Audit = make([]auditEntry, len(rows))
	for i, row := range rows {
		d.Audit[i] = auditEntry{At: clock.FromMillis(row.CreatedAt), Action: row.Action, Allowed: row.Allowed}
	}
	return err
}
