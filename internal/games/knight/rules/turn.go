package rules

import "slices"

// ExploreCost is the Move that laying a tile takes.
const ExploreCost = 2

func (g *Game) join(hero Hero) error {
	s := &g.state
	switch free := s.FreeHeroes(); {
	case len(free) == 0:
		return invalid("knight.join.full", "Seats", len(Heroes))
	case !slices.Contains(free, hero):
		return invalid("knight.join.taken")
	}
	s.Figures = append(s.Figures, Figure{hero, g.entrance()})
	if s.Turn.Hero == "" {
		s.Turn.Hero = hero
	}
	g.logFor(hero, "knight.log.joined")
	g.scout()
	return nil
}

// entrance is where the next hero to join stands: where the position says, or else on the portal.
// A map without one lets latecomers in where the first hero began.
func (g *Game) entrance() Hex {
	if seat := len(g.state.Figures); seat < len(g.starts) {
		return g.starts[seat]
	}
	for _, cell := range g.state.Board.Cells {
		if cell.Site == Portal {
			return cell.At
		}
	}
	return g.starts[0]
}

func (g *Game) move(path, added []Hex) error {
	position := g.state.Position()
	walk, err := position.Walk(path)
	if err != nil {
		return err
	}
	last := walk.Last()
	if len(added) > 0 && !last.Fights() {
		return invalid("knight.challenge.no_fight_to_join")
	}
	position.At = last.To
	joining, err := position.Challenge(without(added, last.Provokes)...)
	if err != nil {
		return err
	}

	turn := &g.state.Turn
	turn.Spent += walk.Cost()
	g.log("knight.log.moved", "To", position.Board.Cell(last.To).Name(), "Cost", walk.Cost(), "Sum", walk.Sum())
	for _, step := range walk {
		turn.trail = append(turn.trail, step.From)
		g.figure().At = step.To
		g.scout()
	}
	if !last.Fights() {
		return nil
	}
	if last.Assault {
		g.reveal(position.Board.Cell(last.To))
	}
	g.beginFight(Fight{Assault: last.Assault, Foes: append(position.Foes(last), joining...)})
	return nil
}

func without(hexes, unwanted []Hex) []Hex {
	return slices.DeleteFunc(slices.Clone(hexes), func(at Hex) bool { return slices.Contains(unwanted, at) })
}

// Opening is an empty slot that the next tile may be laid on.
type Opening struct {
	Centre Hex
	// InReach holds if the hero in play may explore it now.
	InReach bool
}

// Openings lists where the next tile may go.
func (s State) Openings() []Opening {
	var openings []Opening
	for _, open := range s.Board.openSlots(s.NextTile) {
		openings = append(openings, Opening{open.centre(), s.Moving() && open.borders(s.Position().At)})
	}
	return openings
}

func (g *Game) explore(centre Hex) error {
	target, onLattice := slotAt(centre)
	if !onLattice || !target.borders(g.figure().At) {
		return invalid("knight.explore.too_far")
	}
	if err := g.state.Board.checkSlot(target, g.dealer.nextBack()); err != nil {
		return err
	}
	tile := g.dealer.drawTile()
	g.state.Board.lay(tile, centre)
	g.state.Turn.Spent += ExploreCost
	g.log("knight.log.explored", "Tile", tile.Name(), "Cost", ExploreCost)
	g.turnUpRampagers()
	g.scout()
	return nil
}

func (g *Game) turnUpRampagers() {
	for i := range g.state.Board.Cells {
		if cell := &g.state.Board.Cells[i]; cell.Rampaging() {
			g.dealer.turnUp(cell)
		}
	}
}

// scout turns up, by day, the garrison of each keep and tower that a hero stands beside.
func (g *Game) scout() {
	if g.state.Time != Day {
		return
	}
	for _, figure := range g.state.Figures {
		for d := range Directions {
			if cell := g.state.Board.Cell(figure.At.Neighbour(d)); cell != nil && cell.Hostile {
				g.reveal(cell)
			}
		}
	}
}

func (g *Game) reveal(cell *Cell) {
	if g.dealer.turnUp(cell) {
		g.log("knight.log.revealed", "Site", cell.Name(), "Enemy", cell.Tokens[0].Name)
	}
}

func (g *Game) endTurn() {
	s := &g.state
	wounds := 0
	for ; len(s.Turn.trail) > 0 && s.Position().Crowded(g.figure().At); wounds++ {
		g.stepBack()
	}
	if wounds > 0 {
		g.log("knight.log.forced_back", "At", g.figure().At, "Count", wounds)
	}
	g.log("knight.log.turn_ended", "Spent", s.Turn.Spent)
	s.Turn = Turn{Hero: s.Figures[(s.seatOf(s.Turn.Hero)+1)%len(s.Figures)].Hero}
}

func (g *Game) endRound() {
	g.endTurn()
	g.state.Round++
	if g.state.Time == Day {
		g.state.Time = Night
		g.logFor("", "knight.log.night", "Round", g.state.Round)
		return
	}
	g.state.Time = Day
	g.logFor("", "knight.log.day", "Round", g.state.Round)
	g.scout()
}

func (g *Game) stepBack() {
	trail := g.state.Turn.trail
	g.figure().At, g.state.Turn.trail = trail[len(trail)-1], trail[:len(trail)-1]
}

// figure returns the hero in play.
func (g *Game) figure() *Figure {
	return &g.state.Figures[g.state.seatOf(g.state.Turn.Hero)]
}
