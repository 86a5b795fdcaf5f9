package rules

import (
	"cmp"
	"slices"
	"strings"
)

// Sorting is how a castlist sorts the cards within each tribe.
type Sorting string

// The orders. Each falls back on the name.
const (
	SortByPlacement Sorting = "placement"
	SortByName      Sorting = "name"
	// SortByVanity keeps those with the same earlier tribes together, and puts those without any last.
	SortByVanity Sorting = "vanity"
)

// Sortings lists the orders, the default first.
var Sortings = []Sorting{SortByPlacement, SortByName, SortByVanity}

// Sort sorts cards in place.
func (s Sorting) Sort(cards []Card) {
	switch s {
	case SortByName:
		slices.SortFunc(cards, func(a, b Card) int { return ByName(a.Person, b.Person) })
	case SortByVanity:
		slices.SortFunc(cards, func(a, b Card) int { return cmp.Or(byBadges(a.Badges, b.Badges), ByName(a.Person, b.Person)) })
	default:
		SortCards(cards)
	}
}

func byBadges(a, b []Tribe) int {
	if len(a) == 0 || len(b) == 0 {
		return cmp.Compare(len(b), len(a))
	}
	return slices.CompareFunc(a, b, func(x, y Tribe) int {
		return cmp.Or(strings.Compare(sortKey(x.Name), sortKey(y.Name)), strings.Compare(x.RoleID, y.RoleID))
	})
}
