package players

import (
	"context"
	"slices"

	"muster/internal/platform/community"
	"muster/internal/platform/players/db"
	"muster/internal/platform/refusal"
	"muster/internal/platform/store"
)

// Language is one that a player can choose, under its own name.
type Language struct{ Tag, Name string }

// Languages lists the choices.
var Languages = []Language{{"en", "English"}, {"de", "Deutsch"}, {"es", "Español"}, {"ru", "Русский"}, {"zh", "简体中文"}, {"ar", "العربية"}}

// ChosenLanguage returns the tag that the player has chosen, or nothing.
func (p Player) ChosenLanguage(ctx context.Context, tx *store.Tx) (string, error) {
	if !p.Linked() {
		return p.Language, nil
	}
	language, err := db.New(tx).GetAccountLanguage(ctx, tx.CommunityID, p.UserID)
	if store.Missing(err) {
		return "", nil
	}
	return language, err
}

// SavePerson saves a player, and gives their hours and a language, which may be empty, to all of the account's castles.
func (r Roster) SavePerson(ctx context.Context, a *community.Attempt, p Player, language string) (Player, error) {
	if language != "" && !slices.ContainsFunc(Languages, func(l Language) bool { return l.Tag == language }) {
		return p, refusal.New(refusal.Invalid, "players.language.unknown")
	}
	if !p.Linked() {
		p.Language = language
	} else if err := db.New(a).SaveAccountLanguage(ctx, a.CommunityID, p.UserID, language); err != nil {
		return p, err
	}
	for _, other := range r.OwnedBy(p.UserID) {
		if other.ID == p.ID {
			continue
		}
		other.Hours = p.Hours
		if _, err := Save(ctx, a.Tx, other, a.Actor.ID); err != nil {
			return p, err
		}
	}
	return Save(ctx, a.Tx, p, a.Actor.ID)
}
