package rules

import "slices"

// ExploreCost is the Move that laying a tile takes.
const ExploreCost = 2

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

func (g *Game) explore(centre Hex, named string) error {
	target, onLattice := slotAt(centre)
	if !onLattice || !target.borders(g.figure().At) {
		return invalid("knight.explore.too_far")
	}
	tile, err := g.tileFor(target, named)
	if err != nil {
		return err
	}
	g.state.Turn.Spent += ExploreCost
	g.log("knight.log.explored", "Tile", tile.Name(), "Cost", ExploreCost)
	g.layTile(tile, centre)
	return nil
}

// tileFor takes the tile that exploring a slot finds: the stack's next, or at a mirrored table the one named.
func (g *Game) tileFor(target slot, named string) (*Tile, error) {
	if !g.state.Mirror {
		if err := g.state.Board.checkSlot(target, g.dealer.nextBack()); err != nil {
			return nil, err
		}
		return g.dealer.drawTile(), nil
	}
	tile, err := g.state.unusedTile(named)
	if err != nil {
		return nil, err
	}
	return tile, g.state.Board.checkSlot(target, tile.back())
}

func (g *Game) layTile(tile *Tile, centre Hex) {
	g.state.Board.lay(tile, centre)
	g.turnUpRampagers()
	g.scout()
}

func (g *Game) turnUpRampagers() {
	for i := range g.state.Board.Cells {
		if cell := &g.state.Board.Cells[i]; cell.Rampaging() {
			g.turnUp(cell)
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

// turnUp draws the token of a hex that has none showing, if the table deals it. It reports whether it did.
func (g *Game) turnUp(cell *Cell) bool {
	if g.state.Mirror || len(cell.Tokens) > 0 || g.dealer.left(cell.Pile()) == 0 {
		return false
	}
	cell.Tokens = []*Enemy{g.dealer.drawToken(cell.Pile())}
	return true
}

func (g *Game) reveal(cell *Cell) {
	if g.turnUp(cell) {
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
		g.figure().Wounds += wounds
		g.log("knight.log.forced_back", "At", g.figure().At, "Count", wounds)
	}
	g.log("knight.log.turn_ended", "Spent", s.Turn.Spent)
	s.Turn = Turn{Hero: s.nextHero()}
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
