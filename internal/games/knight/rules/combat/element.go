package combat

import "slices"

// Element is the nature of an attack or a block.
type Element string

// The elements.
const (
	Physical Element = "physical"
	Fire     Element = "fire"
	Ice      Element = "ice"
	ColdFire Element = "cold_fire"
)

// Elements lists every element.
func Elements() []Element {
	return []Element{Physical, Fire, Ice, ColdFire}
}

// blocks reports whether a block of this element counts in full against an attack.
func (e Element) blocks(attack Element) bool {
	return attack == Physical || e == ColdFire || e == Ice && attack == Fire || e == Fire && attack == Ice
}

// Resistances are those of one enemy or unit: any of physical, fire and ice.
type Resistances []Element

// Resist reports whether an element is resisted. Cold fire is resisted by fire and ice resistance together.
func (r Resistances) Resist(element Element) bool {
	if element == ColdFire {
		return r.Resist(Fire) && r.Resist(Ice)
	}
	return slices.Contains(r, element)
}

func (r Resistances) valid() bool {
	return len(r) <= 3 && !slices.ContainsFunc(r, func(e Element) bool { return e != Physical && e != Fire && e != Ice })
}
