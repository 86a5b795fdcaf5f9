package knight

import (
	"context"

	"muster/internal/games/knight/db"
	"muster/internal/games/knight/rules"
	"muster/internal/platform/community"
	"muster/internal/platform/refusal"
)

// change runs a use case on a table, and brings its pages and its board up to date.
func (s *Service) change(ctx context.Context, actor community.Actor, action community.Action, id string, decide func(*community.Attempt, *stored) error) error {
	return s.platform.Communities.Do(ctx, actor, action, func(a *community.Attempt) error {
		t, err := loadFor(ctx, a, id)
		if err != nil {
			return err
		}
		if err := decide(a, t); err != nil {
			return err
		}
		if err := BoardMessage.Refresh(ctx, a.Tx, t.board().key()); err != nil {
			return err
		}
		return t.save(ctx, a.Tx)
	})
}

// Join seats the actor as a hero, or as the first free one if none is named, and returns that hero.
// Whoever opened the table may name further heroes to play.
func (s *Service) Join(ctx context.Context, actor community.Actor, id string, hero rules.Hero) (rules.Hero, error) {
	err := s.change(ctx, actor, joinTable, id, func(a *community.Attempt, t *stored) (err error) {
		if t.seated(actor.ID) && (hero == "" || actor.ID != t.HostID) {
			return refusal.New(refusal.Invalid, "knight.join.seated")
		}
		hero, err = t.seat(ctx, a, hero)
		return err
	})
	return hero, err
}

func (t *stored) seat(ctx context.Context, a *community.Attempt, hero rules.Hero) (rules.Hero, error) {
	if free := t.game.State().FreeHeroes(); hero == "" && len(free) > 0 {
		hero = free[0]
	}
	if err := t.apply(ctx, a.Tx, rules.Action{Kind: rules.Join, Hero: hero}); err != nil {
		return "", err
	}
	return hero, db.New(a).AddSeat(ctx, db.AddSeatParams{CommunityID: a.CommunityID, TableID: t.ID, Hero: string(hero), UserID: a.Actor.ID})
}

// Play makes a move for one of the actor's own heroes, chosen at this version of the table.
func (s *Service) Play(ctx context.Context, actor community.Actor, id string, version int64, action rules.Action) error {
	return s.change(ctx, actor, playTurn, id, func(a *community.Attempt, t *stored) error {
		if t.players[action.Hero] != actor.ID {
			return refusal.New(refusal.Forbidden, "knight.turn.not_your_hero")
		}
		if err := t.checkVersion(version); err != nil {
			return err
		}
		return t.apply(ctx, a.Tx, action)
	})
}

// Skip ends the turn of a player who is away. A fight that they left open ends with nobody defeated.
func (s *Service) Skip(ctx context.Context, actor community.Actor, id string, version int64) error {
	return s.change(ctx, actor, skipTurn, id, func(a *community.Attempt, t *stored) error {
		if err := t.checkVersion(version); err != nil {
			return err
		}
		turn := t.game.State().Turn
		a.Note("hero", string(turn.Hero))
		if turn.Fight != nil {
			if err := t.apply(ctx, a.Tx, rules.Action{Kind: rules.Resolve, Hero: turn.Hero}); err != nil {
				return err
			}
		}
		return t.apply(ctx, a.Tx, rules.Action{Kind: rules.EndTurn, Hero: turn.Hero})
	})
}
