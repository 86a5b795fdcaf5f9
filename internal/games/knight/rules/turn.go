package rules

import "slices"

func (g *Game) playEffect(named Effect) error {
	turn := &g.state.Turn
	effect, err := ParseEffect(string(named))
	if err != nil {
		return err
	}
	if len(turn.Effects) == MaxEffects {
		return invalid("knight.effect.too_many", "Limit", MaxEffects)
	}
	turn.Effects = append(turn.Effects, effect)
	if turn.Budget != nil {
		turn.Budget = new(min(*turn.Budget+effect.Move(), MaxBudget))
	}
	g.log("knight.log.effect", "Name", effect.Name(), "Rule", effect.Rule())
	g.scout()
	return nil
}

func (g *Game) setBudget(move *int) error {
	switch {
	case move == nil:
		g.log("knight.log.no_budget")
	case *move < 0 || *move > MaxBudget:
		return invalid("knight.turn.bad_budget", "Limit", MaxBudget)
	default:
		g.log("knight.log.budget", "Move", *move)
	}
	g.state.Turn.Budget = move
	return nil
}

func (t *Turn) spend(move int) {
	t.Spent += move
	if t.Budget != nil {
		t.Budget = new(*t.Budget - move)
	}
}

func (g *Game) move(action Action) error {
	position := g.state.Position()
	position.By = action.By
	walk, err := position.Walk(action.Path)
	if err != nil {
		return err
	}
	last := walk.Last()
	if action.By.OncePerRound() && g.figure().Flown {
		return invalid("knight.turn.once_a_round", "Name", action.By.Name())
	}
	joining, err := position.Joining(last, action.Targets)
	if err != nil {
		return err
	}

	turn := &g.state.Turn
	turn.spend(walk.Cost())
	// Scouts peek once, from where they are played.
	turn.Effects = without(turn.Effects, ScoutsPeek)
	turn.Fought = action.By.IsAction()
	g.figure().Flown = g.figure().Flown || action.By.OncePerRound()
	g.log("knight.log.moved", "To", position.Board.Cell(last.To).Name(), "Cost", walk.Cost(), "Sum", walk.Sum())
	for _, step := range walk {
		turn.trail = append(turn.trail, step)
		g.figure().At = step.To
		g.scout()
	}
	if !last.Fights() {
		return nil
	}
	if last.Assault && !last.Volkare && !last.OnHero {
		g.reveal(position.Board.Cell(last.To))
	}
	g.beginFight(Fight{Assault: last.Assault, Foes: append(position.Foes(last), joining...), step: &last})
	return nil
}

func without[T comparable](items []T, unwanted ...T) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return slices.Contains(unwanted, item) })
}

// Opening is an empty slot that the next tile may be laid on.
type Opening struct {
	Centre Hex
	// InReach holds if the hero in play may explore it now.
	InReach bool
	// Starter holds at a mirrored table for a tile that is laid before play, with [PlaceTile].
	Starter bool
}

// Openings lists where the next tile may go.
func (s State) Openings() []Opening {
	var openings []Opening
	for _, centre := range s.Board.Shape.OpeningCentres() {
		if s.Mirror && s.Board.Cell(centre) == nil && s.Board.Tiles[0].Tile.Kind == StartTile {
			openings = append(openings, Opening{Centre: centre, Starter: true})
		}
	}
	if len(openings) > 0 {
		return openings
	}
	for _, open := range s.Board.openSlots(s.NextTile) {
		opening := Opening{Centre: open.centre()}
		if s.Moving() {
			_, err := s.Position().Explore(opening.Centre, s.NextTile)
			opening.InReach = err == nil
		}
		openings = append(openings, opening)
	}
	return openings
}

// explore lays the stack's next tile, or at a mirrored table the one that is named.
func (g *Game) explore(centre Hex, named string) (err error) {
	var tile *Tile
	back := g.dealer.nextBack()
	if g.state.Mirror {
		if tile, err = g.state.unusedTile(named); err != nil {
			return err
		}
		back = tile.back()
	}
	cost, err := g.state.Position().Explore(centre, back)
	if err != nil {
		return err
	}
	if tile == nil {
		tile = g.dealer.drawTile()
	}
	g.state.Turn.spend(cost)
	g.log("knight.log.explored", "Tile", tile.Name(), "Cost", cost)
	g.layTile(tile, centre)
	return nil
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

// scout turns up the garrison of each keep and tower that a hero sees.
func (g *Game) scout() {
	for i := range g.state.Board.Cells {
		if cell := &g.state.Board.Cells[i]; cell.Hostile && len(cell.Tokens) == 0 && g.state.inSight(cell) {
			g.reveal(cell)
		}
	}
}

// inSight reports whether any hero sees the face-down tokens of a hex.
func (s State) inSight(cell *Cell) bool {
	return slices.ContainsFunc(s.Figures, func(figure Figure) bool {
		eyes := Position{Board: s.Board, Time: s.Time, At: figure.At}
		if figure.Hero == s.Turn.Hero {
			eyes.Effects = s.Turn.Effects
		}
		return eyes.Sees(cell)
	})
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
	for ; len(s.Turn.trail) > 0 && !s.Position().Safe(g.figure().At); wounds++ {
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
	for i := range g.state.Figures {
		g.state.Figures[i].Flown = false
	}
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
	g.figure().At, g.state.Turn.trail = trail.Last().From, trail[:len(trail)-1]
}

// figure returns the hero in play.
func (g *Game) figure() *Figure {
	return &g.state.Figures[g.state.seatOf(g.state.Turn.Hero)]
}
