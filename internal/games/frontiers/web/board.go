package web

import (
	"context"
	"strconv"

	"muster/internal/games/frontiers"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/site"
	"muster/internal/platform/site/ui"
)

var targetTones = map[rules.TargetState]ui.Tone{rules.Distant: ui.Neutral, rules.Adjacent: ui.Accent, rules.Captured: ui.Good}

var targetIcons = map[rules.TargetState]string{rules.Distant: "lock", rules.Adjacent: "swords", rules.Captured: "flag"}

var tileTones = map[rules.TileState]ui.Tone{rules.TileCleared: ui.Good, rules.TileNext: ui.Accent, rules.TileHidden: ui.Neutral}

func (w pages) board(ctx context.Context, r *site.Request) (site.Response, error) {
	v, err := w.viewRound(ctx, r)
	if err != nil {
		return nil, err
	}
	return v.page(r, "board", boardBody(v)), nil
}

func (w pages) target(ctx context.Context, r *site.Request) (site.Response, error) {
	v, err := w.viewRound(ctx, r)
	if err != nil {
		return nil, err
	}
	target, _, err := v.Board.Find(v.Template, rules.Spot{Side: rules.Side(r.Path("side")), Tower: rules.Tower(r.Path("tower")), Number: 1})
	if err != nil {
		return nil, err
	}
	return v.page(r, "board", targetBody(v, target)), nil
}

func (w pages) noteTile(ctx context.Context, r *site.Request) (site.Response, error) {
	note := frontiers.TileNote{Strength: new(r.Value("strength"))}
	if len(r.Values("attacker")) > 0 {
		note.AttackerID = new(r.Value("attacker"))
	}
	news, err := w.wof.NoteTile(ctx, r.Actor, tileMarkOf(r), note)
	return site.Redirect{Toast: news}, err
}

func (w pages) clearTile(ctx context.Context, r *site.Request) (site.Response, error) {
	news, err := w.wof.ClearTile(ctx, r.Actor, tileMarkOf(r))
	return site.Redirect{Toast: news}, err
}

func (w pages) reopenTile(ctx context.Context, r *site.Request) (site.Response, error) {
	news, err := w.wof.ReopenTile(ctx, r.Actor, tileMarkOf(r))
	return site.Redirect{Toast: news}, err
}

// tileMarkOf reads a form that [tileForm] wrote.
func tileMarkOf(r *site.Request) frontiers.TileMark {
	number, _ := strconv.Atoi(r.Path("tile"))
	spot := rules.Spot{Side: rules.Side(r.Path("side")), Tower: rules.Tower(r.Path("tower")), Number: number}
	return frontiers.TileMark{TileRef: frontiers.TileRef{RoundRef: roundOf(r), Spot: spot}, Seen: r.Version(), Anyway: r.Value("anyway") == "true"}
}

func (v roundView) targetPath(ctx context.Context, target rules.Target, more ...string) string {
	segments := []string{"rounds", strconv.Itoa(int(v.Number)), "board", string(target.Side), string(target.Tower)}
	return tournamentPath(ctx, v.Tournament.ID, append(segments, more...)...)
}

// tileID is the id of one of a tile's elements.
func tileID(element string, tile rules.Tile) string {
	return element + "-" + string(tile.Side) + "-" + string(tile.Tower) + strconv.Itoa(tile.Number)
}

// attackerChoices lists those who can be sent against a tile. It is empty if nobody can.
// The present attacker stays on it, so that saving a strength never takes them off.
func (v roundView) attackerChoices(tile rules.Tile) frontiers.Entries {
	if tile.Cleared() {
		return nil
	}
	ready := v.ReadyAttackers()
	if present, err := v.Entries.Find(tile.AttackerID); err == nil && !v.CanAttack(present) {
		ready = append(ready, present)
	}
	return ready
}
