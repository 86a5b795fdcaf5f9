package chat

import (
	"context"

	"muster/internal/games/knight"
	"muster/internal/games/knight/board"
	"muster/internal/games/knight/rules"
	"muster/internal/platform/discord/router"
	"muster/internal/platform/discord/ui"
	"muster/internal/platform/refusal"
)

// screen is a table as one player sees it in a private reply.
// Its components' ids start with the table's id, the version that was on show, and its direct move.
type screen struct {
	knight.Table

	p ui.Printer
	// by is the direct move that the player is weighing. It is empty on foot.
	by rules.DirectMove
}

// Position is the hero in play's, for the way of moving that is on show.
func (s screen) Position() rules.Position {
	position := s.Table.Position()
	position.By = s.by
	return position
}

// firstArg is where a component's own arguments begin.
const firstArg = 3

func (s screen) id(route router.Route, args ...any) string {
	return route.ID(append([]any{s.ID, s.Version, s.by}, args...)...)
}

func (c Chat) screen(ctx context.Context, in *router.Input, tableID string) (screen, error) {
	table, err := c.tables.Table(ctx, in.Actor, tableID)
	return screen{Table: table, p: in.P}, err
}

// step answers a component of a screen.
type step func(context.Context, *router.Input, screen) (router.Response, error)

// on runs a step on the table that its component names. If the step is refused and the table has changed
// since the component was drawn, the player is shown the table afresh, which is the way on.
func (c Chat) on(next step) router.Handler {
	return func(ctx context.Context, in *router.Input) (router.Response, error) {
		s, err := c.screen(ctx, in, in.Arg(0))
		if err != nil {
			return router.Response{}, err
		}
		if s.by, err = rules.ParseDirectMove(in.Arg(2)); err != nil {
			return router.Response{}, err
		}
		response, err := next(ctx, in, s)
		if _, refused := refusal.From(err); refused && s.Version != seen(in) {
			return c.show(ctx, in, s.ID, "⚠️ "+in.P.Md("knight.chat.stale"))
		}
		return response, err
	}
}

// seen is the version of the table on which the player made their choice.
func seen(in *router.Input) int64 { return int64(in.IntArg(1)) }

// play makes the hero in play act, and shows what can be done next.
func (c Chat) play(ctx context.Context, in *router.Input, s screen, action rules.Action) (router.Response, error) {
	action.Hero = s.Turn.Hero
	if err := c.tables.Play(ctx, in.Actor, s.ID, seen(in), action); err != nil {
		return router.Response{}, err
	}
	return c.show(ctx, in, s.ID, "")
}

// plain returns the step for an action that needs no details.
func (c Chat) plain(kind rules.ActionKind) step {
	return func(ctx context.Context, in *router.Input, s screen) (router.Response, error) {
		return c.play(ctx, in, s, rules.Action{Kind: kind})
	}
}

func (s screen) backButton() ui.Component {
	return ui.Button(turnRoute.ID(s.ID), s.p.T("knight.chat.back"))
}

// pictured returns a card with a close-up of the map between its heading and the rest.
func (s screen) pictured(heading ui.Component, guide board.Guide, rest ...ui.Component) (ui.Message, error) {
	image, err := board.Closeup(s.State, guide)
	if err != nil {
		return ui.Message{}, err
	}
	file := ui.File{Name: "closeup.png", Data: image}
	picture := ui.Picture(file, s.p.T("knight.chat.closeup", "Hero", s.Turn.Hero, "At", s.Position().At))
	message := card(append([]ui.Component{heading, picture}, rest...)...)
	message.Files = []ui.File{file}
	return message, nil
}

func card(parts ...ui.Component) ui.Message {
	return ui.NewMessage(ui.Card(colour, parts...))
}
