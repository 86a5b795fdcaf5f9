package combat

// Fortification is what shields one enemy in the ranged and siege phase.
// Its sources are kept apart, because effects lift them one by one.
type Fortification struct {
	// Site holds for the garrison of a fortified site.
	Site bool
	// Wall holds for an enemy that is attacked across a wall.
	Wall bool
	// Token holds for an enemy with the Fortified ability.
	Token bool
}

// Level counts the sources: 0 admits ranged and siege attacks, 1 siege alone, and 2 or 3 neither.
func (f Fortification) Level() int {
	level := 0
	for _, holds := range [...]bool{f.Site, f.Wall, f.Token} {
		if holds {
			level++
		}
	}
	return level
}

// Behind is the token's fortification where the map gives it this cover.
func (e *Enemy) Behind(cover Fortification) Fortification {
	if e.Has(Unfortified) {
		cover = Fortification{}
	}
	cover.Token = e.Has(Fortified)
	return cover
}
