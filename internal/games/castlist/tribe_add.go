package castlist

import (
	"context"
	"slices"

	"muster/internal/games/castlist/db"
	"muster/internal/games/castlist/rules"
	"muster/internal/platform/community"
	"muster/internal/platform/refusal"
)

// AddTribe puts a role at the end of the default castlist. It refuses while a swap runs, whose end would undo it.
func (s *Service) AddTribe(ctx context.Context, actor community.Actor, roleID string) (tribe rules.Tribe, err error) {
	err = s.do(ctx, actor, addTribe, DefaultID, func(a *community.Attempt) error {
		a.Note("roleId", roleID)
		server := actor.Community.Server
		latest, err := latestCeremony(ctx, a.Tx)
		if err != nil {
			return err
		}
		list, err := loadCastlist(ctx, a.Tx, a.CommunityID, DefaultID)
		if err != nil {
			return err
		}
		tribes := list.liveTribes(server)
		tribe = list.tribeFor(server, roleID)
		switch _, exists := server.Roles[roleID]; {
		case !exists:
			return refusal.New(refusal.NotFound, "castlist.tribe.unknown_role")
		case roleID == server.ID:
			return refusal.New(refusal.Invalid, "castlist.check.role_everyone")
		case rules.State(latest.State).Running():
			return refusal.New(refusal.Conflict, "castlist.tribe.swap_running")
		case slices.Contains(tribes, tribe):
			return refusal.New(refusal.Invalid, "castlist.tribe.already", "Tribe", tribe.Name)
		case len(tribes) >= rules.MaxTribes:
			return refusal.New(refusal.Invalid, "castlist.tribe.full", "Max", rules.MaxTribes)
		}
		queries := db.New(a)
		if err := queries.EnsureSeason(ctx, a.CommunityID, a.Now.UnixMilli()); err != nil {
			return err
		}
		if err := queries.EnsureDefault(ctx, a.CommunityID, a.Now.UnixMilli()); err != nil {
			return err
		}
		return saveTribes(ctx, a.Tx, DefaultID, append(tribes, tribe))
	})
	return tribe, err
}
