package community

import (
	"context"

	"muster/internal/platform/community/db"
)

var chooseLanguage = Action{Name: "language_set", Rank: Visitor}

// ChooseLanguage saves the tag of the language that the actor wants here, on the web and on Discord.
// An empty tag goes back to following their Discord locale.
func (s *Service) ChooseLanguage(ctx context.Context, actor Actor, tag string) error {
	return s.Do(ctx, actor, chooseLanguage, func(a *Attempt) error {
		if err := a.Authorize(Subject{ID: actor.ID}); err != nil {
			return err
		}
		return db.New(a).ChooseLanguage(ctx, a.CommunityID, actor.ID, tag)
	})
}
