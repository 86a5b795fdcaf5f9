package web

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	"muster/internal/games/knight/rules/combat"
	"muster/internal/platform/refusal"
	"muster/internal/platform/site"
)

// maxPlays is more than a fight against the largest army takes.
const maxPlays = 200

var errUnknownPlay = refusal.New(refusal.Invalid, "knight.combat.unknown_play")

// readPlays reads a form of the fight screen: the solver's steps, or one play.
func readPlays(r *site.Request) ([]combat.Play, error) {
	if steps := r.Values("step"); len(steps) > 0 {
		return decodePlays(steps)
	}
	play, err := readPlay(r)
	return []combat.Play{play}, err
}

func readPlay(r *site.Request) (combat.Play, error) {
	play := combat.Play{
		Kind: combat.Kind(r.Value("do")), Tokens: r.Values("monster"),
		Effect: combat.Effect(r.Value("cast")), Colour: combat.Colour(r.Value("colour")),
	}
	use := map[combat.Kind]combat.Use{combat.AttackFoes: combat.Melee, combat.Block: combat.Blocking, combat.Slow: combat.Moving}[play.Kind]
	foe, strike, _ := strings.Cut(r.Value("strike"), ".")
	numbers, err := wholeNumbers(foe, strike, r.Value("amount"), r.Value("if_fortified"))
	if err != nil {
		return play, err
	}
	play.Foe, play.Strike, play.Amount, play.IfFortified = numbers[0], numbers[1], numbers[2], numbers[3]
	if play.Group, err = wholeNumbers(r.Values("foe")...); err != nil {
		return play, err
	}
	if play.Units, err = wholeNumbers(readQuery(r, "shield")["shield"]...); err != nil {
		return play, err
	}
	play.Powers, err = combat.ParsePowers(r.Value("cards"), use)
	return play, err
}

// wholeNumbers reads an empty text as 0.
func wholeNumbers(texts ...string) ([]int, error) {
	numbers := make([]int, len(texts))
	for i, text := range texts {
		var err error
		if numbers[i], err = strconv.Atoi(cmp.Or(text, "0")); err != nil {
			return nil, refusal.New(refusal.Invalid, "site.not_a_number", "Value", text)
		}
	}
	return numbers, nil
}

// encodePlay writes a play for a form or an address.
func encodePlay(play combat.Play) string {
	text, _ := json.Marshal(play) //nolint:errchkjson // A play holds only numbers and text.
	return string(text)
}

func decodePlays(texts []string) ([]combat.Play, error) {
	if len(texts) > maxPlays {
		return nil, refusal.New(refusal.Invalid, "knight.screen.too_many_plays", "Limit", maxPlays)
	}
	plays := make([]combat.Play, len(texts))
	for i, text := range texts {
		if json.Unmarshal([]byte(text), &plays[i]) != nil {
			return nil, errUnknownPlay
		}
	}
	return plays, nil
}

// statFields hold the hero's and the units' numbers, in a form or an address.
var statFields = []string{"armour", "hand_limit", "units"}

// parseStats takes a first-level hero's numbers for those that are left out.
func parseStats(q query) (combat.Hero, []combat.Unit, error) {
	hero := combat.StartingHero()
	numbers, err := wholeNumbers(cmp.Or(q.get("armour"), strconv.Itoa(hero.Armour)), cmp.Or(q.get("hand_limit"), strconv.Itoa(hero.HandLimit)))
	if err != nil {
		return hero, nil, err
	}
	hero.Armour, hero.HandLimit = numbers[0], numbers[1]
	units, err := combat.ParseUnits(q.get("units"))
	return hero, units, cmp.Or(err, combat.CheckStats(hero, units))
}
