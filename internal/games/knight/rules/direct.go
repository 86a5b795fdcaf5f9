package rules

import (
	"slices"

	"muster/internal/platform/i18n"
)

// DirectMove is an effect that carries a hero to a hex in one piece. It pays for neither terrain nor walls,
// and provokes nobody. To ask for one, set [Position.By].
type DirectMove string

// The direct moves.
const (
	Flight                DirectMove = "flight"
	WingsOfWind           DirectMove = "wings_of_wind"
	UndergroundTravel     DirectMove = "underground_travel"
	UndergroundAttack     DirectMove = "underground_attack"
	TemporalPortal        DirectMove = "temporal_portal"
	TemporalPortalPowered DirectMove = "temporal_portal_powered"
	DruidicStaff          DirectMove = "druidic_staff"
)

// DirectMoves lists every direct move.
var DirectMoves = []DirectMove{
	Flight, WingsOfWind, UndergroundTravel, UndergroundAttack, TemporalPortal, TemporalPortalPowered, DruidicStaff,
}

// directRule is how far a direct move goes. Each hop lands on a revealed hex.
type directRule struct {
	// costs holds the Move that one hop takes, then two, and so on up to the most that are allowed.
	costs []int
	// long holds if a hop always spans two hexes, and bends if it does under Space Bending.
	long, bends bool
	underground bool
}

var directRules = map[DirectMove]directRule{
	Flight:                {costs: []int{0, 2}, bends: true},
	WingsOfWind:           {costs: []int{1, 2, 3, 4, 5}, bends: true},
	UndergroundTravel:     {costs: []int{0, 0, 0}, bends: true, underground: true},
	UndergroundAttack:     {costs: []int{0, 0, 0}, bends: true, underground: true},
	TemporalPortal:        {costs: []int{0}},
	TemporalPortalPowered: {costs: []int{0}, long: true},
	DruidicStaff:          {costs: []int{0, 0}},
}

// ParseDirectMove reads the id of a direct move. An empty text stands for moving on foot.
func ParseDirectMove(text string) (DirectMove, error) {
	if text != "" && !slices.Contains(DirectMoves, DirectMove(text)) {
		return "", invalid("knight.direct.unknown", "Text", text, "Known", asStrings(DirectMoves))
	}
	return DirectMove(text), nil
}

// Name is what players call the move.
func (m DirectMove) Name() i18n.Text {
	return i18n.M("knight.direct.name." + string(m))
}

// Rule says in a sentence what the move does.
func (m DirectMove) Rule() i18n.Text {
	return i18n.M("knight.direct.rule." + string(m))
}

// OncePerRound reports whether a hero must wait for the next round to use the move again.
func (m DirectMove) OncePerRound() bool {
	return m == Flight
}

// IsAction reports whether the move is the turn's action, so that no move or fight follows it.
func (m DirectMove) IsAction() bool {
	return m == TemporalPortal || m == TemporalPortalPowered
}

// hopCosts gives the Move that the direct move takes to each hex in its range, whether or not it may end there.
func (p Position) hopCosts() map[Hex]int {
	rule := directRules[p.By]
	offsets := offsetsWithin(rule.long || rule.bends && p.under(SpaceBending))
	costs, frontier := map[Hex]int{}, []Hex{p.At}
	for _, cost := range rule.costs {
		var next []Hex
		for _, from := range frontier {
			for _, offset := range offsets {
				at := from.Add(offset)
				cell := p.Board.Cell(at)
				if _, seen := costs[at]; seen || at == p.At || cell == nil || rule.underground && cell.Terrain.wet() {
					continue
				}
				costs[at], next = cost, append(next, at)
			}
		}
		frontier = next
	}
	return costs
}

// land holds the rule of where a direct move may end.
func (p Position) land(to *Cell, costs map[Hex]int) (Step, obstacle) {
	step := p.arrival(p.At, to)
	cost, inRange := costs[to.At]
	step.By, step.TerrainCost = p.By, cost
	switch {
	case directRules[p.By].underground && to.Terrain.wet():
		return step, "knight.direct.wet"
	case !inRange:
		return step, "knight.direct.too_far"
	case p.priceOf(to).barred == forbiddenTerrain:
		return step, forbiddenTerrain
	case p.By != UndergroundAttack && !p.Safe(to.At):
		return step, "knight.direct.unsafe"
	case p.By != UndergroundAttack:
		return step, ""
	case to.Rampaging():
		return step, rampagerInTheWay
	case !step.Assault && !step.OnHero:
		return step, "knight.direct.no_target"
	}
	step.Assault = true
	return step, ""
}

// landings lists where the direct move may end for so much Move.
func (p Position) landings(move int) []Destination {
	found, costs := []Destination{}, p.hopCosts()
	for i := range p.Board.Cells {
		step, obstacle := p.land(&p.Board.Cells[i], costs)
		if obstacle != "" || step.Cost() > move {
			continue
		}
		route := &Route{Cost: step.Cost(), Path: []Hex{step.To}}
		if step.Fights() {
			found = append(found, Destination{At: step.To, Fight: route})
		} else {
			found = append(found, Destination{At: step.To, Free: route})
		}
	}
	return found
}
