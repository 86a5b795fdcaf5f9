package rules

import (
	"slices"
	"testing"
)

func openingOf(shape Shape) *Board {
	board := &Board{Shape: shape}
	board.lay(shape.StartTile(), c)
	for _, centre := range shape.OpeningCentres() {
		board.lay(tileByID("countryside_1"), centre)
	}
	return board
}

func TestOpenMaps(t *testing.T) {
	t.Parallel()
	for shape, want := range map[Shape][]slot{
		Open:      {{1, 1}, {2, 0}, {2, -1}, {0, 2}, {2, -2}},
		OpenFour:  {{1, 1}, {2, 0}, {2, -1}, {2, -2}},
		OpenThree: {{1, 1}, {2, 0}, {2, -1}},
	} {
		board := openingOf(shape)
		got := board.openSlots(CountrysideBack)
		if len(got) != len(want) || slices.ContainsFunc(want, func(s slot) bool { return !slices.Contains(got, s) }) {
			t.Errorf("%s: got %v, want %v", shape, got, want)
		}
		wantRefusal(t, board.checkSlot(slot{0, -1}, CountrysideBack), "outside this map")
	}
	board := openingOf(Open)
	board.lay(tileByID("countryside_2"), slot{1, 1}.centre())
	same(t, "a core tile on the coast", board.checkSlot(slot{0, 2}, CoreBack), nil)
}

func TestExploringUnderEffects(t *testing.T) {
	t.Parallel()
	beside, twoAway, centre := Hex{4, -3}, Hex{3, -2}, slot{1, 1}.centre()
	for _, tc := range []struct {
		at      Hex
		time    Time
		effects []Effect
		cost    int
	}{
		{beside, Day, nil, 2},
		{beside, Day, []Effect{HawkEyes}, 2},
		{beside, Night, []Effect{HawkEyes}, 1},
		{beside, Night, []Effect{HawkEyes, FeralAllies}, 0},
		{twoAway, Day, []Effect{Scouts}, 2},
		{twoAway, Day, []Effect{SpaceBending}, 2},
	} {
		cost, err := Position{Board: openingOf(Wedge), At: tc.at, Time: tc.time, Effects: tc.effects}.Explore(centre, CoreBack)
		if err != nil || cost != tc.cost {
			t.Errorf("%+v: got %d, %v", tc, cost, err)
		}
	}
	_, err := Position{Board: openingOf(Wedge), At: twoAway}.Explore(centre, CoreBack)
	wantRefusal(t, err, "next to the empty space")
	_, err = Position{Board: openingOf(Wedge), At: beside, Budget: new(1)}.Explore(centre, CoreBack)
	wantRefusal(t, err, "takes 2 Move")
}
