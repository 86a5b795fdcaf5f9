package community

import (
	"slices"

	"github.com/disgoorg/disgo/discord"

	"muster/internal/platform/directory"
	"muster/internal/platform/i18n"
)

// Rank is someone's standing in a community. Ranks compare with < and >.
type Rank int

// The ranks, from low to high. The zero value is no rank.
const (
	Visitor Rank = iota + 1
	Member
	Elite
	R3
	R4
	R5
)

// MappedRanks lists the ranks that roles can give, highest first.
var MappedRanks = []Rank{R5, R4, R3, Elite, Member}

var rankNames = map[Rank]i18n.Text{
	Visitor: i18n.M("community.rank.visitor"),
	Member:  i18n.M("community.rank.member"),
	Elite:   i18n.M("community.rank.elite"),
	R3:      i18n.M("community.rank.r3"),
	R4:      i18n.M("community.rank.r4"),
	R5:      i18n.M("community.rank.r5"),
}

// Name is what the rank is called.
func (r Rank) Name() i18n.Text { return rankNames[r] }

// RankOf works out a member's rank from their roles. Whoever can manage the server is R5.
// Someone with no mapped role is a Member, until the community maps a role to Member.
func (c Community) RankOf(member directory.Member) Rank {
	if c.Local() || c.Server.Permissions(member).Has(discord.PermissionManageGuild) {
		return R5
	}
	for _, rank := range MappedRanks {
		if slices.ContainsFunc(c.RankRoles[rank], member.Has) {
			return rank
		}
	}
	if len(c.RankRoles[Member]) > 0 {
		return Visitor
	}
	return Member
}
