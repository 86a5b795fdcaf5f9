package web

import (
	"math"
	"strconv"

	"muster/internal/games/knight/rules"
)

// compare lists the ways to attack the picked hex, if anybody is there. Where the hex can be entered,
// the way with this number takes the place of the cheapest.
func (v *tableView) compare(way string) error {
	p := v.picked
	if p == nil || !v.Moving() {
		return nil
	}
	p.approaches, _ = v.position.Approaches(p.at, math.MaxInt) // A hex with nobody to attack has none.
	if chosen := numbered(p.approaches, way); chosen != nil && p.walk != nil {
		if err := p.route(v.position, rules.Destination{At: p.at, Fight: &rules.Route{Path: chosen.Walk.Path()}}, true); err != nil {
			return err
		}
		p.approach, v.chart.walk, v.chart.foes = chosen, p.walk, p.foes
	}
	return nil
}

// approachLink leads to the ruling on a way. A rampager is attacked from beside it, so that way is a move there.
func (v tableView) approachLink(way int) string {
	switch walk := v.picked.approaches[way].Walk; {
	case len(walk) == 0 || walk.Last().To == v.picked.at:
		return v.link(v.picked.at) + "&way=" + strconv.Itoa(way)
	case walk.Last().Fights():
		return v.link(walk.Last().To) + "&fight=1"
	default:
		return v.link(walk.Last().To)
	}
}

// numbered returns the way that an address names, the first if it names none of them, or nil if there are none.
func numbered(ways []rules.Approach, number string) *rules.Approach {
	if len(ways) == 0 {
		return nil
	}
	if i, err := strconv.Atoi(number); err == nil && i >= 0 && i < len(ways) {
		return &ways[i]
	}
	return &ways[0]
}
