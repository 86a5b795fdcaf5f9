package players

import (
	"context"

	"muster/internal/platform/community"
	"muster/internal/platform/directory"
)

// What can be done to the roster, and by whom.
var (
	ViewRoster = community.Action{Name: "roster_view", Rank: community.Member}
	EditRoster = community.Action{Name: "roster_edit", Rank: community.R4}
)

// Service holds the roster's own use cases. A game reads and meets players inside its
// transactions, with [Load] and [Meet].
type Service struct {
	communities *community.Service
	directory   *directory.Directory
}

// New returns the service. The directory is nil when Muster has no Discord token.
func New(communities *community.Service, d *directory.Directory) *Service {
	return &Service{communities: communities, directory: d}
}

// Roster returns the community's current players.
func (s *Service) Roster(ctx context.Context, actor community.Actor) (roster Roster, err error) {
	err = s.communities.View(ctx, actor, ViewRoster, func(a *community.Attempt) error {
		if err := a.Authorize(community.Subject{}); err != nil {
			return err
		}
		roster, err = Load(ctx, a.Tx)
		return err
	})
	return roster.Current(), err
}

// Members lists everyone on the community's server, in order of id. The local community has none.
// It may call Discord, so it belongs outside a transaction.
func (s *Service) Members(ctx context.Context, c community.Community) ([]directory.Member, error) {
	if c.Local() {
		return nil, nil
	}
	return s.directory.Members(ctx, c.ID)
}

// MemberNames maps the account of each person on the actor's server to their display name. Like [Service.Members] it may call Discord.
func (s *Service) MemberNames(ctx context.Context, actor community.Actor) (map[string]string, error) {
	members, err := s.Members(ctx, actor.Community)
	names := make(map[string]string, len(members))
	for _, member := range members {
		if !member.Bot {
			names[member.ID] = member.Name
		}
	}
	return names, err
}
