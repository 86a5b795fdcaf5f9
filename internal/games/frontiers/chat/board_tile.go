package chat

import (
	"context"
	"slices"
	"strconv"

	"muster/internal/games/frontiers"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/discord/router"
	"muster/internal/platform/discord/ui"
)

const (
	pickTargetRoute router.Route = "wof.target"
	pickTileRoute   router.Route = "wof.tile_pick"
	tileRoute       router.Route = "wof.tile"

	// maxTileLines is how many tiles a message can list, with the longest notes.
	maxTileLines = 12
	// nobody is the option that takes a tile's attacker off. It leaves one place fewer in a page of attackers.
	nobody           = "-"
	attackersPerPage = ui.MaxOptions - 1
)

// The arguments of a component on a tower's screen.
const (
	argSide = argOwn + iota
	argTarget
	argTile
	argTileVersion
	argAnyway
	argAttackerPage
)

var tileEmoji = map[rules.TileState]string{rules.TileCleared: "✅", rules.TileNext: "🎯", rules.TileHidden: "▫️"}

// tileScreen is one of an opponent's towers, with one tile chosen.
type tileScreen struct {
	// TileMark's tile number may be 0, for whichever tile is next.
	frontiers.TileMark

	// page is the page of attackers.
	page int
}

func tileScreenOf(in *router.Input) tileScreen {
	spot := rules.Spot{Side: rules.Side(in.Arg(argSide)), Tower: rules.Tower(in.Arg(argTarget)), Number: in.IntArg(argTile)}
	return tileScreen{page: max(0, in.IntArg(argAttackerPage)), TileMark: frontiers.TileMark{
		TileRef: frontiers.TileRef{RoundRef: roundOf(in), Spot: spot}, Seen: int64(in.IntArg(argTileVersion)), Anyway: in.Arg(argAnyway) == "true",
	}}
}

func (s tileScreen) id(route router.Route) string {
	return roundID(route, s.RoundRef, "", s.Spot.Side, s.Spot.Tower, s.Spot.Number, s.Seen, s.Anyway, s.page)
}

func (c *Chat) pickTarget(ctx context.Context, in *router.Input) (router.Response, error) {
	screen := tileScreenOf(in)
	screen.Spot.Tower = rules.Tower(in.Value())
	return c.tile(ctx, in, screen, "")
}

func (c *Chat) pickTile(ctx context.Context, in *router.Input) (router.Response, error) {
	screen := tileScreenOf(in)
	screen.Spot.Number, _ = strconv.Atoi(in.Value())
	return c.tile(ctx, in, screen, "")
}

func (c *Chat) showTile(ctx context.Context, in *router.Input) (router.Response, error) {
	return c.tile(ctx, in, tileScreenOf(in), "")
}

// tile shows the screen under a headline that may be empty. The chosen tile is settled at the first drawing,
// so another leader's mark never moves this one's buttons on to another tile.
func (c *Chat) tile(ctx context.Context, in *router.Input, screen tileScreen, headline ui.Markup) (router.Response, error) {
	return c.following(ctx, in, func(in *router.Input, round frontiers.Round) (ui.Message, error) {
		spot := screen.Spot
		spot.Number = max(spot.Number, 1)
		target, tile, err := round.Board.Find(round.Template, spot)
		if err != nil {
			return ui.Message{}, err
		}
		if screen.Spot.Number == 0 {
			tile = target.Front()
		}
		screen.Spot, screen.Seen = tile.Spot, tile.Version
		parts := []ui.Component{targetText(in.P, round, target, tile)}
		if round.MayMarkBoard(in.Actor) {
			parts = append(parts, screen.controls(in.P, round, target, tile)...)
		}
		return ui.NewMessage(ui.Text(headline), ui.Card(colour, append(parts, ui.Row(boardButton(in.P, round.Ref())))...)), nil
	})
}

func targetText(p ui.Printer, round frontiers.Round, target rules.Target, chosen rules.Tile) ui.Component {
	lines := []ui.Markup{
		heading(ui.Join(" · ", p.MdText(target.Tower.Name()), p.MdText(round.Result(target.Side).Title()))),
		ui.Join(" · ", p.MdText(target.State.Label()), p.MdText(target.Tally())),
	}
	for _, tile := range tilesAround(target, chosen, maxTileLines) {
		state := target.StateOf(tile)
		line := ui.Join(" · ", ui.Markup(tileEmoji[state])+" "+p.Md("frontiers.board.tile", "Tile", tile.Number), p.MdText(state.Label()))
		if state == rules.TileNext || tile.Noted() {
			line = ui.Join(" · ", line, p.MdText(round.TileNotes(tile)))
		}
		lines = append(lines, line)
	}
	return ui.Text(lines...)
}

// tilesAround returns as many of a tower's tiles as there is room for, with the chosen one among them.
func tilesAround(target rules.Target, chosen rules.Tile, room int) []rules.Tile {
	first := max(0, min(chosen.Number-1-room/2, len(target.Tiles)-room))
	return target.Tiles[first:min(first+room, len(target.Tiles))]
}

func (s tileScreen) controls(p ui.Printer, round frontiers.Round, target rules.Target, tile rules.Tile) []ui.Component {
	if target.AsksFirst() && !s.Anyway {
		s.Anyway = true
		return []ui.Component{ui.Section(ui.Button(s.id(tileRoute), p.T("frontiers.board.anyway")).Danger(), "⚠️ "+p.MdText(target.Question()))}
	}
	var tiles []ui.Option
	for _, other := range tilesAround(target, tile, ui.MaxOptions) {
		tiles = append(tiles, ui.Option{
			Label: p.T("frontiers.board.tile", "Tile", other.Number), Value: strconv.Itoa(other.Number),
			Emoji: ui.EmojiOf(tileEmoji[target.StateOf(other)]), Default: other.Number == tile.Number,
		})
	}
	choose, toggle := ui.Row(ui.Select(s.id(pickTileRoute), "", tiles...)), p.Print(target.ToggleLabel(tile))
	note := ui.Button(s.id(strengthFormRoute), p.T("frontiers.board.note_strength"))
	if tile.Cleared() {
		// Reopen does not take the place of Clear, where a finger may be on its way.
		return []ui.Component{choose, ui.Row(note, ui.Button(s.id(reopenTileRoute), toggle).Danger())}
	}
	picker, more := s.attackerPicker(p, round.ReadyAttackers(), tile)
	return []ui.Component{choose, ui.Row(ui.Button(s.id(clearTileRoute), toggle).Success(), note, more), ui.Row(picker)}
}

// attackerPicker returns a page of attackers, and the button that turns it.
func (s tileScreen) attackerPicker(p ui.Printer, attackers frontiers.Entries, tile rules.Tile) (picker, more ui.Component) {
	pages := slices.Collect(slices.Chunk(attackers, attackersPerPage))
	if len(pages) == 0 {
		return picker, more
	}
	var options []ui.Option
	if tile.AttackerID != "" {
		options = append(options, ui.Option{Label: p.T("frontiers.board.nobody"), Value: nobody})
	}
	for _, entry := range pages[s.page%len(pages)] {
		options = append(options, ui.Option{Label: entry.Player.Name, Value: entry.Player.ID, Description: p.Print(entry.Slot.Name())})
	}
	next := s
	next.page = (s.page + 1) % len(pages)
	return ui.Select(s.id(tileAttackerRoute), p.T("frontiers.board.pick_attacker", "Tile", tile.Number), options...),
		ui.If(len(pages) > 1, ui.Button(next.id(tileRoute), p.T("frontiers.board.more_attackers")))
}
