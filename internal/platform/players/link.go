package players

import (
	"context"
	"slices"
	"time"

	"muster/internal/platform/community"
	"muster/internal/platform/directory"
	"muster/internal/platform/refusal"
)

var (
	link   = community.Action{Name: "player_link", Rank: EditRoster.Rank}
	unlink = community.Action{Name: "player_unlink", Rank: EditRoster.Rank}
)

// Link gives a castle to a member of the server. Naming the account that has claimed it approves the claim.
func (s *Service) Link(ctx context.Context, actor community.Actor, id string, version int64, userID string) (Player, error) {
	if err := s.communities.Allow(ctx, actor, link, community.Subject{ID: id}); err != nil {
		return Player{}, err
	}
	members, err := s.Members(ctx, actor.Community)
	if err != nil {
		return Player{}, err
	}
	if !slices.ContainsFunc(members, func(m directory.Member) bool { return m.ID == userID && !m.Bot }) {
		return Player{}, refusal.New(refusal.Invalid, "players.link.not_a_member")
	}
	return s.change(ctx, actor, link, id, version, func(a *community.Attempt, roster Roster, p Player) (Player, error) {
		a.Note("account", userID)
		return roster.Link(p, userID), nil
	})
}

// Unlink takes a castle from its account, which also turns down a claim. The castle keeps its places.
func (s *Service) Unlink(ctx context.Context, actor community.Actor, id string, version int64) (Player, error) {
	return s.change(ctx, actor, unlink, id, version, func(a *community.Attempt, _ Roster, p Player) (Player, error) {
		a.Note("account", p.UserID)
		return p.Unlinked(), nil
	})
}

// Unlinked returns the player without an account.
func (p Player) Unlinked() Player {
	p.UserID, p.ClaimedAt = "", time.Time{}
	return p
}

// Link returns the player as an account's, on the clock of the castles that it already has.
func (r Roster) Link(p Player, userID string) Player {
	if owned := r.OwnedBy(userID); len(owned) > 0 && owned[0].Zone != nil {
		p.Hours = owned[0].Hours
	}
	p.UserID, p.ClaimedAt = userID, time.Time{}
	return p
}

// OwnedBy returns an account's castles.
func (r Roster) OwnedBy(userID string) Roster {
	return r.Where(func(p Player) bool { return p.OwnedBy(userID) })
}

// Unlinked returns the castles that a member could claim.
func (r Roster) Unlinked() Roster {
	return r.Current().Where(func(p Player) bool { return !p.Linked() })
}

// Claims returns the castles whose owners have only their own word for it.
func (r Roster) Claims() Roster { return r.Current().Where(Player.Claimed) }

// Claimed reports whether an officer has yet to look at the owner's claim.
func (p Player) Claimed() bool { return !p.ClaimedAt.IsZero() }
