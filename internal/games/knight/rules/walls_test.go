package rules

import "testing"

const (
	ownKeep = `"cleared": [[1, -1]]`
	deadOrc = `"cleared": [[0, 0]]`
)

func TestWallBetween(t *testing.T) {
	t.Parallel()
	board := mustParse(t, oneTile("countryside_14", c)).Board
	for _, tc := range []struct {
		name     string
		from, to Hex
		want     bool
	}{
		{"is true when a wall exists between hexes", c, ne, true},
		{"is false when there is no wall between hexes", c, e, false},
		{"works in both directions", ne, c, true},
		{"is false for hexes that are not adjacent", sw, ne, false},
		{"is false on the rim of a tile", ne, Hex{2, -2}, false},
	} {
		t.Run(tc.name, func(t *testing.T) {
			t.Parallel()
			same(t, "wall", board.WallBetween(tc.from, tc.to), tc.want)
		})
	}
}

func TestMovementCostWithWalls(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		name, file string
		by         DirectMove
		to         Hex
		sum        string
	}{
		{"adds 1 when crossing a wall", oneTile("countryside_14", c, ownKeep), "", ne, "plains 2 + wall 1"},
		{"adds nothing when using Flight", oneTile("countryside_14", c, ownKeep), Flight, ne, "Flight 0"},
		{"adds nothing underground", oneTile("countryside_14", c, ownKeep), UndergroundTravel, ne, "Underground Travel 0"},
		{"is not negated by terrain discounts", oneTile("countryside_14", c, ownKeep, playing("song_of_wind_powered", "song_of_wind")), "", ne, "plains 0 + wall 1"},
		{"stacks with the terrain's cost", oneTile("core_9", nw), "", w, "wasteland 4 + wall 1"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			t.Parallel()
			same(t, "sum", english().Print(Walk{mustStep(t, mustParse(t, tc.file).by(tc.by), tc.to)}.Sum()), tc.sum)
		})
	}
}

// levels lists the fortification of whom the hero fights by challenging a hex, or else by stepping onto it.
func levels(t *testing.T, p Position, at Hex) (found []int) {
	t.Helper()
	foes, err := p.Challenge(at)
	if err != nil {
		foes = p.Foes(mustStep(t, p, at))
	}
	for _, foe := range foes {
		found = append(found, foe.Fortification.Level())
	}
	return found
}

func TestCombatFortificationWithWalls(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		name, file string
		target     Hex
		level      int
	}{
		{"enemies are fortified when a wall parts attacker and target", oneTile("countryside_12", w), c, 1},
		{"a fortified site is double fortified across a wall", oneTile("countryside_14", c), ne, 2},
		{"a rampager is unaffected when there is no wall", oneTile("countryside_12", ne), c, 0},
		{"a site is unaffected when there is no wall", oneTile("countryside_14", nw), ne, 1},
	} {
		t.Run(tc.name, func(t *testing.T) {
			t.Parallel()
			same(t, "level", levels(t, mustParse(t, tc.file), tc.target), []int{tc.level})
		})
	}
}

func TestProvocationWithWalls(t *testing.T) {
	t.Parallel()
	t.Run("does not provoke enemies across a wall", func(t *testing.T) {
		t.Parallel()
		same(t, "provoked", mustStep(t, mustParse(t, oneTile("countryside_12", ne)), e).Provokes, nil)
	})
	t.Run("still provokes enemies that no wall separates", func(t *testing.T) {
		t.Parallel()
		same(t, "provoked", mustStep(t, mustParse(t, oneTile("countryside_12", e)), ne).Provokes, []Hex{c})
	})
}

func TestLayingATileWithWalls(t *testing.T) {
	t.Parallel()
	board, centre := &Board{}, Hex{3, -2}
	board.lay(tileByID("core_10"), c)
	board.lay(tileByID("countryside_12"), centre)
	t.Run("fills in a hex's walls from the tile's definition", func(t *testing.T) {
		t.Parallel()
		same(t, "walls", board.Cell(centre).Walls, 1<<East|1<<SouthWest|1<<West)
	})
	t.Run("stores walls on both hexes", func(t *testing.T) {
		t.Parallel()
		same(t, "walls", board.Cell(centre.Add(e)).Walls, 1<<West)
	})
	t.Run("leaves a tile without walls empty", func(t *testing.T) {
		t.Parallel()
		for _, cell := range board.Cells[:tileHexes] {
			same(t, "walls", cell.Walls, 0)
		}
	})
}

func TestWallScenarios(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		name, file string
		to         Hex
		cost       int
		fights     bool
	}{
		{"Core 9: a hero can shelter from the draconum behind walls", oneTile("core_9", nw), w, 5, false},
		{"Volkare's camp: reaching it takes extra movement", oneTile("volkare_camp", se), c, 3, true},
		{"Countryside 12: orcs behind walls are not provoked by an adjacent move", oneTile("countryside_12", w), sw, 2, false},
		{"a dead orc is not provoked where the wall ends", oneTile("countryside_12", e, deadOrc), ne, 5, false},
	} {
		t.Run(tc.name, func(t *testing.T) {
			t.Parallel()
			step := mustStep(t, mustParse(t, tc.file), tc.to)
			same(t, "cost", step.Cost(), tc.cost)
			same(t, "fights", step.Fights(), tc.fights)
		})
	}
}

func TestPathfindingIncludesTheCostOfWalls(t *testing.T) {
	t.Parallel()
	position := mustParse(t, oneTile("countryside_14", sw, ownKeep))
	same(t, "with 4 Move", destinationsOf(position, 4)[ne].Free, nil)
	same(t, "with 5 Move", destinationsOf(position, 5)[ne].Free, &Route{5, []Hex{c, ne}})
}

func TestWhichEndOfAStepTheWallProtects(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		tile     string
		from, to Hex
		cost     int
		levels   []int
	}{
		{"countryside_12", w, sw, 2, nil},
		{"countryside_12", ne, e, 3, nil},
		{"countryside_12", e, ne, 5, []int{0}},
		{"core_9", w, nw, 4, []int{0}},
		{"core_9", nw, w, 5, nil},
	} {
		position := mustParse(t, oneTile(tc.tile, tc.from))
		same(t, "cost", mustStep(t, position, tc.to).Cost(), tc.cost)
		same(t, "fought", levels(t, position, tc.to), tc.levels)
	}
}
