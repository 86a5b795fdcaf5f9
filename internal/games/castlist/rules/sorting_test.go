package rules_test

import (
	"testing"

	"muster/internal/games/castlist/rules"
)

func TestSortings(t *testing.T) {
	t.Parallel()
	card := func(name string, placement int, badges ...rules.Tribe) rules.Card {
		return rules.Card{Person: rules.Person{Name: name}, Placement: placement, Badges: badges}
	}
	pagong, tagi := rules.Tribe{Name: "Pagong"}, rules.Tribe{Name: "Tagi"}
	for sorting, want := range map[rules.Sorting]string{rules.SortByPlacement: "bÉCA", rules.SortByName: "AbCÉ", rules.SortByVanity: "ÉCAb"} {
		cards := []rules.Card{card("É", 0, pagong), card("C", 3, pagong, tagi), card("b", 0), card("A", 4, tagi)}
		sorting.Sort(cards)
		if got := cards[0].Name + cards[1].Name + cards[2].Name + cards[3].Name; got != want {
			t.Errorf("by %s: got %s, want %s", sorting, got, want)
		}
	}
}
