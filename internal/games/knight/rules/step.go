package rules

import (
	"slices"

	"muster/internal/platform/i18n"
)

// wallCost is the Move that crossing a wall takes, on top of the terrain's.
const wallCost = 1

// Position is the map as it stands for one hero.
type Position struct {
	Board *Board
	Time  Time
	// Hero is who moves. A keep that another hero owns must be assaulted.
	Hero Hero
	At   Hex
	// Others lists where the other heroes stand.
	Others []Hex
}

// Step is the ruling on a move to a neighbouring hex.
type Step struct {
	From, To Hex
	Terrain  Terrain
	// TerrainCost is kept apart from the wall's, which no discount touches.
	TerrainCost int
	Wall        bool
	Assault     bool
	// Provokes lists the rampagers that attack, two at most.
	Provokes []Hex
}

// Cost is the Move that the step takes.
func (s Step) Cost() int {
	if s.Wall {
		return s.TerrainCost + wallCost
	}
	return s.TerrainCost
}

// Fights reports whether the step starts a fight, which ends the hero's movement.
func (s Step) Fights() bool {
	return s.Assault || len(s.Provokes) > 0
}

// obstacle is why a step is illegal. It is the key of the reason, so that the planner can pass over
// illegal steps without making an error of each.
type obstacle string

const closedTerrain obstacle = "knight.step.closed"

// judge holds the whole rule of a step, from a hex of the map across one of its edges.
func (p Position) judge(from *Cell, d Direction) (Step, obstacle) {
	to := p.Board.across(from, d)
	if to == nil {
		return Step{}, "knight.step.off_map"
	}
	cost, open := to.Terrain.Cost(p.Time)
	step := Step{From: from.At, To: to.At, Terrain: to.Terrain, TerrainCost: cost, Wall: from.Walls.Has(d)}
	switch {
	case to.Rampaging():
		return step, "knight.step.rampager"
	case !open:
		return step, closedTerrain
	}
	step.Assault = to.Hostile || to.Site == Keep && to.Owner != "" && to.Owner != p.Hero
	// Two hexes touch both ends of a step. Only a wall between one of them and the end holds its rampager back.
	for _, side := range [...]Direction{d.Turn(2), d.Turn(4)} {
		if flank := p.Board.across(to, side); flank.Rampaging() && !to.Walls.Has(side) {
			step.Provokes = append(step.Provokes, flank.At)
		}
	}
	if step.Fights() && p.Crowded(to.At) {
		return step, "knight.step.onto_hero"
	}
	return step, ""
}

// Crowded reports whether another hero keeps this one from stopping on a hex of the map.
func (p Position) Crowded(at Hex) bool {
	return slices.Contains(p.Others, at) && !p.Board.Cell(at).roomForAll()
}

// Step rules on the hero's move to a neighbouring hex. It refuses an illegal one, and names the rule.
func (p Position) Step(to Hex) (Step, error) {
	d, touching := p.At.DirectionTo(to)
	if !touching {
		return Step{}, invalid("knight.step.not_adjacent", "From", p.At, "To", to)
	}
	switch step, obstacle := p.judge(p.Board.Cell(p.At), d); obstacle {
	case "":
		return step, nil
	case closedTerrain:
		return Step{}, invalid(string(obstacle), "To", to, "Terrain", step.Terrain.Name())
	default:
		return Step{}, invalid(string(obstacle), "To", to)
	}
}

// Walk is a run of steps, at least one, of which only the last may start a fight.
type Walk []Step

// Walk rules on entering each hex of a path in turn.
func (p Position) Walk(path []Hex) (Walk, error) {
	if len(path) == 0 {
		return nil, invalid("knight.step.nowhere")
	}
	walk := make(Walk, 0, len(path))
	for _, to := range path {
		if len(walk) > 0 && walk.Last().Fights() {
			return nil, invalid("knight.step.after_fight", "At", p.At)
		}
		step, err := p.Step(to)
		if err != nil {
			return nil, err
		}
		walk, p.At = append(walk, step), to
	}
	return walk, nil
}

// Last returns the step that ends the walk.
func (w Walk) Last() Step {
	return w[len(w)-1]
}

// Cost is the Move that the whole walk takes.
func (w Walk) Cost() int {
	total := 0
	for _, step := range w {
		total += step.Cost()
	}
	return total
}

// Sum spells the cost out: "plains 2 + wall 1".
func (w Walk) Sum() i18n.Text {
	var terms []i18n.Text
	for _, step := range w {
		terms = append(terms, i18n.M("knight.sum.terrain", "Terrain", step.Terrain.Name(), "Cost", step.TerrainCost))
		if step.Wall {
			terms = append(terms, i18n.M("knight.sum.wall", "Cost", wallCost))
		}
	}
	return added(terms)
}

// added joins at least one term with plus signs.
func added(terms []i18n.Text) i18n.Text {
	if len(terms) == 1 {
		return terms[0]
	}
	half := len(terms) / 2
	return i18n.M("knight.sum.plus", "Left", added(terms[:half]), "Right", added(terms[half:]))
}

// Explain says, a sentence at a time, what a legal step sets off and whom a wall holds back.
func (p Position) Explain(step Step) []i18n.Text {
	var said []i18n.Text
	if step.Assault {
		said = append(said, i18n.M("knight.ruling.assault", "Site", p.Board.Cell(step.To).Name()))
	}
	for d := range Directions {
		switch flank := p.Board.Cell(step.To.Neighbour(d)); {
		case !flank.Rampaging() || !flank.At.Touches(step.From):
		case slices.Contains(step.Provokes, flank.At):
			said = append(said, i18n.M("knight.ruling.provokes", "Rampager", flank.Name()))
		default:
			said = append(said, i18n.M("knight.ruling.sheltered", "Rampager", flank.Name()))
		}
	}
	if !step.Fights() {
		said = append(said, i18n.M("knight.ruling.no_fight"))
	}
	return said
}
