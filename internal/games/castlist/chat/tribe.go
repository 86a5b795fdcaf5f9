package chat

import (
	"context"

	"muster/internal/platform/discord/router"
	"muster/internal/platform/discord/ui"
)

func (c Chat) addTribe(ctx context.Context, in *router.Input) (router.Response, error) {
	tribe, err := c.game.AddTribe(ctx, in.Actor, in.String("role"))
	return router.Private(ui.Say(in.P.Md("castlist.tribe.added", "Tribe", tribeName(tribe)))), err
}

func (c Chat) setPace(ctx context.Context, in *router.Input) (router.Response, error) {
	seconds := in.Int("seconds")
	return router.Private(ui.Say(in.P.Md("castlist.pace.set", "Count", seconds))), c.game.SetPace(ctx, in.Actor, seconds)
}
