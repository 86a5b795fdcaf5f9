package players

import (
	"context"
	"slices"

	"muster/internal/platform/directory"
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
			player.UserID, player.ClaimedAt = member.ID, tx.Now
			_, err = Save(ctx, tx, player, member.ID)
			return err
		}
	}
	_, err = Save(ctx, tx, Player{Name: name, UserID: member.ID}, member.ID)
	return err
}
