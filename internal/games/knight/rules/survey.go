package rules

import "slices"

// FreeCentres lists the centre of each empty slot that touches a tile, whatever the map's shape.
func (b *Board) FreeCentres() []Hex {
	var free []Hex
	for _, placed := range b.Tiles {
		here, _ := slotAt(placed.Centre)
		for _, s := range here.neighbours() {
			if b.Cell(s.centre()) == nil && !slices.Contains(free, s.centre()) {
				free = append(free, s.centre())
			}
		}
	}
	return free
}

// FoesWithin lists the enemies of an adventure site, as fought by a hero who has entered it.
func (b *Board) FoesWithin(at Hex) []Foe {
	return b.foesOn(at, at)
}
