package web

import (
	"context"

	"muster/internal/games/frontiers"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/refusal"
	"muster/internal/platform/site"
)

// playerAction does something for one player.
type playerAction func(context.Context, *site.Request, frontiers.Who) (frontiers.Outcome, error)

// forPlayer reads who an action is for: an officer's form or drag names an "item", and a player's own form a "castle".
func (w pages) forPlayer(act playerAction) site.Handler {
	return func(ctx context.Context, r *site.Request) (site.Response, error) {
		who := frontiers.Mine(r.Value("castle"))
		if id := r.Value("item"); id != "" {
			who = frontiers.Player(id).Seen(r.Version())
		} else if err := w.wof.Subscribe(ctx, r.Actor); err != nil {
			return nil, err
		}
		outcome, err := act(ctx, r, who)
		if err != nil {
			return nil, err
		}
		if outcome.Ambiguous() {
			return nil, refusal.New(refusal.Conflict, "frontiers.castle.which")
		}
		return site.Redirect{Toast: outcome.News}, nil
	}
}

func (w pages) answer(ctx context.Context, r *site.Request, who frontiers.Who) (frontiers.Outcome, error) {
	return w.wof.Answer(ctx, r.Actor, roundOf(r), who, frontiers.RSVP{Answer: rules.Answer(r.Value("answer"))})
}

func (w pages) confirm(ctx context.Context, r *site.Request, who frontiers.Who) (frontiers.Outcome, error) {
	return w.wof.Confirm(ctx, r.Actor, roundOf(r), who, rules.Tower(r.Value("tower")))
}

func (w pages) unconfirm(ctx context.Context, r *site.Request, who frontiers.Who) (frontiers.Outcome, error) {
	return w.wof.Unconfirm(ctx, r.Actor, roundOf(r), who)
}

func (w pages) pickSlot(ctx context.Context, r *site.Request, who frontiers.Who) (frontiers.Outcome, error) {
	return w.wof.PickSlot(ctx, r.Actor, roundOf(r), who, rules.Slot(r.Value("to")))
}

func (w pages) markAttacked(ctx context.Context, r *site.Request, who frontiers.Who) (frontiers.Outcome, error) {
	return w.wof.MarkAttacked(ctx, r.Actor, roundOf(r), who, r.Value("attacked") == "true")
}
