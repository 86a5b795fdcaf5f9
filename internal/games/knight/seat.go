package knight

import (
	"context"

	"muster/internal/games/knight/db"
	"muster/internal/games/knight/rules"
	"muster/internal/platform/community"
	"muster/internal/platform/refusal"
	"muster/internal/platform/store"
)

// Join seats the actor as a hero, or as the first free one if none is named, and returns that hero.
// Whoever opened the table may name further heroes to play.
func (s *Service) Join(ctx context.Context, actor community.Actor, id string, hero rules.Hero) (rules.Hero, error) {
	err := s.change(ctx, actor, joinTable, id, func(a *community.Attempt, t *stored) (err error) {
		if isGuest(actor.ID) {
			return refusal.New(refusal.Forbidden, "knight.join.by_link")
		}
		if t.seated(actor.ID) && (hero == "" || actor.ID != t.HostID) {
			return refusal.New(refusal.Invalid, "knight.join.seated")
		}
		hero, err = t.seat(ctx, a.Tx, hero, actor.ID)
		return err
	})
	return hero, err
}

// Leave gives up the seat of one of the actor's heroes. The hero stays on the map, for anybody to take over.
func (s *Service) Leave(ctx context.Context, actor community.Actor, id string, hero rules.Hero) error {
	return s.change(ctx, actor, leaveTable, id, func(a *community.Attempt, t *stored) error {
		if t.players[hero] != actor.ID {
			return errNotYourHero
		}
		return t.vacate(ctx, a.Tx, hero)
	})
}

// FreeSeat takes a seat from its player, and revokes its link if it has one.
func (s *Service) FreeSeat(ctx context.Context, actor community.Actor, id string, hero rules.Hero) error {
	return s.manage(ctx, actor, freeSeat, id, func(a *community.Attempt, t *stored) error {
		if err := t.vacate(ctx, a.Tx, hero); err != nil {
			return err
		}
		a.Note("hero", string(hero))
		return nil
	})
}

func (t *stored) seat(ctx context.Context, tx *store.Tx, hero rules.Hero, userID string) (rules.Hero, error) {
	if free := t.game.State().FreeHeroes(); hero == "" && len(free) > 0 {
		hero = free[0]
	}
	if err := t.apply(ctx, tx, rules.Action{Kind: rules.Join, Hero: hero}, userID); err != nil {
		return "", err
	}
	t.players[hero] = userID
	return hero, db.New(tx).AddSeat(ctx, db.AddSeatParams{CommunityID: t.CommunityID, TableID: t.ID, Hero: string(hero), UserID: userID})
}

func (t *stored) vacate(ctx context.Context, tx *store.Tx, hero rules.Hero) error {
	if err := t.apply(ctx, tx, rules.Action{Kind: rules.Leave, Hero: hero}, t.players[hero]); err != nil {
		return err
	}
	delete(t.players, hero)
	if err := tableLink.Revoke(ctx, tx, linkSubject(t.ID, hero)); err != nil {
		return err
	}
	return db.New(tx).DeleteSeat(ctx, t.CommunityID, t.ID, string(hero))
}
