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
	// Position is the position file to start from. Without one, a wedge is dealt.
	Position []byte
}

// ActionKind says what an action does.
type ActionKind string

// The kinds of action.
const (
	Join      ActionKind = "join"
	Move      ActionKind = "move"
	Explore   ActionKind = "explore"
	Challenge ActionKind = "challenge"
	Resolve   ActionKind = "resolve"
	EndTurn   ActionKind = "end_turn"
	EndRound  ActionKind = "end_round"
)

// Action is one thing that a hero does. It is stored as JSON.
type Action struct {
	Kind ActionKind `json:"kind"`
	Hero Hero       `json:"hero"`
	// Path lists the hexes that a move enters.
	Path []Hex `json:"path,omitempty"`
	// Targets lists the rampagers of a challenge, or those added to the fight that a move starts.
	Targets []Hex `json:"targets,omitempty"`
	// Slot is the centre of the tile to explore.
	Slot Hex `json:"slot,omitzero"`
	// Defeated lists the foes that fell, by their place in the fight.
	Defeated []int `json:"defeated,omitempty"`
}

// maxListed bounds each list of an action, and so what a stored game can grow to.
const maxListed = 200

// Figure is a hero on the map.
type Figure struct {
	Hero Hero
	At   Hex
}

// Turn is how far the hero in play has got.
type Turn struct {
	// Hero is empty until somebody takes a seat.
	Hero Hero
	// Spent is the Move that the player has paid from their own cards.
	Spent int
	// Fight is the fight that waits for its outcome, if any.
	Fight *Fight
	// Fought holds once the turn's one fight has begun. Nothing moves after it.
	Fought bool

	// trail lists the hexes that the hero has left this turn, for withdrawing along.
	trail []Hex
}

// Event is a line of a game's log.
type Event struct {
	// Hero is who acted.
	Hero Hero
	Text i18n.Text
}

// State is all that lies open on the table. It has no way to the seed, the stack or a face-down token.
type State struct {
	Board *Board
	Time  Time
	Round int
	// Figures lists the heroes in the order of their turns.
	Figures []Figure
	Turn    Turn
	// NextTile is the back of the tile that exploring would lay.
	NextTile Back
	// TilesLeft counts the stack, without the spares.
	TilesLeft int
	Log       []Event
}

// Game is a table in play.
type Game struct {
	state  State
	dealer *dealer
	// starts lists where the first heroes to join stand.
	starts []Hex
}

// Replay sets a game up and applies its actions. It refuses a bad position file;
// a stored action that the rules no longer allow is a fault.
func Replay(setup Setup, actions []Action) (*Game, error) {
	start := Position{Board: &Board{}, Time: Day}
	dealt := len(setup.Position) == 0
	if !dealt {
		var err error
		if start, err = ParsePosition(setup.Position); err != nil {
			return nil, err
		}
	}
	g := &Game{
		state:  State{Board: start.Board, Time: start.Time, Round: 1},
		dealer: newDealer(setup.Seed, start.Board),
		starts: append([]Hex{start.At}, start.Others...),
	}
	if dealt {
		start.Board.lay(tileByID("start_a"), Hex{})
		start.Board.lay(g.dealer.drawTile(), slot{0, 1}.centre())
		start.Board.lay(g.dealer.drawTile(), slot{1, 0}.centre())
	}
	g.turnUpRampagers()
	for i, action := range actions {
		if err := g.Apply(action); err != nil {
			return nil, fmt.Errorf("replay action %d: %s", i+1, err.Error())
		}
	}
	return g, nil
}

// State returns what the players can see. It is good until the next action.
func (g *Game) State() State {
	state := g.state
	state.NextTile, state.TilesLeft = g.dealer.nextBack(), len(g.dealer.stack)
	return state
}

// Apply plays an action. A refused one changes nothing.
func (g *Game) Apply(action Action) error {
	turn := g.state.Turn
	switch {
	case max(len(action.Path), len(action.Targets), len(action.Defeated)) > maxListed:
		return invalid("knight.turn.too_long", "Limit", maxListed)
	case action.Kind == Join:
		return g.join(action.Hero)
	case turn.Hero == "":
		return invalid("knight.turn.no_heroes")
	case action.Hero != turn.Hero:
		return invalid("knight.turn.not_yours", "Hero", turn.Hero)
	case action.Kind == Resolve:
		return g.resolve(action.Defeated)
	case turn.Fight != nil:
		return invalid("knight.turn.fight_open")
	case action.Kind == EndTurn:
		g.endTurn()
		return nil
	case action.Kind == EndRound:
		g.endRound()
		return nil
	case turn.Fought:
		return invalid("knight.turn.fought")
	case action.Kind == Move:
		return g.move(action.Path, action.Targets)
	case action.Kind == Explore:
		return g.explore(action.Slot)
	case action.Kind == Challenge:
		return g.challenge(action.Targets)
	default:
		return invalid("knight.turn.unknown_action")
	}
}

// Position returns the map as it stands for the hero in play, of whom there must be one.
func (s State) Position() Position {
	p := Position{Board: s.Board, Time: s.Time, Hero: s.Turn.Hero}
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

// FreeHeroes lists the heroes that nobody plays yet.
func (s State) FreeHeroes() []Hero {
	return slices.DeleteFunc(slices.Clone(Heroes[:]), func(hero Hero) bool { return s.seatOf(hero) >= 0 })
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
