package frontiers

import (
	"context"
	"maps"
	"slices"
	"time"

	"muster/internal/games/frontiers/db"
	"muster/internal/platform/players"
	"muster/internal/platform/store"
)

// Privacy is the game's privacy hooks. They cover the roster too.
type Privacy struct{}

// Accounts lists the owners of castles, and whoever may be sent DMs.
func (Privacy) Accounts(ctx context.Context, tx *store.Tx) ([]string, error) {
	subscribers, err := loadSubscribers(ctx, tx)
	if err != nil {
		return nil, err
	}
	accounts := slices.Collect(maps.Keys(subscribers))
	roster, err := players.Load(ctx, tx)
	for _, player := range roster.Where(players.Player.Linked) {
		accounts = append(accounts, player.UserID)
	}
	return accounts, err
}

// Left takes the account's castles off the roster, and frees their places.
func (Privacy) Left(ctx context.Context, tx *store.Tx, userID string) error {
	return updatePlayers(ctx, tx,
		func(p players.Player) bool { return p.OwnedBy(userID) },
		func(_ players.Roster, p players.Player) (players.Player, error) {
			p.LeftAt = tx.Now
			return p, freePlaces(ctx, tx, p, "")
		})
}

// Returned puts back the castles that went with the account, but none that an officer had removed.
func (Privacy) Returned(ctx context.Context, tx *store.Tx, userID string, leftAt time.Time) error {
	return updatePlayers(ctx, tx,
		func(p players.Player) bool { return p.UserID == userID && p.LeftAt.Equal(leftAt) },
		func(roster players.Roster, p players.Player) (players.Player, error) { return roster.Back(p), nil })
}

// Erase leaves an anonymous label of each of the account's castles. One that it has only claimed
// is unlinked instead: nobody can erase another's castle by calling it theirs.
func (Privacy) Erase(ctx context.Context, tx *store.Tx, userID string) error {
	if err := calendarLink.Revoke(ctx, tx, userID); err != nil {
		return err
	}
	q := db.New(tx)
	for _, forget := range []func(ctx context.Context, communityID, userID string) error{
		q.DeleteSubscriber, q.DeleteDelegations, q.DeleteUploadOf, q.ForgetOwner, q.ForgetOverrider,
		q.ForgetEditorOfPlayers, q.ForgetEditorOfTemplates, q.ForgetEditorOfTournaments, q.ForgetEditorOfPhases, q.ForgetEditorOfAssignments,
		q.ForgetEditorOfSlotChoices, q.ForgetEditorOfSlotLeaders, q.ForgetEditorOfAttendance, q.ForgetEditorOfResults, q.ForgetEditorOfTiles,
	} {
		if err := forget(ctx, tx.CommunityID, userID); err != nil {
			return err
		}
	}
	return updatePlayers(ctx, tx,
		func(p players.Player) bool { return p.UserID == userID },
		func(_ players.Roster, p players.Player) (players.Player, error) {
			if err := forgetPlayer(ctx, tx, p.ID); err != nil || p.Gone() {
				return p.Anonymous(tx.Now), err
			}
			if p.Claimed() {
				p.Hours = players.Hours{}
				return p.Unlinked(), nil
			}
			return p.Anonymous(tx.Now), freePlaces(ctx, tx, p, "")
		})
}
