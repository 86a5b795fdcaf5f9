package chat

import (
	"fmt"
	"math"

	"muster/internal/games/knight/rules"
	"muster/internal/platform/i18n"
	"muster/internal/platform/refusal"
)

type planKind string

const (
	walkFree     planKind = "w"
	walkFighting planKind = "f"
	challenge    planKind = "c"
)

// plan is a move or a challenge that a player is weighing. A path would not fit in a component's id,
// so a plan names its end, and the planner finds the same way again on the same version of the table.
type plan struct {
	kind planKind
	at   rules.Hex
	// added holds the edges of the fighter's hex across which further rampagers join the fight.
	added rules.Edges
}

const planFormat = "%1s_%d_%d_%d"

func (p plan) String() string { return fmt.Sprintf(planFormat, p.kind, p.at.Q, p.at.R, p.added) }

func noSuchPlan() error { return refusal.New(refusal.Invalid, "knight.chat.no_such_way") }

// ruling is what the rules say of a plan.
type ruling struct {
	plan

	target *rules.Cell
	// walk is nil for a challenge.
	walk rules.Walk
	// fighter is where the hero stands in the fight.
	fighter rules.Hex
	// foes must be fought, and bystanders may be added.
	foes, bystanders []rules.Foe
}

// rule reads a plan from a component, and rules on it.
func (s screen) rule(text string) (ruling, error) {
	var p plan
	position := s.Position()
	if _, err := fmt.Sscanf(text, planFormat, &p.kind, &p.at.Q, &p.at.R, &p.added); err != nil || !s.choosing() {
		return ruling{}, noSuchPlan()
	}
	if p.kind == challenge {
		return p.along(position, nil)
	}
	for _, to := range position.Reach(math.MaxInt) {
		if route := map[planKind]*rules.Route{walkFree: to.Free, walkFighting: to.Fight}[p.kind]; to.At == p.at && route != nil {
			return p.along(position, route)
		}
	}
	return ruling{}, noSuchPlan()
}

// along rules on the plan, given its route. A challenge has none.
func (p plan) along(position rules.Position, route *rules.Route) (r ruling, err error) {
	r = ruling{plan: p, target: position.Board.Cell(p.at)}
	if route == nil {
		r.foes, err = position.Challenge(p.at)
	} else if r.walk, err = position.Walk(route.Path); err == nil {
		r.foes, position.At = position.Foes(r.walk.Last()), p.at
	}
	if err != nil || len(r.foes) == 0 {
		return r, err
	}
	r.fighter = position.At
	r.bystanders, err = position.Bystanders(r.foes)
	return r, err
}

func (r ruling) title() i18n.Text {
	if r.walk == nil {
		return i18n.M("knight.turn.challenge", "Rampager", r.target.Name())
	}
	return i18n.M("knight.chat.way", "To", r.target.Name(), "Cost", r.walk.Cost())
}

// edgeTo returns the edge of the fighter's hex that a bystander stands across.
func (r ruling) edgeTo(bystander rules.Foe) rules.Direction {
	d, _ := r.fighter.DirectionTo(bystander.At)
	return d
}

func (r ruling) action(by rules.DirectMove) rules.Action {
	action := rules.Action{Kind: rules.Move, Path: r.walk.Path(), By: by}
	if r.walk == nil {
		action = rules.Action{Kind: rules.Challenge, Targets: []rules.Hex{r.at}}
	}
	for d := range rules.Directions {
		if r.added.Has(d) {
			action.Targets = append(action.Targets, r.fighter.Neighbour(d))
		}
	}
	return action
}
