package privacy

import (
	"context"

	"muster/internal/platform/community"
	"muster/internal/platform/privacy/db"
	"muster/internal/platform/site/link"
	"muster/internal/platform/store"
)

var erase = community.Action{Name: "data_erase", Rank: community.Visitor}

// Erase forgets the actor in their community. The audit trail keeps their entries under one
// random label, so that nobody can wipe out the record of what they did as an officer.
func (s *Service) Erase(ctx context.Context, actor community.Actor) error {
	return s.communities.Do(ctx, actor, erase, func(a *community.Attempt) error {
		if err := a.Authorize(community.Subject{}); err != nil {
			return err
		}
		return s.forget(ctx, a.Tx, actor.ID, true)
	})
}

// forget has the game forget someone who asked for it, or else whose grace has run out.
func (game gameHooks) forget(ctx context.Context, tx *store.Tx, userID string, asked bool) error {
	if historian, ok := game.Hooks.(Historian); ok && !asked {
		return historian.Lapse(ctx, tx, userID)
	}
	return game.Erase(ctx, tx, userID)
}

func (s *Service) forget(ctx context.Context, tx *store.Tx, userID string, asked bool) error {
	if err := s.eachGame(func(game gameHooks) error { return game.forget(ctx, tx, userID, asked) }); err != nil {
		return err
	}
	if err := link.Forget(ctx, tx, userID); err != nil {
		return err
	}
	queries := db.New(tx)
	if err := queries.DeleteLeaver(ctx, tx.CommunityID, userID); err != nil {
		return err
	}
	if err := queries.DeleteStaleWrites(ctx, tx.CommunityID, userID); err != nil {
		return err
	}
	if err := queries.ForgetSettingsEditor(ctx, tx.CommunityID, userID); err != nil {
		return err
	}
	if err := queries.DeleteLettersNaming(ctx, tx.CommunityID, userID); err != nil {
		return err
	}
	if err := queries.AnonymiseAudit(ctx, userID, community.ErasedID(), tx.CommunityID); err != nil {
		return err
	}
	return forgetAccount(ctx, tx, userID)
}

// forgetAccount also signs the account out, unless it has another community.
func forgetAccount(ctx context.Context, tx *store.Tx, userID string) error {
	queries := db.New(tx)
	if err := queries.DeleteAccount(ctx, tx.CommunityID, userID); err != nil {
		return err
	}
	for _, forget := range []func(context.Context, string) error{queries.DeleteDMChannel, queries.DeleteSignInLinksOf, queries.DeleteSessionsOfStrangers} {
		if err := forget(ctx, userID); err != nil {
			return err
		}
	}
	return nil
}
