package players

import (
	"context"

	"muster/internal/platform/community"
	"muster/internal/platform/refusal"
)

// MaxClaims is how many unchecked claims an account may have, so that nobody takes a whole roster.
const MaxClaims = 5

// claim names no rank, so that it is audited. It is delegated to whoever may see the roster.
var claim = community.Action{Name: "player_claim"}

// ErrUnclaimed is the question that a member without a castle must answer, with [Service.Claim]
// or [Service.Join], while the roster has unlinked players.
var ErrUnclaimed = refusal.New(refusal.Invalid, "players.claim.first")

// MustClaim reports whether the actor is still to say which castle is theirs.
func (r Roster) MustClaim(actor community.Actor) bool {
	return !actor.Community.Local() && len(r.OwnedBy(actor.ID)) == 0 && len(r.Unlinked()) > 0
}

// Claim makes an unlinked castle the actor's, at once. Officers see the claim until they approve or undo it.
func (s *Service) Claim(ctx context.Context, actor community.Actor, id string) (player Player, err error) {
	err = s.communities.Do(ctx, actor, claim, func(a *community.Attempt) error {
		if err := actor.Check(ViewRoster, community.Subject{}); err != nil {
			return err
		}
		if err := a.Authorize(community.Subject{ID: id, Delegated: !actor.Community.Local()}); err != nil {
			return err
		}
		roster, err := Load(ctx, a.Tx)
		if err != nil {
			return err
		}
		switch player, err = roster.Current().Find(id); {
		case err != nil || player.OwnedBy(actor.ID):
			return err
		case player.Linked():
			return refusal.New(refusal.Invalid, "players.claim.taken", "Name", player.Name)
		case len(roster.OwnedBy(actor.ID).Claims()) >= MaxClaims:
			return refusal.New(refusal.Invalid, "players.claim.too_many", "Limit", MaxClaims)
		}
		player = roster.Link(player, actor.ID)
		player.ClaimedAt = a.Now
		player, err = Save(ctx, a.Tx, player, actor.ID)
		return err
	})
	return player, err
}

// Join is the answer "none of these": the actor gets a new castle, unless they have one.
func (s *Service) Join(ctx context.Context, actor community.Actor) (player Player, err error) {
	join := community.Action{Name: "player_join", Rank: ViewRoster.Rank}
	err = s.communities.Do(ctx, actor, join, func(a *community.Attempt) error {
		if err := a.Authorize(community.Subject{}); err != nil {
			return err
		}
		roster, err := Load(ctx, a.Tx)
		if err != nil {
			return err
		}
		player, err = roster.castleFor(ctx, a.Tx, actor.Member, actor.ID)
		return err
	})
	return player, err
}
