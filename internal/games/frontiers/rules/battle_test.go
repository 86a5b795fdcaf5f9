package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/refusal"
)

// boardWith clears so many tiles of some of the left opponent's towers.
func boardWith(t *testing.T, cleared map[rules.Tower]int) rules.Board {
	t.Helper()
	board := rules.Board{}
	for tower, number := range cleared {
		target, _, err := board.Find(rules.DefaultTemplate(), rules.Spot{Side: rules.Left, Tower: tower, Number: number})
		if err != nil {
			t.Fatal(err)
		}
		for _, tile := range target.Clear(number, time.Unix(1, 0)) {
			board[tile.Spot] = tile
		}
	}
	return board
}

func TestTheBoardGivesAdjacencyAndTheScore(t *testing.T) {
	t.Parallel()
	type towers = map[rules.Tower]int
	for name, c := range map[string]struct {
		cleared       towers
		typed         rules.Totals
		open          string
		points, taken string
	}{
		"an unused board is blank":        {open: "EFG"},
		"a typed zero is not blank":       {typed: rules.Totals{Tiles: rules.Count(0)}, open: "EFG", points: "0"},
		"nine tiles capture nothing":      {cleared: towers{"E": 9}, open: "EFG", points: "9", taken: "0"},
		"a capture opens the next tower":  {cleared: towers{"E": 10, "F": 2}, open: "BFG", points: "12", taken: "1"},
		"any middle tower opens the Main": {cleared: towers{"G": 10, "D": 10}, open: "AEF", points: "20", taken: "2"},
		"the Main Castle adds the bonus":  {cleared: towers{"G": 10, "D": 10, "A": 10}, open: "EF", points: "40", taken: "3"},
		"a typed total overrules":         {cleared: towers{"E": 10}, typed: rules.Totals{Tiles: rules.Count(0)}, open: "BFG", points: "0", taken: "1"},
		"a typed Main Castle counts":      {typed: rules.Totals{Tiles: rules.Count(35), MainCastles: rules.Count(1)}, open: "EFG", points: "45"},
		"a bonus alone is no score":       {typed: rules.Totals{MainCastles: rules.Count(1)}, open: "EFG"},
	} {
		board, template := boardWith(t, c.cleared), rules.DefaultTemplate()
		var open strings.Builder
		for _, target := range board.Targets(template, rules.Left) {
			if target.State == rules.Adjacent {
				open.WriteString(string(target.Tower))
			}
		}
		score := board.Score(template, rules.Result{Side: rules.Left, Totals: c.typed})
		if open.String() != c.open || score.Points.Typed() != c.points || score.Towers.Typed() != c.taken {
			t.Errorf("%s: got %s open and %+v", name, &open, score)
		}
		if other := board.Score(template, rules.Result{Side: rules.Right}); other != (rules.Score{}) {
			t.Errorf("%s: the other opponent has %+v", name, other)
		}
	}
}

func TestTilesFallFromTheFrontAndReopenFromTheBack(t *testing.T) {
	t.Parallel()
	target, _, _ := boardWith(t, map[rules.Tower]int{"E": 4}).Find(rules.DefaultTemplate(), rules.Spot{Side: rules.Left, Tower: "E", Number: 1})
	for want, changed := range map[string][]rules.Tile{
		"[5 6]": target.Clear(6, time.Unix(2, 0)),
		"[3 4]": target.Reopen(3),
		"[]":    slices.Concat(target.Clear(4, time.Unix(2, 0)), target.Reopen(5)),
	} {
		var numbers []int
		for _, tile := range changed {
			numbers = append(numbers, tile.Number)
		}
		if fmt.Sprint(numbers) != want {
			t.Errorf("tiles %v changed, want %s", numbers, want)
		}
	}
}

func TestTotalsThatCannotBeTrueAreRefused(t *testing.T) {
	t.Parallel()
	for typed, want := range map[[3]string]string{
		{"", "", ""}:      "",
		{"70", "7", "1"}:  "",
		{"-1", "", ""}:    "frontiers.result.not_a_count",
		{"", "two", ""}:   "frontiers.result.not_a_count",
		{"10000", "", ""}: "frontiers.result.many_tiles",
		{"", "8", ""}:     "frontiers.result.many_towers",
		{"", "", "2"}:     "frontiers.result.many_main_castles",
		{"", "0", "1"}:    "frontiers.result.main_is_a_tower",
	} {
		totals, err := rules.ParseTotals(typed[0], typed[1], typed[2])
		if err == nil {
			err = totals.Check(rules.DefaultTemplate())
		}
		got := ""
		if refused, ok := refusal.From(err); ok {
			got = refused.Reason.Key
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestStandingsAddCrownsByAlliance(t *testing.T) {
	t.Parallel()
	results := rules.Results{
		{Round: 1, Side: rules.Left, Name: "Wolves", Crowns: rules.Count(3)},
		{Round: 1, Side: rules.Ours, Crowns: rules.Count(2)},
		{Round: 1, Side: rules.Right, Crowns: rules.Count(0)},
		{Round: 2, Side: rules.Left, Name: "No crowns typed"},
		{Round: 2, Side: rules.Ours, Crowns: rules.Count(3)},
		{Round: 2, Side: rules.Right, Name: "WOLVES", Crowns: rules.Count(2)},
		{Round: 3, Side: rules.Ours, Crowns: rules.Count(1)},
		{Round: 3, Side: rules.Right, Crowns: rules.Count(1)},
	}
	for through, want := range map[rules.RoundNumber]string{
		1: "#1 3, #2 2 ours, #3 0",
		2: "#1 5, #1 5 ours, #3 0",
		3: "#1 6 ours, #2 5, #3 1, #4 0",
	} {
		var rows []string
		for _, standing := range results.Standings(through) {
			row := fmt.Sprintf("#%d %d", standing.Place, standing.Crowns)
			if standing.Ours {
				row += " ours"
			}
			rows = append(rows, row)
		}
		if got := strings.Join(rows, ", "); got != want {
			t.Errorf("after round %d: got %s, want %s", through, got, want)
		}
	}
}
