package rules

import (
	"cmp"

	"muster/internal/platform/i18n"
	"muster/internal/platform/refusal"
)

// Score is what the alliance won from one opponent, or from both.
type Score struct {
	Totals

	// Points is one for each tile, and the bonus for each Main Castle. It is blank while the tiles are.
	Points Figure
}

// Totals counts what the board shows of an opponent. They are blank until one of its tiles is cleared,
// since the board is optional.
func (b Board) Totals(template Template, side Side) Totals {
	var tiles, towers, mainCastles int
	for _, target := range b.Targets(template, side) {
		tiles += target.Cleared
		if target.State != Captured {
			continue
		}
		towers++
		if target.Tower == MainCastle {
			mainCastles++
		}
	}
	if tiles == 0 {
		return Totals{}
	}
	return Totals{Tiles: Count(tiles), Towers: Count(towers), MainCastles: Count(mainCastles)}
}

// Score works out the score against an opponent. A total that was typed overrules the board's.
func (b Board) Score(template Template, typed Result) Score {
	counted := b.Totals(template, typed.Side)
	score := Score{Totals: Totals{
		Tiles:       cmp.Or(typed.Tiles, counted.Tiles),
		Towers:      cmp.Or(typed.Towers, counted.Towers),
		MainCastles: cmp.Or(typed.MainCastles, counted.MainCastles),
	}}
	if score.Tiles.Known {
		score.Points = Count(score.Tiles.N + score.MainCastles.N*template.MainCastleBonus)
	}
	return score
}

// Plus adds two scores.
func (s Score) Plus(other Score) Score {
	return Score{
		Totals: Totals{Tiles: s.Tiles.Plus(other.Tiles), Towers: s.Towers.Plus(other.Towers), MainCastles: s.MainCastles.Plus(other.MainCastles)},
		Points: s.Points.Plus(other.Points),
	}
}

// Text sums the score up in a line.
func (s Score) Text() i18n.Text {
	switch {
	case s.Totals == Totals{}:
		return i18n.M("frontiers.score.none")
	case s.MainCastles.N > 0:
		return i18n.M("frontiers.score.with_main", "Points", s.Points.Text(), "Tiles", s.Tiles.Text(), "Towers", s.Towers.Text(), "Count", s.MainCastles.N)
	default:
		return i18n.M("frontiers.score.line", "Points", s.Points.Text(), "Tiles", s.Tiles.Text(), "Towers", s.Towers.Text())
	}
}

// ParseTotals reads totals as a leader typed them.
func ParseTotals(tiles, towers, mainCastles string) (totals Totals, err error) {
	var errs [3]error
	totals.Tiles, errs[0] = ParseFigure(tiles)
	totals.Towers, errs[1] = ParseFigure(towers)
	totals.MainCastles, errs[2] = ParseFigure(mainCastles)
	return totals, cmp.Or(errs[:]...)
}

// maxTypedTiles is far above any board, because the tiles of a tower are only a setting that may be wrong.
const maxTypedTiles = 9999

// Check refuses totals that cannot be true of one opponent.
func (t Totals) Check(template Template) error {
	switch {
	case t.Tiles.N > maxTypedTiles:
		return refusal.New(refusal.Invalid, "frontiers.result.many_tiles", "Most", maxTypedTiles)
	case t.Towers.N > len(template.Towers):
		return refusal.New(refusal.Invalid, "frontiers.result.many_towers", "Most", len(template.Towers))
	case t.MainCastles.N > 1:
		return refusal.New(refusal.Invalid, "frontiers.result.many_main_castles")
	case t.Towers.Known && t.Towers.N < t.MainCastles.N:
		return refusal.New(refusal.Invalid, "frontiers.result.main_is_a_tower")
	default:
		return nil
	}
}
