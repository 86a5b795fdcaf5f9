package frontiers

import (
	"context"
	"slices"

	"muster/internal/platform/community"
	"muster/internal/platform/i18n"
	"muster/internal/platform/players"
)

// Register is the roster as officers see it: with its owners, its claims, and those who can still be restored.
type Register struct {
	Roster players.Roster
	// Members maps the account of each person on the server to their display name.
	Members map[string]string

	local bool
}

// Shelf is a part of the register.
type Shelf struct {
	ID      string
	Title   i18n.Text
	Players players.Roster
}

// Register returns it to an officer.
func (s *Service) Register(ctx context.Context, actor community.Actor) (Register, error) {
	if err := s.communities.Allow(ctx, actor, players.EditRoster, community.Subject{}); err != nil {
		return Register{}, err
	}
	members, err := s.players.MemberNames(ctx, actor)
	if err != nil {
		return Register{}, err
	}
	register := Register{Members: members, local: actor.Community.Local()}
	err = s.communities.View(ctx, actor, Oversee, func(a *community.Attempt) error {
		if err := a.Authorize(community.Subject{}); err != nil {
			return err
		}
		roster, err := players.Load(ctx, a.Tx)
		register.Roster = slices.DeleteFunc(roster, players.Player.Erased)
		return err
	})
	return register, err
}

// Shelves lists everyone, and then each part that has someone in it.
func (r Register) Shelves() []Shelf {
	current := r.Roster.Current()
	shelves := []Shelf{{"all", i18n.M("frontiers.players.shelf.all", "Total", len(current)), current}}
	if claims := r.Roster.Claims(); len(claims) > 0 {
		shelves = append(shelves, Shelf{"claims", i18n.M("frontiers.players.shelf.claims", "Total", len(claims)), claims})
	}
	if unlinked := r.Roster.Unlinked(); len(unlinked) > 0 && !r.local {
		shelves = append(shelves, Shelf{"unlinked", i18n.M("frontiers.players.shelf.unlinked", "Total", len(unlinked)), unlinked})
	}
	if gone := r.Roster.Where(players.Player.Gone); len(gone) > 0 {
		shelves = append(shelves, Shelf{"gone", i18n.M("frontiers.players.shelf.gone", "Total", len(gone)), gone})
	}
	return shelves
}

// Shelf returns the one with this id, or else the first.
func (r Register) Shelf(id string) Shelf {
	shelves := r.Shelves()
	return shelves[max(0, slices.IndexFunc(shelves, func(s Shelf) bool { return s.ID == id }))]
}

// Others lists those who could be merged into a player.
func (r Register) Others(kept players.Player) players.Roster {
	return r.Roster.Where(func(p players.Player) bool { return p.ID != kept.ID })
}

// Standing says whose a castle is.
func (r Register) Standing(p players.Player) i18n.Text {
	switch owner := r.Members[p.UserID]; {
	case p.Gone():
		return i18n.M("frontiers.players.standing.gone")
	case owner == "":
		return i18n.M("frontiers.players.standing.unlinked")
	case p.Claimed():
		return i18n.M("frontiers.players.standing.claimed", "Owner", owner)
	default:
		return i18n.M("frontiers.players.standing.linked", "Owner", owner)
	}
}
