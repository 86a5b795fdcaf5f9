package castlist

import (
	"context"
	"time"

	"muster/internal/games/castlist/db"
	"muster/internal/games/castlist/rules"
	"muster/internal/platform/ids"
	"muster/internal/platform/privacy"
	"muster/internal/platform/refusal"
	"muster/internal/platform/store"
)

var errErasedDraw = refusal.New(refusal.Invalid, "castlist.erase.draw")

// Privacy is what the game holds about people: their cards, and their part in its history.
type Privacy struct{}

var _ privacy.Historian = Privacy{}

// Accounts lists those who have a card, which is all that leaving the server takes away.
func (Privacy) Accounts(ctx context.Context, tx *store.Tx) ([]string, error) {
	cards, err := db.New(tx).ListCards(ctx, tx.CommunityID)
	accounts := make([]string, len(cards))
	for i, card := range cards {
		accounts[i] = card.UserID
	}
	return accounts, err
}

// Left has nothing to do: a live castlist follows the server's members by itself.
func (Privacy) Left(context.Context, *store.Tx, string) error { return nil }

// Returned has nothing to put back.
func (Privacy) Returned(context.Context, *store.Tx, string, time.Time) error { return nil }

// Lapse deletes a leaver's card. The archives and placements keep them.
func (Privacy) Lapse(ctx context.Context, tx *store.Tx, userID string) error {
	tx.Publish(Topic(tx.CommunityID))
	return db.New(tx).DeleteCard(ctx, tx.CommunityID, userID)
}

// Erase deletes somebody's card and badges, and puts one anonymous player in their place in every archive, season
// and ceremony. It refuses while a ceremony of theirs runs, which needs their id to finish or to roll back.
func (p Privacy) Erase(ctx context.Context, tx *store.Tx, userID string) error {
	queries := db.New(tx)
	ceremonies, err := queries.CeremoniesOf(ctx, tx.CommunityID, userID)
	if err != nil {
		return err
	}
	for _, c := range ceremonies {
		if rules.State(c.State).Running() {
			return refusal.New(refusal.Conflict, "castlist.erase.swap_running")
		}
	}
	for _, forget := range []func(ctx context.Context, communityID, userID string) error{
		queries.DeleteBadgesOf, queries.DeleteRoleChangesOf, queries.DeleteMovesOf, queries.DeleteDraftsNaming, queries.ForgetHost,
	} {
		if err := forget(ctx, tx.CommunityID, userID); err != nil {
			return err
		}
	}
	anonymous := rules.Anonymous(ids.New())
	alias := db.AnonymiseMemberParams{CommunityID: tx.CommunityID, UserID: userID, Alias: anonymous.UserID, Name: anonymous.Name}
	if err := queries.AnonymiseMember(ctx, alias); err != nil {
		return err
	}
	if err := queries.AnonymisePlayer(ctx, db.AnonymisePlayerParams(alias)); err != nil {
		return err
	}
	if err := queries.AnonymiseEntrant(ctx, db.AnonymiseEntrantParams(alias)); err != nil {
		return err
	}
	return p.Lapse(ctx, tx, userID)
}
