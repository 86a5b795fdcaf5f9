package rules

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func (p Position) by(move DirectMove) Position {
	p.By = move
	return p
}

// twoTiles writes the position file of countryside 14 at the origin and a second tile at 3,-2.
func twoTiles(second string, hero Hex, extras ...string) string {
	return strings.Replace(oneTile("countryside_14", hero, extras...), "}]", fmt.Sprintf(`}, {"id": %q, "at": [3, -2]}]`, second), 1)
}

func destinationsOf(p Position, move int) map[Hex]Destination {
	found := map[Hex]Destination{}
	for _, destination := range p.Reach(move) {
		found[destination.At] = destination
	}
	return found
}

func TestDiscountsAgainstDirectMoves(t *testing.T) {
	t.Parallel()
	position := mustParse(t, oneTile("countryside_14", c, ownKeep))
	for move, cost := range map[DirectMove]int{"": 3, WingsOfWind: 1, Flight: 0, UndergroundTravel: 0} {
		same(t, "by "+string(move), mustStep(t, position.by(move), ne).Cost(), cost)
	}
	for effect, cost := range map[Effect]int{"song_of_wind_powered": 1, SpaceBending: 2} {
		same(t, "under "+string(effect), mustStep(t, mustParse(t, oneTile("countryside_14", c, ownKeep, playing(effect))), ne).Cost(), cost)
	}
	_, err := position.by(Flight).Walk([]Hex{ne, c})
	wantRefusal(t, err, "in one piece")
}

func TestDirectMoves(t *testing.T) {
	t.Parallel()
	far, bending := Hex{4, -2}, playing(SpaceBending)
	plain := func(from Hex, extras ...string) string {
		return twoTiles("countryside_2", from, extras...)
	}
	for _, tc := range []struct {
		name, file string
		by         DirectMove
		to         Hex
		cost       int
		refusal    string
	}{
		{"Flight over an orc", oneTile("countryside_12", w), Flight, e, 2, ""},
		{"Flight past an orc", oneTile("countryside_12", e), Flight, ne, 0, ""},
		{"Flight for three hexes", plain(w), Flight, Hex{2, -1}, 0, "Flight does not reach 2,-1"},
		{"Flight for three hexes of bent space", plain(w, bending), Flight, Hex{2, -1}, 2, ""},
		{"Flight onto an orc", oneTile("countryside_12", w), Flight, c, 0, "safe hex"},
		{"Flight onto a garrison", oneTile("countryside_14", c), Flight, ne, 0, "safe hex"},
		{"Flight onto a hero", oneTile("countryside_14", c, `"others": [[1, 0]]`), Flight, e, 0, "safe hex"},
		{"Flight onto a mountain", oneTile("countryside_12", w), Flight, nw, 0, "safe hex"},
		{"Flight onto a mountain made safe", oneTile("countryside_12", w, playing("secret_ways")), Flight, nw, 0, ""},
		{"Flight onto hills in Mist Form", oneTile("countryside_12", ne, playing("mist_form")), Flight, e, 0, "Mist Form"},
		{"Wings for five hexes", plain(w), WingsOfWind, far, 5, ""},
		{"Wings through bent space", plain(w, bending), WingsOfWind, far, 3, ""},
		{"Wings beyond the budget", plain(w, `"move": 4`), WingsOfWind, far, 0, "takes 5 Move"},
		{"underground for three hexes", plain(w), UndergroundTravel, Hex{2, -1}, 0, ""},
		{"underground for four", plain(w), UndergroundTravel, Hex{3, -2}, 0, "does not reach"},
		{"underground into a swamp", oneTile("countryside_12", e), UndergroundTravel, ne, 0, "under the swamp"},
		{"an underground attack on nobody", oneTile("countryside_14", c), UndergroundAttack, e, 0, "has none to attack"},
		{"an underground attack on an orc", oneTile("countryside_12", w), UndergroundAttack, c, 0, "rampaging enemy"},
		{"the portal for two hexes", plain(w), TemporalPortal, e, 0, "does not reach"},
		{"the portal, which does not bend", plain(w, bending), TemporalPortal, e, 0, "does not reach"},
		{"the powered portal", plain(w), TemporalPortalPowered, e, 0, ""},
		{"the staff", plain(w), DruidicStaff, e, 0, ""},
		{"the staff for three hexes", plain(w), DruidicStaff, Hex{2, -1}, 0, "does not reach"},
		{"off the map", plain(w), Flight, Hex{-2, 0}, 0, "No tile"},
		{"an unknown move", plain(w), "swim", e, 0, "no direct move “swim”. The direct moves are flight, wings_of_wind"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			t.Parallel()
			step, err := mustParse(t, tc.file).by(tc.by).Step(tc.to)
			if tc.refusal != "" {
				wantRefusal(t, err, tc.refusal)
			} else if err != nil || step.Cost() != tc.cost || step.Fights() {
				t.Errorf("got %+v, %s", step, reason(err))
			}
		})
	}
}

func TestAnUndergroundAttackLiftsSiteAndWallButNotTheToken(t *testing.T) {
	t.Parallel()
	for enemy, level := range map[string]int{"swordsmen": 0, "guardsmen": 1, "sorcerers": 0} {
		position := mustParse(t, oneTile("countryside_14", c, token(enemy, ne))).by(UndergroundAttack)
		same(t, enemy, levels(t, position, ne), []int{level})
	}
	greenCity := mustParse(t, oneTile("core_5", se)).by(UndergroundAttack)
	step := mustStep(t, greenCity, c)
	same(t, "the green city is no swamp, and its orcs stay out", len(greenCity.Foes(step)), 1)
	same(t, "Reputation", greenCity.CostsReputation(step), true)
}

// fewestHops tries every run of hops over revealed hexes, and records the shortest to each.
func fewestHops(p Position, from Hex, hops, span int, best map[Hex]int) {
	for _, cell := range p.Board.Cells {
		wet := directRules[p.By].underground && (cell.Terrain == Swamp || cell.Terrain == Lake)
		if known, seen := best[cell.At]; wet || from.Distance(cell.At) > span || seen && known <= hops {
			continue
		}
		best[cell.At] = hops
		if hops < len(directRules[p.By].costs) {
			fewestHops(p, cell.At, hops+1, span, best)
		}
	}
}

func TestDirectMovesAgreeWithBruteForce(t *testing.T) {
	t.Parallel()
	for seed := range uint64(140) {
		random := rand.New(rand.NewPCG(seed, 0))
		position, starts := randomPosition(random, 2+random.IntN(6), 0.3)
		position.At, position.By = starts[random.IntN(len(starts))], DirectMoves[int(seed)%len(DirectMoves)]
		rule, span, move := directRules[position.By], 1, random.IntN(6)
		if random.IntN(3) == 0 {
			position.Effects = []Effect{SpaceBending}
		}
		if rule.long || rule.bends && position.Effects != nil {
			span = 2
		}
		hops, want := map[Hex]int{position.At: 0}, map[arrival]int{}
		fewestHops(position, position.At, 1, span, hops)
		for at, count := range hops {
			cell, attack := position.Board.Cell(at), position.By == UndergroundAttack
			fits := attack && cell.Hostile && cell.Rampager == "" || !attack && slices.Contains(starts, at)
			if count > 0 && fits && rule.costs[count-1] <= move {
				want[arrival{at, attack}] = rule.costs[count-1]
			}
		}
		if got := arrivalsOf(t, position, position.Reach(move)); !maps.Equal(got, want) {
			t.Fatalf("seed %d, %s from %v:\n got %v\nwant %v", seed, position.By, position.At, got, want)
		}
	}
}
