package privacy

import (
	"context"

	"muster/internal/platform/clock"
	"muster/internal/platform/community"
	"muster/internal/platform/jobs"
	"muster/internal/platform/privacy/db"
	"muster/internal/platform/refusal"
	"muster/internal/platform/store"
)

// serverCheck asks whether the bot is still on a server, and erases one that it has been off for the [Grace].
var serverCheck = jobs.Kind[struct{}]{Name: "privacy.server_check", Lane: jobs.Background}

// Sweep has the server checked each day, since no event tells of a removal while Muster was down.
func Sweep(ctx context.Context, tx *store.Tx) error {
	if tx.CommunityID == community.LocalID {
		return nil
	}
	return serverCheck.Ensure(ctx, tx, tx.Now, struct{}{})
}

// noticeServer has a server checked if an event says otherwise than the database.
func (s *Service) noticeServer(ctx context.Context, serverID string, gone bool) error {
	removedAt, err := store.Get(ctx, s.store, func(tx *store.Tx) (int64, error) { return db.New(tx).GetRemoval(ctx, serverID) })
	if store.Missing(err) || err == nil && gone == (removedAt != 0) {
		return nil
	}
	if err != nil {
		return err
	}
	return s.store.Write(ctx, serverID, func(tx *store.Tx) error { return serverCheck.Now(ctx, tx, struct{}{}) })
}

// checkServer takes only Discord's refusal for a removal. During an outage it fails, and runs again.
func (s *Service) checkServer(ctx context.Context, job jobs.Job[struct{}]) error {
	_, err := s.communities.Get(ctx, job.CommunityID)
	gone := refusal.Is(err, refusal.NotFound)
	if err != nil && !gone {
		return err
	}
	return s.store.Write(ctx, job.CommunityID, func(tx *store.Tx) error {
		queries := db.New(tx)
		removedAt, err := queries.GetRemoval(ctx, tx.CommunityID)
		switch {
		case store.Missing(err):
			return nil
		case err != nil:
			return err
		case !gone:
			return queries.SetRemoval(ctx, tx.CommunityID, 0)
		case removedAt == 0:
			s.log.InfoContext(ctx, "a server has removed the bot", "communityId", tx.CommunityID, "erasedAt", tx.Now.Add(Grace))
			if err := queries.SetRemoval(ctx, tx.CommunityID, tx.Now.UnixMilli()); err != nil {
				return err
			}
			return serverCheck.At(ctx, tx, tx.Now.Add(Grace), struct{}{})
		case tx.Now.Before(clock.FromMillis(removedAt).Add(Grace)):
			return nil
		default:
			s.log.InfoContext(ctx, "erasing a server that removed the bot", "communityId", tx.CommunityID)
			return eraseServer(ctx, tx)
		}
	})
}

// eraseServer needs no hooks: every row of a game hangs from its community's.
func eraseServer(ctx context.Context, tx *store.Tx) error {
	queries := db.New(tx)
	accounts, err := queries.ListAccounts(ctx, tx.CommunityID)
	if err != nil {
		return err
	}
	for _, userID := range accounts {
		if err := forgetAccount(ctx, tx, userID); err != nil {
			return err
		}
	}
	if err := queries.DeleteTimers(ctx, tx.CommunityID); err != nil {
		return err
	}
	return queries.DeleteCommunity(ctx, tx.CommunityID)
}
