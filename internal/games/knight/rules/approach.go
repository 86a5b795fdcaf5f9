package rules

import (
	"cmp"
	"slices"

	"muster/internal/platform/i18n"
)

// Approach is the cheapest way to attack a target from one hex.
type Approach struct {
	// From is the hex that the attack is launched from.
	From Hex
	// Walk holds the steps, an assault's own included. It is empty for a challenge from where the hero stands.
	Walk Walk
	// Challenge holds if the target is a rampager that the walk does not provoke, so that it must be challenged.
	Challenge bool
	// Wall holds if the target is attacked across a wall.
	Wall bool
	// Foes lists everybody who is fought, the target's own first.
	Foes []Foe
}

// Cost is the Move that the approach takes.
func (a Approach) Cost() int {
	return a.Walk.Cost()
}

// Toughest returns the target's most fortified enemy.
func (a Approach) Toughest() Foe {
	own := slices.DeleteFunc(slices.Clone(a.Foes), func(foe Foe) bool { return foe.At != a.Foes[0].At })
	return slices.MaxFunc(own, func(x, y Foe) int { return cmp.Compare(x.Fortification.Level(), y.Fortification.Level()) })
}

// DrawsOthers reports whether enemies from another hex than the target's must be fought too.
func (a Approach) DrawsOthers() bool {
	return a.Foes[len(a.Foes)-1].At != a.Foes[0].At
}

// Sum spells the cost out.
func (a Approach) Sum() i18n.Text {
	if len(a.Walk) == 0 {
		return i18n.M("knight.approach.in_place")
	}
	return a.Walk.Sum()
}

// Approaches compares the ways to attack the garrison, rampager, hero or Volkare on a hex with so much Move,
// the cheapest first. It refuses a hex with nobody to attack, and returns none for one out of reach.
func (p Position) Approaches(target Hex, move int) ([]Approach, error) {
	cell := p.Board.Cell(target)
	if cell == nil {
		return nil, invalid(string(offTheMap), "To", target)
	}
	if entry := p.arrival(p.At, cell); !cell.Rampaging() && !entry.Assault && !entry.OnHero {
		return nil, invalid("knight.approach.no_target", "At", target)
	}
	var approaches []Approach
	for _, place := range append([]Destination{{At: p.At, Free: &Route{}}}, p.Reach(move)...) {
		for _, route := range place.Routes() {
			approach, possible := p.approach(cell, place.At, route.Path)
			// Picking a fight on the way in is worth showing only where it saves Move.
			needless := route == place.Fight && place.Free != nil && place.Free.Cost <= route.Cost
			if possible && !needless && approach.Cost() <= move {
				approaches = append(approaches, approach)
			}
		}
	}
	slices.SortStableFunc(approaches, func(a, b Approach) int {
		return cmp.Or(
			cmp.Compare(a.Cost(), b.Cost()),
			cmp.Compare(a.Toughest().Fortification.Level(), b.Toughest().Fortification.Level()),
			cmp.Compare(len(a.Foes), len(b.Foes)),
		)
	})
	return approaches, nil
}

// approach follows a path to a hex and attacks from there. It reports false if the rules forbid that.
func (p Position) approach(target *Cell, from Hex, path []Hex) (Approach, bool) {
	if from.Distance(target.At) > 2 && p.By == "" {
		return Approach{}, false
	}
	if target.Rampaging() {
		return p.approachRampager(target.At, from, path)
	}
	walk, err := p.Walk(append(slices.Clone(path), target.At))
	if err != nil {
		return Approach{}, false
	}
	last := walk.Last()
	foes := p.Foes(last)
	if defender, attacked := p.Defender(last); attacked {
		foes = []Foe{defender}
	}
	return Approach{From: from, Walk: walk, Wall: last.Wall, Foes: foes}, true
}

func (p Position) approachRampager(target, from Hex, path []Hex) (Approach, bool) {
	there := p
	there.At = from
	foes, err := there.Challenge(target)
	if err != nil {
		return Approach{}, false
	}
	approach := Approach{From: from, Challenge: true, Wall: p.Board.WallBetween(from, target), Foes: foes}
	if len(path) == 0 {
		return approach, true
	}
	if approach.Walk, err = p.Walk(path); err != nil || p.By.IsAction() {
		return Approach{}, false
	}
	last := approach.Walk.Last()
	approach.Challenge = !slices.Contains(last.Provokes, target)
	approach.Foes = slices.Concat(foes, slices.DeleteFunc(p.Foes(last), func(foe Foe) bool { return foe.At == target }))
	return approach, true
}
