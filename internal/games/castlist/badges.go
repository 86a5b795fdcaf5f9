package castlist

import (
	"context"
	"slices"

	"muster/internal/games/castlist/db"
	"muster/internal/games/castlist/rules"
	"muster/internal/platform/community"
	"muster/internal/platform/ids"
	"muster/internal/platform/refusal"
)

var (
	addBadge    = community.Action{Game: ID, Name: "badge_add", Hosts: true}
	removeBadge = community.Action{Game: ID, Name: "badge_remove", Hosts: true}
)

// AddBadge puts a role's name, emoji and colour on a card as an earlier tribe, as for a swap that Muster did not run.
func (s *Service) AddBadge(ctx context.Context, actor community.Actor, userID, roleID string) error {
	return s.changePlayer(ctx, actor, addBadge, userID, func(a *community.Attempt, season int64, player Standing) error {
		a.Note("roleId", roleID)
		role, err := pickedRole(actor.Community.Server, roleID)
		switch {
		case err != nil:
			return err
		case slices.Contains(rules.RoleIDs(player.Badges), roleID):
			return refusal.New(refusal.Invalid, "castlist.badge.already", "Player", player.Name, "Tribe", role.Name)
		case len(player.Badges) >= rules.MaxBadges:
			return refusal.New(refusal.Invalid, "castlist.badge.full", "Max", rules.MaxBadges)
		}
		emoji, err := loadEmoji(ctx, a.Tx, a.CommunityID)
		if err != nil {
			return err
		}
		return db.New(a).InsertBadge(ctx, db.InsertBadgeParams{
			CommunityID: a.CommunityID, Season: season, UserID: userID, CeremonyID: ids.New(),
			RoleID: roleID, Name: role.Name, Emoji: emoji[roleID], Colour: int64(role.Colour), AwardedAt: a.Now.UnixMilli(),
		})
	})
}

// RemoveBadge takes a tribe's badge off a card, whether a swap or a host put it there.
func (s *Service) RemoveBadge(ctx context.Context, actor community.Actor, userID, roleID string) error {
	return s.changePlayer(ctx, actor, removeBadge, userID, func(a *community.Attempt, season int64, _ Standing) error {
		a.Note("roleId", roleID)
		return db.New(a).RemoveBadge(ctx, db.RemoveBadgeParams{CommunityID: a.CommunityID, Season: season, UserID: userID, RoleID: roleID})
	})
}
