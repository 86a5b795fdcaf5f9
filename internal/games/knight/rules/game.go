package rules

import (
	"fmt"
	"slices"

	"muster/internal/platform/i18n"
)

// Hero is one of the figures, by its name. A game has each at most once.
type Hero string

// Heroes lists the figures, one for each seat.
var Heroes = [...]Hero{"Tovak", "Arythea", "Goldyx", "Norowas", "Wolfhawk"}

// Setup is how a game begins. With its actions, it is the whole of the game.
type Setup struct {
	// Seed decides the order of every tile and token, so players must never see it.
	Seed uint64
	// Position is the position file to start from. Without one, the game begins on a start tile.
	Position []byte
	// Mirror holds if the table follows a physical one. It then deals nothing.
	Mirror bool
	// Shape is that of a map without a position file.
	Shape Shape
}

// Figure is a hero on the map.
type Figure struct {
	Hero Hero
	At   Hex
	Sheet
	// Vacant holds while nobody plays the hero.
	Vacant bool
	// Flown holds once the hero has used Flight this round.
	Flown bool
}

// Turn is how far the hero in play has got.
type Turn struct {
	// Hero is empty until somebody takes a seat.
	Hero Hero
	// Spent is the Move that the player has paid from their own cards.
	Spent int
	// Budget is the Move that is left, or nil unless the player has the table count it.
	Budget *int
	// Effects lists what is in force, in the order it was played.
	Effects []Effect
	// Fight is the fight under way, if any. Once it is over it is Ended.
	Fight, Ended *Fight
	// Fought holds once the turn's one action has begun. Nothing moves after it.
	Fought bool

	// trail lists the steps of this turn, for withdrawing along.
	trail Walk
}

// Event is a line of a game's log.
type Event struct {
	// Hero is who acted.
	Hero Hero
	Text i18n.Text
}

// State is all that lies open on the table. It has no way to the seed, the stack or a face-down token.
type State struct {
	Board  *Board
	Mirror bool
	Time   Time
	Round  int
	// Figures lists the heroes in the order of their turns.
	Figures []Figure
	Turn    Turn
	// NextTile is the back of the tile that exploring would lay.
	NextTile Back
	// TilesLeft counts the stack, without the spares.
	TilesLeft int
	// Undo is the action that undoing would take back: its own hero may, and so may the host.
	// It is nil if nothing was done since the last tile or token turned up, or the seats changed.
	Undo *Action
	Log  []Event
}

// Game is a table in play.
type Game struct {
	setup  Setup
	state  State
	dealer *dealer
	// starts lists where the first heroes to join stand.
	starts []Hex
	// history lists the actions that stand, and undoable the last of them that can be taken back.
	history, undoable []Action
}

// Replay sets a game up and applies its actions. It refuses a bad position file;
// a stored action that the rules no longer allow is a fault.
func Replay(setup Setup, actions []Action) (*Game, error) {
	var standing []Action
	for _, action := range actions {
		standing = extend(standing, action)
	}
	return rebuild(setup, standing)
}

// rebuild plays actions from which those that were taken back are gone.
func rebuild(setup Setup, standing []Action) (*Game, error) {
	g, err := setUp(setup)
	if err != nil {
		return nil, err
	}
	for i, action := range standing {
		if err := g.record(action); err != nil {
			return nil, fmt.Errorf("replay action %d: %s", i+1, err.Error())
		}
	}
	return g, nil
}

func setUp(setup Setup) (*Game, error) {
	shape, err := ParseShape(string(setup.Shape))
	if err != nil {
		return nil, err
	}
	start := Position{Board: &Board{Shape: shape}, Time: Day}
	fresh := len(setup.Position) == 0
	if !fresh {
		if start, err = ParsePosition(setup.Position); err != nil {
			return nil, err
		}
	}
	g := &Game{
		setup:  setup,
		state:  State{Board: start.Board, Mirror: setup.Mirror, Time: start.Time, Round: 1, Turn: Turn{Effects: start.Effects, Budget: start.Budget}},
		dealer: newDealer(setup.Seed, start.Board),
		starts: append([]Hex{start.At}, start.Others...),
	}
	if fresh {
		g.layOpening()
	}
	if len(start.Table) > 0 {
		if err := g.restore(start.Table); err != nil {
			return nil, err
		}
	}
	g.turnUpRampagers()
	return g, nil
}

func (g *Game) layOpening() {
	board := g.state.Board
	board.lay(board.Shape.StartTile(), Hex{})
	if g.state.Mirror {
		return
	}
	for _, centre := range board.Shape.OpeningCentres() {
		board.lay(g.dealer.drawTile(), centre)
	}
}

// State returns what the players can see. It is good until the next action.
func (g *Game) State() State {
	state := g.state
	state.NextTile = CountrysideBack
	if !state.Mirror {
		state.NextTile, state.TilesLeft = g.dealer.nextBack(), len(g.dealer.stack)
	}
	if n := len(g.undoable); n > 0 {
		state.Undo = &g.undoable[n-1]
	}
	return state
}

// Apply plays an action. A refused one changes nothing.
func (g *Game) Apply(action Action) error {
	if err := action.checkSize(); err != nil {
		return err
	}
	if action.Kind == Undo {
		return g.undo(action)
	}
	return g.record(action)
}

// Position returns the map as it stands for the hero in play, of whom there must be one.
func (s State) Position() Position {
	p := Position{Board: s.Board, Time: s.Time, Hero: s.Turn.Hero, Effects: s.Turn.Effects, Budget: s.Turn.Budget}
	for _, figure := range s.Figures {
		if figure.Hero == p.Hero {
			p.At = figure.At
		} else {
			p.Others = append(p.Others, figure.At)
		}
	}
	return p
}

// Moving reports whether a hero is in play and may still move, explore or challenge.
func (s State) Moving() bool {
	return s.Turn.Hero != "" && !s.Turn.Fought
}

// Figure returns a hero's figure, or the zero one if the hero is not at the table.
func (s State) Figure(hero Hero) Figure {
	if seat := s.seatOf(hero); seat >= 0 {
		return s.Figures[seat]
	}
	return Figure{}
}

func (s State) seatOf(hero Hero) int {
	return slices.IndexFunc(s.Figures, func(f Figure) bool { return f.Hero == hero })
}

// log adds a line about the hero in play, who is its "Hero".
func (g *Game) log(key string, args ...any) {
	g.logFor(g.state.Turn.Hero, key, args...)
}

func (g *Game) logFor(hero Hero, key string, args ...any) {
	g.state.Log = append(g.state.Log, Event{hero, i18n.M(key, append(args, "Hero", hero)...)})
}

// logBy adds a line about an action, whose "Who" is the host or the hero who did it.
func (g *Game) logBy(action Action, key string, args ...any) {
	var who any = action.Hero
	if action.ByHost {
		who = i18n.M("knight.log.host")
	}
	g.logFor(action.Hero, key, append(args, "Who", who)...)
}
