package combat

import (
	"math/rand/v2"
	"testing"
)

// Brute force cannot play hands large enough to fill more than one word of a family, so this checks those.
func TestFamiliesOfLargeHands(t *testing.T) {
	t.Parallel()
	for seed := range uint64(10) {
		r := rand.New(rand.NewPCG(seed, 5))
		state, problem := randomFight(r, 1, 9, 0)
		d, attack, needed := newDeck(problem.Hand), group{&state.Foes[0]}.attackScale(AttackPhase), 1+r.IntN(12)
		attacks := make([]bool, d.all+1)
		for set := range d.all + 1 {
			total, _ := attack.total(d.powers(set, attack))
			attacks[set] = total >= needed
		}
		both := d.with(d.with(d.idle, d.waysTo(3, moveScale)), d.smallest(d.with(d.idle, d.waysTo(needed, attack))))
		want := make([]bool, d.all+1)
		for moving := range d.all + 1 {
			total, _ := scale(moveScale).total(d.powers(moving, moveScale))
			for rest := range d.all + 1 {
				want[moving|rest] = want[moving|rest] || moving&rest == 0 && total >= 3 && attacks[rest]
			}
		}
		for set := range d.all + 1 {
			if both.has(set) != want[set] {
				t.Fatalf("seed %d: cards %b can do both jobs: %t, want %t", seed, set, both.has(set), want[set])
			}
		}
	}
}
