package castlist

import (
	"context"
	"time"

	"muster/internal/games/castlist/db"
	"muster/internal/platform/store"
)

// keepAbandoned is how long a ceremony that was rolled back is kept, once a later one rules out trying it again.
const keepAbandoned = 90 * 24 * time.Hour

// Sweep deletes the community's old drafts and abandoned ceremonies. Archives and seasons have no time limit.
func Sweep(ctx context.Context, tx *store.Tx) error {
	queries := db.New(tx)
	if err := queries.DeleteOldDrafts(ctx, tx.CommunityID, tx.Now.Add(-draftLife).UnixMilli()); err != nil {
		return err
	}
	return queries.DeleteAbandonedCeremonies(ctx, tx.CommunityID, tx.Now.Add(-keepAbandoned).UnixMilli())
}
