package rules_test

import (
	"slices"
	"testing"

	"muster/internal/games/castlist/rules"
)

func TestPagesSplitEvenly(t *testing.T) {
	t.Parallel()
	for cards, want := range map[int][]int{0: {0}, 8: {8}, 9: {5, 4}, 16: {8, 8}, 17: {6, 6, 5}} {
		var got []int
		for _, page := range rules.Pages([]rules.Group{{Cards: make([]rules.Card, cards)}}) {
			got = append(got, len(page.Cards))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%d cards are split %v, want %v", cards, got, want)
		}
	}
}

func TestCardsSortByPlacementThenName(t *testing.T) {
	t.Parallel()
	card := func(name string, placement int) rules.Card {
		return rules.Card{Person: rules.Person{Name: name}, Placement: placement}
	}
	group := rules.Group{Cards: []rules.Card{card("Abe", 18), card("Zed", 0), card("Émile", 0), card("Bo", 17), card("dina", 0)}}
	rules.SortCards(group.Cards)
	var got []string
	for _, person := range group.People() {
		got = append(got, person.Name)
	}
	if want := []string{"dina", "Émile", "Zed", "Bo", "Abe"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
