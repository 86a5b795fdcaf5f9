package rules

import "slices"

// slot is a place for a tile. Its centre is x·(3,-2) + y·(1,-3), and the wedge is x ≥ 0, y ≥ 0.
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

// borders reports whether a hex outside the slot touches one of its seven hexes.
func (s slot) borders(at Hex) bool {
	return slices.ContainsFunc(faceOffsets, func(offset Hex) bool { return s.centre().Add(offset).Touches(at) })
}

// tilesAround lists the neighbouring slots that hold a tile.
func (b *Board) tilesAround(s slot) []slot {
	around := s.neighbours()
	return slices.DeleteFunc(around[:], func(n slot) bool { return b.Cell(n.centre()) == nil })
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

// checkSlot refuses a slot of the wedge that a tile with this back may not be laid on.
func (b *Board) checkSlot(s slot, back Back) error {
	around := b.tilesAround(s)
	switch {
	case back == NoTilesLeft:
		return invalid("knight.explore.no_tiles")
	case b.Cell(s.centre()) != nil:
		return invalid("knight.explore.taken")
	case s.x < 0 || s.y < 0:
		return invalid("knight.explore.beyond_coast")
	case back == SpareBack && len(around) < 3:
		return invalid("knight.explore.spare_needs_three")
	case back == CoreBack && (s.x == 0 || s.y == 0):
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
