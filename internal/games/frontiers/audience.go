package frontiers

import (
	"context"
	"slices"

	"muster/internal/platform/community"
	"muster/internal/platform/directory"
	"muster/internal/platform/players"
)

// audience is the members of a server, as a tournament's messages must treat them.
type audience struct {
	community community.Community
	// members is in order of id.
	members []directory.Member
}

// audienceOf may call Discord, so it belongs outside a transaction.
func (s *Service) audienceOf(ctx context.Context, c community.Community) (audience, error) {
	members, err := s.players.Members(ctx, c)
	return audience{community: c, members: members}, err
}

// admits reports whether a member may know of the tournament's plans.
func (a audience) admits(member directory.Member, t Tournament) bool {
	actor := community.Actor{Member: member, Community: a.community, Rank: a.community.RankOf(member)}
	return !member.Bot && actor.Rank >= View.Rank && actor.CanView(t.ChannelID)
}

// lost reports whether a player's account has left the server, or has lost sight of the tournament.
func (a audience) lost(player players.Player, t Tournament) bool {
	i, present := slices.BinarySearchFunc(a.members, player.UserID, func(m directory.Member, id string) int {
		return directory.CompareIDs(m.ID, id)
	})
	return !player.LeftAt.IsZero() || player.Linked() && (!present || !a.admits(a.members[i], t))
}
