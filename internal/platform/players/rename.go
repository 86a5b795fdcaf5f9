package players

import (
	"context"

	"muster/internal/platform/community"
	"muster/internal/platform/refusal"
)

// Rename gives a player a new name, and keeps the old one as a former name.
// version is the [Player.Version] that the actor saw.
func (s *Service) Rename(ctx context.Context, actor community.Actor, id string, version int64, name string) error {
	name = CleanName(name)
	return s.communities.Do(ctx, actor, EditRoster, func(a *community.Attempt) error {
		if err := a.Authorize(community.Subject{ID: id}); err != nil {
			return err
		}
		roster, err := Load(ctx, a.Tx)
		if err != nil {
			return err
		}
		player, err := roster.Find(id)
		if err != nil || player.Name == name {
			return err
		}
		if err := community.CheckVersion(version, player.Version); err != nil {
			return err
		}
		if err := CheckName(name); err != nil {
			return err
		}
		if roster.has(name) {
			return refusal.New(refusal.Invalid, "players.name.taken", "Name", name)
		}
		_, err = Save(ctx, a.Tx, player.Renamed(name), actor.ID)
		return err
	})
}
