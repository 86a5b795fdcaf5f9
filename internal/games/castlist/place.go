package castlist

import (
	"context"
	"slices"

	"muster/internal/games/castlist/rules"
	"muster/internal/platform/community"
	"muster/internal/platform/discord/client"
	"muster/internal/platform/refusal"
)

var errNotAwaiting = refusal.New(refusal.Conflict, "castlist.place.not_awaiting")

// Awaiting lists the players who await a tribe.
func (c Castlist) Awaiting() []rules.Person {
	if i := slices.IndexFunc(c.Groups, rules.Group.Awaiting); i >= 0 && !c.Archive {
		return c.Groups[i].People()
	}
	return nil
}

// Unplaced returns the player with this id, and refuses if they do not await a tribe.
func (c Castlist) Unplaced(userID string) (rules.Person, error) {
	for _, person := range c.Awaiting() {
		if person.UserID == userID {
			return person, nil
		}
	}
	return rules.Person{}, errNotAwaiting
}

// Place gives a player who awaits a tribe the role of one on the default castlist. The role is all there is to
// change, so no job is saved: the host waits for Discord's answer, and can safely ask again.
func (s *Service) Place(ctx context.Context, actor community.Actor, userID, roleID string) error {
	members, err := s.members(ctx, actor, placePlayer)
	if err != nil {
		return err
	}
	role := roleFacts(actor.Community.Server, actor.Member, roleID)
	err = s.do(ctx, actor, placePlayer, userID, func(a *community.Attempt) error {
		a.Note("roleId", roleID)
		list, err := show(ctx, a, DefaultID, members)
		if err != nil {
			return err
		}
		latest, err := latestCeremony(ctx, a.Tx)
		if err != nil {
			return err
		}
		switch problem, found := role.Problem(); {
		case rules.State(latest.State).Running():
			return refusal.New(refusal.Conflict, "castlist.check.running")
		case !slices.ContainsFunc(list.Groups, func(g rules.Group) bool { return g.Tribe.RoleID == roleID }):
			return refusal.New(refusal.Conflict, "castlist.place.no_tribe")
		case found:
			return &refusal.Error{Code: refusal.Invalid, Reason: problem}
		}
		_, err = list.Unplaced(userID)
		return err
	})
	if err != nil {
		return err
	}
	err = s.directory.SetRole(ctx, actor.Community.ID, userID, roleID, true)
	switch code, refused := client.Refused(err); {
	case code == client.UnknownMember:
		return errNotAwaiting
	case refused:
		return refusal.New(refusal.Unavailable, "castlist.failure.role_refused", "Role", role.Name)
	default:
		return err
	}
}
