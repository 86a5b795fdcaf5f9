package web

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"muster/internal/games/knight"
	"muster/internal/games/knight/board"
	"muster/internal/games/knight/rules"
	"muster/internal/platform/i18n"
	"muster/internal/platform/site/ui"
)

const (
	// leastScale keeps a hex wide enough for a finger. A map that does not fit at that size scrolls.
	leastScale = 0.75
	logLines   = 200
)

// tableView is a table, and what its reader is looking at.
type tableView struct {
	knight.Table

	position rules.Position
	frame    board.Frame
	reach    map[rules.Hex]rules.Destination
	// picked is nil until the reader picks a hex or an empty space.
	picked *pick
}

// pick is what the rules say about the place that the reader picked. It has a cell or an opening.
type pick struct {
	at      rules.Hex
	cell    *rules.Cell
	opening *rules.Opening
	// walk is the way there, if there is one, and other the way that differs from it in starting a fight.
	walk  rules.Walk
	other *rules.Route
	// foes is whom the hero would fight by going there, or by challenging it.
	foes      []rules.Foe
	challenge bool
	// bystanders lists the further rampagers that may be drawn into that fight.
	bystanders []rules.Foe
}

// newTableView ignores a picked hex that is not on the table, as an old link may have.
func newTableView(table knight.Table, picked string, wantFight bool) (tableView, error) {
	v := tableView{Table: table, position: table.Position(), frame: board.FrameOf(table.State), reach: map[rules.Hex]rules.Destination{}}
	if table.Moving() {
		for _, destination := range v.position.Reach(math.MaxInt) {
			v.reach[destination.At] = destination
		}
	}
	if at, err := rules.ParseHex(picked); err == nil && table.Turn.Fight == nil {
		v.picked, err = v.pick(at, wantFight)
		return v, err
	}
	return v, nil
}

func (v tableView) pick(at rules.Hex, wantFight bool) (picked *pick, err error) {
	picked = &pick{at: at, cell: v.Board.Cell(at)}
	destination, reachable := v.reach[at]
	switch {
	case reachable:
		err = picked.route(v.position, destination, wantFight)
	case v.Moving() && slices.Contains(v.position.Challengeable(), at):
		picked.challenge = true
		if picked.foes, err = v.position.Challenge(at); err == nil {
			err = picked.findBystanders(v.position)
		}
	case picked.cell == nil:
		picked = nil
		for _, opening := range v.Openings() {
			if opening.Centre == at {
				picked = &pick{at: at, opening: &opening}
			}
		}
	}
	return picked, err
}

func (p *pick) route(position rules.Position, destination rules.Destination, wantFight bool) (err error) {
	routes := destination.Routes()
	if wantFight {
		slices.Reverse(routes)
	}
	if len(routes) > 1 {
		p.other = routes[1]
	}
	if p.walk, err = position.Walk(routes[0].Path); err != nil || !p.walk.Last().Fights() {
		return err
	}
	p.foes, position.At = position.Foes(p.walk.Last()), p.at
	return p.findBystanders(position)
}

func (p *pick) findBystanders(fighter rules.Position) (err error) {
	others := slices.DeleteFunc(fighter.Challengeable(), func(at rules.Hex) bool {
		return slices.ContainsFunc(p.foes, func(foe rules.Foe) bool { return foe.At == at })
	})
	p.bystanders, err = fighter.Challenge(others...)
	return err
}

// fights reports whether the way on show ends in a fight.
func (p *pick) fights() bool { return p.walk != nil && p.walk.Last().Fights() }

// otherLink leads to the way that is not on show.
func (p *pick) otherLink() string {
	if p.fights() {
		return link(p.at)
	}
	return link(p.at) + "&fight=1"
}

// trail is the walk as the points of an SVG polyline. It starts clear of the hero's shield.
func (p *pick) trail() string {
	from, to := board.Centre(p.walk[0].From), board.Centre(p.walk[0].To)
	points := []string{board.Point{X: (2*from.X + to.X) / 3, Y: (2*from.Y + to.Y) / 3}.String()}
	for _, step := range p.walk {
		points = append(points, board.Centre(step.To).String())
	}
	return strings.Join(points, " ")
}

func (v tableView) isPicked(at rules.Hex) bool { return v.picked != nil && v.picked.at == at }

// tabIndex puts one hex of the board in the tab order. The arrow keys lead to the rest.
func (v tableView) tabIndex(at rules.Hex) int {
	if v.isPicked(at) || v.picked == nil && at == v.position.At {
		return 0
	}
	return -1
}

// describe says to a screen reader what the picture shows of a hex.
func (v tableView) describe(cell *rules.Cell) []i18n.Text {
	said := []i18n.Text{cell.Name()}
	for _, figure := range v.Figures {
		if figure.At == cell.At {
			said = append(said, i18n.M("knight.board.hero", "Hero", figure.Hero))
		}
	}
	for _, wall := range v.wallsOf(cell) {
		said = append(said, i18n.M("knight.board.wall", "At", wall))
	}
	if free := v.reach[cell.At].Free; free != nil {
		said = append(said, i18n.M("knight.pick.cost", "Cost", free.Cost))
	}
	if fight := v.reach[cell.At].Fight; fight != nil {
		said = append(said, i18n.M("knight.pick.cost_with_fight", "Cost", fight.Cost))
	}
	return said
}

func (v tableView) wallsOf(cell *rules.Cell) []rules.Hex {
	var beyond []rules.Hex
	for d := range rules.Directions {
		if cell.Walls.Has(d) {
			beyond = append(beyond, cell.At.Neighbour(d))
		}
	}
	return beyond
}

// price is a badge on a hex.
type price struct {
	cost  int
	fight bool
	x     int
}

// prices shows the free arrival, and beside it a fighting one that is cheaper.
func prices(d rules.Destination) []price {
	switch {
	case d.Free != nil && d.Fight != nil && d.Fight.Cost < d.Free.Cost:
		return []price{{d.Free.Cost, false, -13}, {d.Fight.Cost, true, 14}}
	case d.Free != nil:
		return []price{{cost: d.Free.Cost}}
	case d.Fight != nil:
		return []price{{cost: d.Fight.Cost, fight: true}}
	default:
		return nil
	}
}

// latest lists the end of the log, newest first.
func (v tableView) latest() []rules.Event {
	events := slices.Clone(v.Log[max(0, len(v.Log)-logLines):])
	slices.Reverse(events)
	return events
}

func link(at rules.Hex) string { return "?at=" + at.String() }

func hexID(at rules.Hex) string { return "hex" + strconv.Itoa(at.Q) + "_" + strconv.Itoa(at.R) }

func translate(at rules.Hex) string { return "translate(" + board.Centre(at).String() + ")" }

func fortificationTone(foe rules.Foe) ui.Tone {
	return []ui.Tone{ui.Neutral, ui.Warn, ui.Bad, ui.Bad}[foe.Fortification.Level()]
}

// whyNot says why the hero in play has no way to a hex.
func (v tableView) whyNot(cell *rules.Cell) i18n.Text {
	_, open := cell.Terrain.Cost(v.Time)
	switch {
	case cell.At == v.position.At:
		return i18n.M("knight.pick.here", "Hero", v.Turn.Hero)
	case cell.Rampaging():
		return i18n.M("knight.step.rampager", "To", cell.At)
	case !open:
		return i18n.M("knight.step.closed", "To", cell.At, "Terrain", cell.Terrain.Name())
	case !v.Moving():
		return i18n.M("knight.turn.fought")
	default:
		return i18n.M("knight.pick.cut_off")
	}
}
