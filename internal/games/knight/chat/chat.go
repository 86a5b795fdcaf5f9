// Package chat is the Mage Knight table on Discord: /knight, its launcher in /menu, the board and its news
// in a channel, and each player's private controls.
package chat

import (
	"context"

	"muster/internal/games/knight"
	"muster/internal/games/knight/rules"
	"muster/internal/platform/discord/router"
	"muster/internal/platform/discord/ui"
	"muster/internal/platform/i18n"
	"muster/internal/platform/menu"
)

const (
	colour = 0x7B3FB8
	// listedTables is as many as the launcher has room for.
	listedTables = 8
	wallsMap     = "walls"

	openRoute router.Route = "knight.open"
	joinRoute router.Route = "knight.join"
	turnRoute router.Route = "knight.turn"
)

// The routes of a [screen]'s components.
const (
	previewRoute     router.Route = "knight.preview"
	bystandersRoute  router.Route = "knight.bystanders"
	commitRoute      router.Route = "knight.commit"
	exploreRoute     router.Route = "knight.explore"
	askOutcomeRoute  router.Route = "knight.ask_outcome"
	outcomeRoute     router.Route = "knight.outcome"
	endTurnRoute     router.Route = "knight.end_turn"
	askEndRoundRoute router.Route = "knight.ask_end_round"
	endRoundRoute    router.Route = "knight.end_round"
	askSkipRoute     router.Route = "knight.ask_skip"
	skipRoute        router.Route = "knight.skip"
	undoRoute        router.Route = "knight.undo"
	askTileRoute     router.Route = "knight.ask_tile"
)

// Chat answers the game's commands and buttons.
type Chat struct {
	tables *knight.Service
}

// New returns the Discord side of these tables.
func New(tables *knight.Service) Chat {
	return Chat{tables: tables}
}

// Commands returns /knight.
func (c Chat) Commands() []router.Command {
	maps := []router.Choice{
		{Name: i18n.M("knight.open.dealt"), Value: "dealt"},
		{Name: i18n.M("knight.open.walls"), Value: wallsMap},
	}
	return []router.Command{
		{Path: "knight new", Handle: c.open, Options: []router.Option{{Name: "map", Type: router.String, Choices: maps}}},
		{Path: "knight board", Handle: c.postBoard},
		{Path: "knight play", Handle: c.playHere},
	}
}

// Components returns the routes of the game's buttons.
func (c Chat) Components() router.Components {
	return router.Components{
		openRoute:        c.open,
		joinRoute:        c.join,
		turnRoute:        c.turn,
		previewRoute:     c.on(preview),
		bystandersRoute:  c.on(addBystanders),
		commitRoute:      c.on(c.commit),
		exploreRoute:     c.on(c.explore),
		askOutcomeRoute:  c.on(askOutcome),
		outcomeRoute:     c.on(c.enterOutcome),
		endTurnRoute:     c.on(c.plain(rules.EndTurn)),
		askEndRoundRoute: c.on(askEndRound),
		endRoundRoute:    c.on(c.plain(rules.EndRound)),
		askSkipRoute:     c.on(askSkip),
		skipRoute:        c.on(c.skip),
		undoRoute:        c.on(c.undo),
		askTileRoute:     c.on(askTile),
	}
}

// Launch answers the game's button in /menu with the latest tables.
func (c Chat) Launch(ctx context.Context, in *router.Input) (router.Response, error) {
	tables, err := c.tables.Tables(ctx, in.Actor, listedTables)
	if err != nil {
		return router.Response{}, err
	}
	parts := []ui.Component{
		ui.Text("## "+in.P.Md("knight.title"), in.P.Md("knight.about")),
		ui.If(len(tables) == 0, ui.Text(in.P.Md("knight.chat.no_tables"))),
	}
	for _, table := range tables {
		title := "**" + in.P.MdText(table.Title()) + "**"
		if table.ChannelID != "" {
			title += " · " + ui.ChannelLink(table.ChannelID)
		}
		played := in.P.Md("knight.list.played", "Count", len(table.Heroes), "When", ui.Timestamp(table.Played, ui.Relative))
		parts = append(parts, ui.Section(playButton(in.P, table.ID), title, "-# "+played))
	}
	parts = append(parts, ui.Divider(), ui.Row(
		ui.Button(openRoute.ID(), in.P.T("knight.chat.open_here")).Primary(),
		menu.WebButton(in.P.T("knight.chat.all_tables"), knight.ID),
		menu.BackButton(in.P),
	))
	return router.Replace(card(parts...)), nil
}

func (c Chat) open(ctx context.Context, in *router.Input) (router.Response, error) {
	opening := knight.Opening{ChannelID: in.ChannelID}
	if in.String("map") == wallsMap {
		opening.Position = knight.WallsPosition
	}
	id, err := c.tables.Open(ctx, in.Actor, opening)
	return seated(in.P, id, in.P.Md("knight.chat.opened")), err
}

func (c Chat) join(ctx context.Context, in *router.Input) (router.Response, error) {
	hero, err := c.tables.Join(ctx, in.Actor, in.Arg(0), "")
	return seated(in.P, in.Arg(0), in.P.Md("knight.join.done", "Hero", hero)), err
}

func (c Chat) postBoard(ctx context.Context, in *router.Input) (router.Response, error) {
	return router.Private(ui.Say(in.P.Md("knight.chat.posted"))), c.tables.PostBoard(ctx, in.Actor, in.ChannelID)
}

func (c Chat) playHere(ctx context.Context, in *router.Input) (router.Response, error) {
	id, err := c.tables.NewestIn(ctx, in.Actor, in.ChannelID)
	if err != nil {
		return router.Response{}, err
	}
	return c.show(ctx, in, id, "")
}

// seated tells a player that they have a seat, and where to play.
func seated(p ui.Printer, tableID string, news ui.Markup) router.Response {
	return router.Replace(card(ui.Text(news, p.Md("knight.chat.where_to_play")), ui.Row(playButton(p, tableID), webButton(p, tableID))))
}

func playButton(p ui.Printer, tableID string) ui.Component {
	return ui.Button(turnRoute.ID(tableID), p.T("knight.chat.play")).Primary()
}

func joinButton(p ui.Printer, table knight.Table) ui.Component {
	return ui.Button(joinRoute.ID(table.ID), p.T("knight.join.button")).DisabledIf(table.Closed || len(table.FreeHeroes()) == 0)
}

func webButton(p ui.Printer, tableID string) ui.Component {
	return menu.WebButton(p.T("knight.chat.web"), knight.ID, "tables", tableID)
}
