package chat

import (
	"context"

	"muster/internal/games/frontiers"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/discord/router"
	"muster/internal/platform/discord/ui"
	"muster/internal/platform/i18n"
)

const (
	clearTileRoute    router.Route = "wof.tile_clear"
	reopenTileRoute   router.Route = "wof.tile_reopen"
	tileAttackerRoute router.Route = "wof.tile_attacker"
	strengthFormRoute router.Route = "wof.tile_form"
	strengthRoute     router.Route = "wof.tile_strength"
)

// clearTile moves on to the tile that is next.
func (c *Chat) clearTile(ctx context.Context, in *router.Input) (router.Response, error) {
	screen := tileScreenOf(in)
	news, err := c.wof.ClearTile(ctx, in.Actor, screen.TileMark)
	screen.Spot.Number = 0
	return c.markedTile(ctx, in, screen, news, err)
}

func (c *Chat) reopenTile(ctx context.Context, in *router.Input) (router.Response, error) {
	screen := tileScreenOf(in)
	news, err := c.wof.ReopenTile(ctx, in.Actor, screen.TileMark)
	return c.markedTile(ctx, in, screen, news, err)
}

func (c *Chat) pickAttacker(ctx context.Context, in *router.Input) (router.Response, error) {
	screen, playerID := tileScreenOf(in), in.Value()
	if playerID == nobody {
		playerID = ""
	}
	news, err := c.wof.NoteTile(ctx, in.Actor, screen.TileMark, frontiers.TileNote{AttackerID: &playerID})
	return c.markedTile(ctx, in, screen, news, err)
}

func (c *Chat) showStrengthForm(ctx context.Context, in *router.Input) (router.Response, error) {
	p, screen := in.P, tileScreenOf(in)
	round, err := c.wof.Round(ctx, in.Actor, screen.RoundRef)
	if err != nil {
		return router.Response{}, err
	}
	tile := round.Board[screen.Spot]
	screen.Seen = tile.Version
	return router.Open(ui.NewModal(screen.id(strengthRoute), p.T("frontiers.board.tile_of", "Tower", screen.Spot.Tower, "Tile", screen.Spot.Number),
		ui.OptionalField(p.T("frontiers.board.strength"), p.T("frontiers.board.strength_hint"), ui.TextInput("strength", tile.Strength, "", rules.MaxStrength)),
	)), in.Actor.Check(frontiers.MarkBoard, round.Commanded(in.Actor))
}

func (c *Chat) noteStrength(ctx context.Context, in *router.Input) (router.Response, error) {
	screen := tileScreenOf(in)
	news, err := c.wof.NoteTile(ctx, in.Actor, screen.TileMark, frontiers.TileNote{Strength: new(in.String("strength"))})
	return c.markedTile(ctx, in, screen, news, err)
}

func (c *Chat) markedTile(ctx context.Context, in *router.Input, screen tileScreen, news i18n.Text, err error) (router.Response, error) {
	if err != nil {
		return router.Response{}, err
	}
	return c.tile(ctx, in, screen, done(in.P.MdText(news)))
}
