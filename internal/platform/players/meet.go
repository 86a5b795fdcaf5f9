package players

import (
	"context"
	"slices"

	"muster/internal/platform/directory"
	"muster/internal/platform/ids"
	"muster/internal/platform/players/db"
	"muster/internal/platform/refusal"
	"muster/internal/platform/store"
)

// Meet makes sure that a member owns a castle. One who has none
// claims the unlinked player with exactly their display name, or else gets a new player.
func Meet(ctx context.Context, tx *store.Tx, member directory.Member) error {
	if member.Bot {
		return refusal.New(refusal.Invalid, "players.bot")
	}
	roster, err := Load(ctx, tx)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(roster, func(p Player) bool { return p.OwnedBy(member.ID) }) {
		return nil
	}
	name := CleanName(member.Name)
	if name == "" {
		return refusal.New(refusal.Invalid, "players.no_castle")
	}
	for _, player := range roster {
		if !player.Linked() && player.Name == name {
			tx.Publish(Topic(tx.CommunityID))
			return db.New(tx).ClaimPlayer(ctx, db.ClaimPlayerParams{
				CommunityID: tx.CommunityID, ID: player.ID, UserID: member.ID, Now: tx.Now.UnixMilli(),
			})
		}
	}
	_, err = create(ctx, tx, name, member.ID, member.ID)
	return err
}

func create(ctx context.Context, tx *store.Tx, name, userID, by string) (Player, error) {
	player := Player{ID: ids.New(), Name: name, UserID: userID, Version: 1}
	tx.Publish(Topic(tx.CommunityID))
	return player, db.New(tx).AddPlayer(ctx, db.AddPlayerParams{
		ID: player.ID, CommunityID: tx.CommunityID, Name: name, UserID: userID, Now: tx.Now.UnixMilli(), UpdatedBy: by,
	})
}
