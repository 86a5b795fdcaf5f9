package knight

import (
	"context"
	"time"

	"muster/internal/games/knight/db"
	"muster/internal/games/knight/rules"
	"muster/internal/platform/store"
)

// keptIdle is how long a table is kept after its last change.
const keptIdle = 365 * 24 * time.Hour

// Sweep deletes the community's idle tables, with their links.
func Sweep(ctx context.Context, tx *store.Tx) error {
	idle, err := db.New(tx).TablesIdleSince(ctx, tx.CommunityID, tx.Now.Add(-keptIdle).UnixMilli())
	if err != nil {
		return err
	}
	for _, id := range idle {
		for _, hero := range append([]rules.Hero{""}, rules.Heroes[:]...) {
			if err := tableLink.Revoke(ctx, tx, linkSubject(id, hero)); err != nil {
				return err
			}
		}
		if err := db.New(tx).DeleteTable(ctx, tx.CommunityID, id); err != nil {
			return err
		}
		tx.Publish(ListTopic(tx.CommunityID))
	}
	return nil
}
