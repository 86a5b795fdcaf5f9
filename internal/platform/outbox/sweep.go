package outbox

import (
	"context"
	"time"

	"muster/internal/platform/outbox/db"
	"muster/internal/platform/store"
)

const (
	keepSettled = 90 * 24 * time.Hour
	// keepKeyed counts from the last edit, and is longer: such a message may be a board that is still in play.
	keepKeyed = 365 * 24 * time.Hour
)

// Sweep forgets the community's old messages, apart from those still to be sent. They stay on Discord.
func Sweep(ctx context.Context, tx *store.Tx) error {
	return db.New(tx).DeleteOldLetters(ctx, tx.CommunityID, tx.Now.Add(-keepSettled).UnixMilli(), tx.Now.Add(-keepKeyed).UnixMilli())
}
