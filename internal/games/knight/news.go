package knight

import (
	"context"
	"slices"

	"muster/internal/games/knight/rules"
	"muster/internal/platform/community"
	"muster/internal/platform/outbox"
	"muster/internal/platform/store"
)

var (
	// TurnMessage pings a player in the table's channel when the turn passes to them.
	TurnMessage = outbox.Kind[TurnCall]{Name: "knight.turn"}
	// OutcomeMessage tells the table's channel how a fight ended, wherever it was played.
	OutcomeMessage = outbox.Kind[FightEnd]{Name: "knight.outcome"}
)

// TurnCall names a player whose turn has come.
type TurnCall struct {
	TableID string `json:"table"`
	UserID  string `json:"user"`
}

// FightEnd names the change that ended a fight, by how many actions the table had before it and after it.
type FightEnd struct {
	TableID string `json:"table"`
	Before  int    `json:"before"`
	After   int    `json:"after"`
}

// moment is as much of a table as it takes to tell, after a change, what is news.
type moment struct {
	actions  int
	player   string
	fighting bool
}

func (t *stored) moment() moment {
	turn := t.game.State().Turn
	return moment{actions: len(t.actions), player: t.players[turn.Hero], fighting: turn.Fight != nil}
}

// announce queues what the table's channel should hear of a change. Nobody is pinged for their own click.
func (t *stored) announce(ctx context.Context, a *community.Attempt, before moment) error {
	if t.ChannelID == "" {
		return nil
	}
	now, channel := t.moment(), outbox.ToChannel(t.ChannelID)
	if before.fighting && !now.fighting {
		if err := OutcomeMessage.Send(ctx, a.Tx, channel, FightEnd{t.ID, before.actions, now.actions}); err != nil {
			return err
		}
	}
	if slices.Contains([]string{"", before.player, a.Actor.ID}, now.player) {
		return nil
	}
	return TurnMessage.Send(ctx, a.Tx, channel, TurnCall{t.ID, now.player})
}

// Calling returns the table to which a player is called, or [outbox.ErrSkip] if the turn has moved on.
func (s *Service) Calling(ctx context.Context, communityID string, call TurnCall) (table Table, err error) {
	err = s.platform.Store.Read(ctx, func(tx *store.Tx) error {
		t, err := load(ctx, tx, communityID, call.TableID)
		if err != nil {
			return err
		}
		if t.moment().player != call.UserID {
			return outbox.ErrSkip
		}
		table = t.public()
		return nil
	})
	return table, err
}

// FightReport is how a fight ended.
type FightReport struct {
	Heading

	Hero   rules.Hero
	Foes   []rules.Foe
	Events []rules.Event
}

// Reporting returns a fight's end as it happened, however far the game has gone since.
func (s *Service) Reporting(ctx context.Context, communityID string, end FightEnd) (report FightReport, err error) {
	err = s.platform.Store.Read(ctx, func(tx *store.Tx) error {
		t, err := load(ctx, tx, communityID, end.TableID)
		if err != nil {
			return err
		}
		game, err := rules.Replay(rules.Setup{Seed: uint64(t.Seed), Position: t.Position}, t.actions[:end.Before])
		if err != nil {
			return err
		}
		before := game.State()
		report = FightReport{Heading: t.public().Heading, Hero: before.Turn.Hero, Foes: slices.Clone(before.Turn.Fight.Foes)}
		for _, action := range t.actions[end.Before:end.After] {
			if err := game.Apply(action); err != nil {
				return err
			}
		}
		report.Events = game.State().Log[len(before.Log):]
		return nil
	})
	return report, err
}
