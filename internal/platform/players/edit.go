package players

import (
	"context"
	"slices"
	"strconv"
	"unicode/utf8"

	"muster/internal/platform/community"
	"muster/internal/platform/i18n"
	"muster/internal/platform/refusal"
)

// MaxDetailLength bounds a game id and a rank label, in characters.
const MaxDetailLength = 40

// Details is what officers record about a castle, as they typed it.
type Details struct {
	Name, GameID, Power, RankLabel string
}

// Edit saves a player's details. An old name is kept as a former name.
// version is the [Player.Version] that the actor saw.
func (s *Service) Edit(ctx context.Context, actor community.Actor, id string, version int64, d Details) (Player, error) {
	d.Name, d.GameID, d.RankLabel = CleanName(d.Name), CleanName(d.GameID), CleanName(d.RankLabel)
	return s.change(ctx, actor, EditRoster, id, version, func(_ *community.Attempt, roster Roster, p Player) (Player, error) {
		p = p.Renamed(d.Name)
		p.GameID, p.RankLabel, p.Power = d.GameID, d.RankLabel, nil
		if d.Power != "" {
			power, err := strconv.ParseInt(d.Power, 10, 64)
			if err != nil || power < 0 {
				return p, refusal.New(refusal.Invalid, "players.power.unreadable")
			}
			p.Power = &power
		}
		return p, d.check(roster.Current().Where(func(other Player) bool { return other.ID != id }))
	})
}

func (d Details) check(others Roster) error {
	twin := slices.IndexFunc(others, func(p Player) bool { return p.GameID == d.GameID })
	switch {
	case others.has(d.Name):
		return refusal.New(refusal.Invalid, "players.name.taken", "Name", d.Name)
	case max(utf8.RuneCountInString(d.GameID), utf8.RuneCountInString(d.RankLabel)) > MaxDetailLength:
		return refusal.New(refusal.Invalid, "players.detail.long", "Limit", MaxDetailLength)
	case d.GameID != "" && twin >= 0:
		return refusal.New(refusal.Invalid, "players.game_id.taken", "Name", others[twin].Name)
	default:
		return nil
	}
}

// change is the frame of an officer's change to one current player: guard, load, apply and save.
func (s *Service) change(
	ctx context.Context, actor community.Actor, action community.Action, id string, version int64,
	apply func(*community.Attempt, Roster, Player) (Player, error),
) (player Player, err error) {
	err = s.communities.Do(ctx, actor, action, func(a *community.Attempt) error {
		if err := a.Authorize(community.Subject{ID: id}); err != nil {
			return err
		}
		roster, err := Load(ctx, a.Tx)
		if err != nil {
			return err
		}
		if player, err = roster.Current().Find(id); err != nil {
			return err
		}
		if err := a.CheckEdit(version, player.LastEdit()); err != nil {
			return err
		}
		if player, err = apply(a, roster, player); err != nil {
			return err
		}
		player, err = Save(ctx, a.Tx, player, actor.ID)
		return err
	})
	return player, err
}

// LastEdit is the latest change to the player, for [community.Attempt.CheckEdit].
func (p Player) LastEdit() community.Edit {
	return community.Edit{Version: p.Version, By: p.UpdatedBy, What: i18n.M("players.changed", "Name", p.Name)}
}
