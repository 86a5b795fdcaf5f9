package rules

import (
	"slices"
	"time"
	"unicode/utf8"

	"muster/internal/platform/i18n"
	"muster/internal/platform/refusal"
)

// MainCastle is the tower whose capture earns the bonus.
const MainCastle Tower = "A"

// MaxStrength is how many characters a tile's strength may have.
const MaxStrength = 40

// Spot names a tile of the battle board. Tiles count from 1, which is the front of its tower.
type Spot struct {
	Side   Side  `json:"side"`
	Tower  Tower `json:"tower"`
	Number int   `json:"tile"`
}

// Tile is what leaders know of one spot.
type Tile struct {
	Spot

	// Strength is free text, such as "12.5M archers".
	Strength   string
	AttackerID string
	ClearedAt  time.Time

	// Version is zero until a leader has touched the tile.
	Version   int64
	UpdatedBy string
}

// Cleared reports whether the tile has been won.
func (t Tile) Cleared() bool { return !t.ClearedAt.IsZero() }

// Noted reports whether the tile has a strength or an attacker.
func (t Tile) Noted() bool { return t.Strength != "" || t.AttackerID != "" }

// Board is an Attack's battle board. It holds the tiles that leaders have touched.
type Board map[Spot]Tile

// TargetState is how things stand with an opponent's tower.
type TargetState string

// A tower is Distant until one in front of it is captured.
const (
	Distant  TargetState = "distant"
	Adjacent TargetState = "adjacent"
	Captured TargetState = "captured"
)

// Label names the state.
func (s TargetState) Label() i18n.Text { return i18n.M("frontiers.board.state." + string(s)) }

// Target is one of an opponent's towers.
type Target struct {
	Side  Side
	Tower Tower
	State TargetState
	// Tiles runs from front to back. The first Cleared of them are won.
	Tiles   []Tile
	Cleared int
}

// Targets lists an opponent's towers from the Main Castle outwards.
func (b Board) Targets(template Template, side Side) []Target {
	targets, captured := make([]Target, len(template.Towers)), map[Tower]bool{}
	for i, tower := range template.Towers {
		targets[i] = b.target(side, tower, template.TilesPerTower)
		captured[tower] = targets[i].Cleared == template.TilesPerTower
	}
	for i, tower := range template.Towers {
		switch ahead := template.OpensBehind[tower]; {
		case captured[tower]:
			targets[i].State = Captured
		case len(ahead) == 0 || slices.ContainsFunc(ahead, func(t Tower) bool { return captured[t] }):
			targets[i].State = Adjacent
		}
	}
	return targets
}

func (b Board) target(side Side, tower Tower, tiles int) Target {
	target := Target{Side: side, Tower: tower, State: Distant}
	for number := 1; number <= tiles; number++ {
		spot := Spot{Side: side, Tower: tower, Number: number}
		tile := b[spot]
		tile.Spot = spot
		target.Tiles = append(target.Tiles, tile)
		if tile.Cleared() {
			target.Cleared++
		}
	}
	return target
}

// Find returns the tile at a spot, and its tower. It refuses a spot that is not on the board.
func (b Board) Find(template Template, spot Spot) (Target, Tile, error) {
	i := slices.Index(template.Towers, spot.Tower)
	if i < 0 || !slices.Contains(Opponents, spot.Side) || spot.Number < 1 || spot.Number > template.TilesPerTower {
		return Target{}, Tile{}, refusal.New(refusal.NotFound, "frontiers.board.unknown_tile")
	}
	target := b.Targets(template, spot.Side)[i]
	return target, target.Tiles[spot.Number-1], nil
}

// Front is the tile to attack next, or the last one of a captured tower.
func (t Target) Front() Tile { return t.Tiles[min(t.Cleared, len(t.Tiles)-1)] }

// TileState is how things stand with a tile.
type TileState string

// Tiles are revealed from front to back, so a tower that stands has one tile that is next.
const (
	TileCleared TileState = "cleared"
	TileNext    TileState = "next"
	TileHidden  TileState = "hidden"
)

// Label names the state.
func (s TileState) Label() i18n.Text { return i18n.M("frontiers.board.tile_state." + string(s)) }

// StateOf says how things stand with one of the tower's tiles.
func (t Target) StateOf(tile Tile) TileState {
	switch {
	case tile.Cleared():
		return TileCleared
	case tile.Number == t.Front().Number:
		return TileNext
	default:
		return TileHidden
	}
}

// ToggleLabel names the button that clears a tile or reopens it, with any others that go with it.
func (t Target) ToggleLabel(tile Tile) i18n.Text {
	switch {
	case tile.Number < t.Cleared:
		return i18n.M("frontiers.board.reopen_many", "First", tile.Number, "Last", t.Cleared)
	case tile.Cleared():
		return i18n.M("frontiers.board.reopen", "Tile", tile.Number)
	case t.StateOf(tile) == TileNext:
		return i18n.M("frontiers.board.clear", "Tile", tile.Number)
	default:
		return i18n.M("frontiers.board.clear_many", "First", t.Front().Number, "Last", tile.Number)
	}
}

// Tally counts the tower's cleared tiles.
func (t Target) Tally() i18n.Text {
	return i18n.M("frontiers.board.tally", "Cleared", t.Cleared, "Count", len(t.Tiles))
}

// AsksFirst reports whether a mark here is probably a slip: the tower is not adjacent, and has no mark yet.
func (t Target) AsksFirst() bool {
	return t.State == Distant && t.Cleared == 0 && !slices.ContainsFunc(t.Tiles, Tile.Noted)
}

// Question is what a leader is asked when [Target.AsksFirst].
func (t Target) Question() i18n.Text { return i18n.M("frontiers.board.ask_first", "Tower", t.Tower) }

// Clear returns the tiles that change when one is cleared: it, and any in front of it that still stand.
func (t Target) Clear(number int, now time.Time) []Tile {
	changed := slices.DeleteFunc(slices.Clone(t.Tiles[:number]), Tile.Cleared)
	for i := range changed {
		changed[i].ClearedAt = now
	}
	return changed
}

// Reopen returns the tiles that change when one was cleared by mistake: it, and the cleared ones behind it.
func (t Target) Reopen(number int) []Tile {
	changed := slices.DeleteFunc(slices.Clone(t.Tiles[number-1:]), func(tile Tile) bool { return !tile.Cleared() })
	for i := range changed {
		changed[i].ClearedAt = time.Time{}
	}
	return changed
}

// CheckStrength refuses a note that is too long.
func CheckStrength(strength string) error {
	if utf8.RuneCountInString(strength) > MaxStrength {
		return refusal.New(refusal.Invalid, "frontiers.board.long_strength", "Most", MaxStrength)
	}
	return nil
}

// CheckAttacker refuses unless the player can be sent against the tile now.
func (r Round) CheckAttacker(tile Tile, part Part, name string, now time.Time) error {
	switch {
	case tile.Cleared():
		return refusal.New(refusal.Invalid, "frontiers.board.cleared_already", "Tile", tile.Number)
	case !part.Confirmed():
		return refusal.New(refusal.Invalid, "frontiers.board.not_eligible", "Name", name)
	default:
		return checkRunning(r.Attack, now)
	}
}
