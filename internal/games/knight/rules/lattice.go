package rules

import (
	"slices"

	"muster/internal/platform/i18n"
)

// slot is a place for a tile. Its centre is x·(3,-2) + y·(1,-3).
type slot struct{ x, y int }

var slotOffsets = [...]slot{{0, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}}

// slotAt returns the slot with this centre, or false if the hex is not the centre of one.
func slotAt(centre Hex) (slot, bool) {
	s := slot{(3*centre.Q + centre.R) / tileHexes, -(2*centre.Q + 3*centre.R) / tileHexes}
	return s, s.centre() == centre
}

func (s slot) centre() Hex {
	return Hex{3*s.x + s.y, -2*s.x - 3*s.y}
}

func (s slot) neighbours() (around [len(slotOffsets)]slot) {
	for i, offset := range slotOffsets {
		around[i] = slot{s.x + offset.x, s.y + offset.y}
	}
	return around
}

// tilesAround lists the neighbouring slots that hold a tile.
func (b *Board) tilesAround(s slot) []slot {
	around := s.neighbours()
	return slices.DeleteFunc(around[:], func(n slot) bool { return b.Cell(n.centre()) == nil })
}

// Shape is the outline that a scenario gives the map.
type Shape string

// The shapes. An open map is five columns of tiles wide, unless it is limited to four or three.
const (
	Wedge     Shape = ""
	Open      Shape = "open"
	OpenFour  Shape = "open_4"
	OpenThree Shape = "open_3"
)

// Shapes lists every shape.
var Shapes = []Shape{Wedge, Open, OpenFour, OpenThree}

// ParseShape reads the id of a shape. The wedge is "wedge", or empty.
func ParseShape(text string) (Shape, error) {
	if text == "wedge" {
		return Wedge, nil
	}
	if !slices.Contains(Shapes, Shape(text)) {
		return "", invalid("knight.shape.unknown", "Text", text)
	}
	return Shape(text), nil
}

// Name is what players call the shape.
func (s Shape) Name() i18n.Text {
	if s == Wedge {
		return i18n.M("knight.shape.wedge")
	}
	return i18n.M("knight.shape." + string(s))
}

// StartTile is the tile that lies at 0,0.
func (s Shape) StartTile() *Tile {
	if s == Wedge {
		return tileByID("start_a")
	}
	return tileByID("start_b")
}

// OpeningCentres lists where the first tiles of the stack are laid before play.
func (s Shape) OpeningCentres() []Hex {
	centres := []Hex{slot{0, 1}.centre(), slot{1, 0}.centre()}
	if s != Wedge {
		centres = append(centres, slot{1, -1}.centre())
	}
	return centres
}

func (s Shape) holds(at slot) bool {
	if s == Wedge {
		return at.x >= 0 && at.y >= 0
	}
	left, right := 2, -2
	switch s {
	case OpenFour:
		left = 1
	case OpenThree:
		left, right = 1, -1
	default:
	}
	return at.x >= 0 && at.x+at.y >= 0 && at.y <= left && at.y >= right
}

// Back is what players know of the next tile before it is turned up.
type Back string

// The backs. Spare tiles come out of the box once the stack is empty.
const (
	CountrysideBack Back = "countryside"
	CoreBack        Back = "core"
	SpareBack       Back = "spare"
	NoTilesLeft     Back = "none"
)

// checkSlot refuses a slot that a tile with this back may not be laid on.
func (b *Board) checkSlot(s slot, back Back) error {
	around := b.tilesAround(s)
	switch {
	case back == NoTilesLeft:
		return invalid("knight.explore.no_tiles")
	case b.Cell(s.centre()) != nil:
		return invalid("knight.explore.taken")
	case b.Shape == Wedge && !b.Shape.holds(s):
		return invalid("knight.explore.beyond_coast")
	case !b.Shape.holds(s):
		return invalid("knight.explore.outside_shape")
	case back == SpareBack && len(around) < 3:
		return invalid("knight.explore.spare_needs_three")
	case back == CoreBack && b.Shape == Wedge && (s.x == 0 || s.y == 0):
		return invalid("knight.explore.core_on_coast")
	case back == CoreBack && len(around) < 2:
		return invalid("knight.explore.core_needs_two")
	case len(around) == 0, len(around) == 1 && len(b.tilesAround(around[0])) < 2:
		return invalid("knight.explore.countryside_chain")
	default:
		return nil
	}
}

// openSlots lists every slot, beside any tile, that a tile with this back may be laid on.
func (b *Board) openSlots(back Back) []slot {
	var open []slot
	for _, placed := range b.Tiles {
		here, _ := slotAt(placed.Centre)
		for _, s := range here.neighbours() {
			if !slices.Contains(open, s) && b.checkSlot(s, back) == nil {
				open = append(open, s)
			}
		}
	}
	return open
}

// exploreCost is the Move that laying a tile takes without any effect.
const exploreCost = 2

// ExploreCost is the Move that laying a tile takes the hero, under the effects in force.
func (p Position) ExploreCost() int {
	cost := exploreCost
	if p.under(HawkEyes) && p.Time == Night {
		cost--
	}
	if p.under(FeralAllies) {
		cost--
	}
	return cost
}

// Explore rules on the hero's laying a tile with this back around a centre, and returns the Move that it takes.
func (p Position) Explore(centre Hex, back Back) (int, error) {
	target, onLattice := slotAt(centre)
	// A tile's rim is one hex from its centre.
	sight := 2
	if p.under(SpaceBending) || p.under(Scouts) {
		sight++
	}
	if !onLattice || p.At.Distance(centre) > sight {
		return 0, invalid("knight.explore.too_far")
	}
	if err := p.Board.checkSlot(target, back); err != nil {
		return 0, err
	}
	return p.ExploreCost(), p.Afford(p.ExploreCost())
}
