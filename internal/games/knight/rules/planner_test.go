package rules

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestTheCheapRouteFightsAndTheDearOneGoesOn(t *testing.T) {
	t.Parallel()
	position := mustParse(t, `{"hero": [2, -2], "tiles": [{"id": "start_a", "at": [0, 0]}, {"id": "countryside_1", "at": [1, -3]},
		{"id": "countryside_2", "at": [3, -2]}, {"id": "countryside_3", "at": [2, -6]}, {"id": "countryside_4", "at": [4, -5]}]}`)
	found := destinationsOf(position, 6)
	same(t, "with a fight", found[Hex{2, -3}].Fight, &Route{2, []Hex{{2, -3}}})
	same(t, "without", found[Hex{2, -3}].Free, &Route{4, []Hex{{1, -2}, {2, -3}}})
	same(t, "beyond it", found[Hex{3, -4}].Fight, &Route{6, []Hex{{1, -2}, {2, -3}, {3, -4}}})
}

func TestReachAtTheExtremesOfMove(t *testing.T) {
	t.Parallel()
	position := mustParse(t, oneTile("countryside_14", c))
	same(t, "with none", len(position.Reach(0)), 0)
	same(t, "with any amount", len(position.Reach(math.MaxInt)), 6)
}

// randomPosition lays some of the tiles in a wedge, and clears a share of their enemies.
func randomPosition(random *rand.Rand, tiles int, cleared float64) (p Position, starts []Hex) {
	p = Position{Board: &Board{}, Time: []Time{Day, Night}[random.IntN(2)]}
	unused := shuffled(random, slices.Clone(Tiles()[2:]))
	for row := 0; len(p.Board.Tiles) < tiles; row++ {
		for x := 0; x <= row && len(p.Board.Tiles) < tiles; x++ {
			p.Board.lay(unused[len(p.Board.Tiles)], slot{x, row - x}.centre())
		}
	}
	for i := range p.Board.Cells {
		cell := &p.Board.Cells[i]
		cell.Hostile = cell.Hostile && random.Float64() >= cleared
		if _, open := cell.Terrain.Cost(p.Time); open && !cell.Hostile {
			starts = append(starts, cell.At)
		}
	}
	return p, starts
}

type arrival struct {
	at     Hex
	fights bool
}

// tryEveryWalk records the cheapest of all walks within the Move that is left. It gives a walk up only where
// one as cheap has stood before, since steps may be free.
func tryEveryWalk(p Position, spent, move int, best map[arrival]int) {
	for _, cell := range p.Board.Cells {
		if p.At.Distance(cell.At) > 3 {
			continue
		}
		step, err := p.Step(cell.At)
		total := spent + step.Cost()
		if known, ok := best[arrival{step.To, step.Fights()}]; err != nil || total > move || ok && known <= total {
			continue
		}
		best[arrival{step.To, step.Fights()}] = total
		if !step.Fights() {
			next := p
			next.At = step.To
			tryEveryWalk(next, total, move, best)
		}
	}
}

func TestPlannerAgreesWithBruteForce(t *testing.T) {
	t.Parallel()
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 0))
		position, starts := randomPosition(random, 2+random.IntN(6), 0.3)
		position.Others = []Hex{starts[random.IntN(len(starts))]}
		position.Board.Volkare = &Volkare{At: starts[random.IntN(len(starts))]}
		position.Effects = randomEffects(random, random.IntN(5), starts[0])
		if seed%10 == 0 {
			position.Effects = append(position.Effects, SpaceBending)
		}
		planner := position.Planner()
		// One planner serves several searches, so labels left over from the last would show.
		for range 4 {
			position.At = starts[random.IntN(len(starts))]
			move := random.IntN(17)
			want := map[arrival]int{}
			tryEveryWalk(position, 0, move, want)
			maps.DeleteFunc(want, func(a arrival, _ int) bool { return a.at == position.At })

			planner.Search(position.At, move)
			if got := arrivalsOf(t, position, planner.Destinations()); !maps.Equal(got, want) {
				t.Fatalf("seed %d, %d Move from %v:\n got %v\nwant %v", seed, move, position.At, got, want)
			}
		}
	}
}

// arrivalsOf also checks that each path is legal, and is the very one that was priced.
func arrivalsOf(t *testing.T, p Position, destinations []Destination) map[arrival]int {
	t.Helper()
	arrivals := map[arrival]int{}
	for _, destination := range destinations {
		for _, route := range destination.Routes() {
			fights := route == destination.Fight
			walk, err := p.Walk(route.Path)
			if err != nil || walk.Cost() != route.Cost || walk.Last().To != destination.At || walk.Last().Fights() != fights {
				t.Fatalf("route %v to %v walks as %v, %v", route, destination.At, walk, err)
			}
			arrivals[arrival{destination.At, fights}] = route.Cost
		}
	}
	return arrivals
}

func BenchmarkPlanner(b *testing.B) {
	for _, tc := range []struct {
		move    int
		cleared float64
		effects []Effect
	}{{6, 0, nil}, {99, 0, nil}, {99, 1, nil}, {99, 0, []Effect{SpaceBending, "song_of_wind_blue", "path_finding"}}} {
		position, starts := randomPosition(rand.New(rand.NewPCG(1, 0)), 21, tc.cleared)
		position.Effects = tc.effects
		planner, name := position.Planner(), fmt.Sprintf("move=%d/cleared=%v/effects=%d", tc.move, tc.cleared, len(tc.effects))
		b.Run("search/"+name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				planner.Search(starts[i%len(starts)], tc.move)
			}
		})
		b.Run("build+search+paths/"+name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				position.At = starts[i%len(starts)]
				position.Reach(tc.move)
			}
		})
	}
}
