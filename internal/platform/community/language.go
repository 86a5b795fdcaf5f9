package community

import (
	"context"

	"muster/internal/platform/community/db"
	"muster/internal/platform/store"
)

var chooseLanguage = Action{Name: "language_set", Rank: Visitor}

// ChooseLanguage saves the tag of the language that the actor wants here, on the web and on Discord.
// An empty tag goes back to following their Discord locale.
func (s *Service) ChooseLanguage(ctx context.Context, actor Actor, tag string) error {
	return s.Do(ctx, actor, chooseLanguage, func(a *Attempt) error {
		if err := a.Authorize(Subject{ID: actor.ID}); err != nil {
			return err
		}
		return SaveLanguage(ctx, a.Tx, actor.ID, tag)
	})
}

// SaveLanguage is [Service.ChooseLanguage] for a use case that has its own guard.
func SaveLanguage(ctx context.Context, tx *store.Tx, userID, tag string) error {
	return db.New(tx).ChooseLanguage(ctx, tx.CommunityID, userID, tag)
}

// ChosenLanguage returns the tag that an account has chosen, or nothing.
func ChosenLanguage(ctx context.Context, tx *store.Tx, userID string) (string, error) {
	account, err := db.New(tx).GetAccount(ctx, tx.CommunityID, userID)
	return account.Language, err
}
