package combat

import (
	"reflect"
	"testing"

	"muster/internal/platform/refusal"
)

func FuzzHand(f *testing.F) {
	f.Add("attack 2 / block 2, ranged fire 3, card, skill: siege 1, unit 1: block 3")
	f.Add("cold-fire attack 99; move 2 or block ice 4")
	state, err := Begin(Setup{Hero: StartingHero(), Units: []Unit{{Armour: 3}}, Foes: []Foe{{Enemy: "hydra"}}})
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, text string) {
		hand, err := ParseHand(text)
		if err == nil {
			var plan Plan
			if plan, err = Solve(state, Problem{Hand: hand}); err == nil && plan.End.Phase != Over {
				t.Fatalf("the plan for %q does not end the fight", text)
			}
		}
		if err != nil && !refusal.Is(err, refusal.Invalid) {
			t.Fatal(err)
		}
	})
}

func FuzzUnits(f *testing.F) {
	f.Add("Peasants 3, Guardian Golems 3 physical, 4 fire ice wounded")
	f.Fuzz(func(t *testing.T, text string) {
		units, err := ParseUnits(text)
		if refusal.Is(err, refusal.Invalid) {
			return
		}
		if again, _ := ParseUnits(FormatUnits(units)); err != nil || !reflect.DeepEqual(again, units) {
			t.Fatalf("%q is %+v (%v), which reads back as %+v", text, units, err, again)
		}
	})
}
