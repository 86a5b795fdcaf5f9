package rules

import (
	"strings"
	"testing"
)

const night = `"time": "night"`

func TestStep(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		name, file string
		to         Hex
		sum        string
		cost       int
		assault    bool
		provokes   []Hex
	}{
		{"forest by day", oneTile("start_a", c), ne, "forest 3", 3, false, nil},
		{"forest at night", oneTile("start_a", c, night), ne, "forest 5", 5, false, nil},
		{"desert by day", oneTile("countryside_14", c), w, "desert 5", 5, false, nil},
		{"desert at night", oneTile("countryside_14", c, night), w, "desert 3", 3, false, nil},
		{"wasteland is no dearer at night", oneTile("countryside_14", c, night), e, "wasteland 4", 4, false, nil},
		{"a wall adds to the terrain", oneTile("countryside_14", c, `"cleared": [[1, -1]]`), ne, "plains 2 + wall 1", 3, false, nil},
		{"a wall costs the same from its other side", oneTile("countryside_14", ne, `"cleared": [[1, -1]]`), c, "plains 2 + wall 1", 3, false, nil},
		{"an orc behind walls is not provoked", oneTile("countryside_12", w), sw, "plains 2", 2, false, nil},
		{"a wall at the end of a step shelters", oneTile("countryside_12", ne), e, "hills 3", 3, false, nil},
		{"a wall at the start of a step does not", oneTile("countryside_12", e), ne, "swamp 5", 5, false, []Hex{c}},
		{"crossing a wall out of shelter provokes", oneTile("core_9", w), nw, "hills 3 + wall 1", 4, false, []Hex{c}},
		{"a hero shelters from the draconum", oneTile("core_9", nw), w, "wasteland 4 + wall 1", 5, false, nil},
		{"approaching does not provoke", oneTile("countryside_1", se), c, "forest 3", 3, false, nil},
		{"a dead orc is not provoked", oneTile("countryside_12", e, `"cleared": [[0, 0]]`), ne, "swamp 5", 5, false, nil},
		{"Volkare's camp is dearer across its wall", oneTile("volkare_camp", sw), c, "camp 2 + wall 1", 3, true, nil},
		{"a city costs 2 on any ground", oneTile("core_5", se), c, "city 2", 2, true, []Hex{e, sw}},
		{"tokens on an adventure site do not stop a hero", oneTile("countryside_14", c, token("medusa", e)), e, "wasteland 4", 4, false, nil},
	} {
		t.Run(tc.name, func(t *testing.T) {
			t.Parallel()
			step := mustStep(t, mustParse(t, tc.file), tc.to)
			same(t, "sum", english().Print(Walk{step}.Sum()), tc.sum)
			same(t, "cost", step.Cost(), tc.cost)
			same(t, "assault", step.Assault, tc.assault)
			same(t, "provoked", step.Provokes, tc.provokes)
		})
	}
}

func TestIllegalStepsNameTheRule(t *testing.T) {
	t.Parallel()
	position := mustParse(t, oneTile("countryside_12", w))
	for to, words := range map[Hex]string{c: "rampaging enemy", nw: "mountain at 0,-1 is impassable", e: "not next to", w: "not next to", {-2, 0}: "No tile"} {
		_, err := position.Step(to)
		wantRefusal(t, err, words)
	}
	_, err := mustParse(t, oneTile("countryside_12", e, `"others": [[1, -1]]`)).Step(ne)
	wantRefusal(t, err, "Another hero")
	_, err = mustParse(t, oneTile("countryside_12", e)).Walk([]Hex{ne, e})
	wantRefusal(t, err, "ends the hero's movement")
}

func TestExplainSaysWhenAWallHoldsARampagerBack(t *testing.T) {
	t.Parallel()
	position := mustParse(t, oneTile("countryside_12", ne))
	same(t, "ruling", english().Value(position.Explain(mustStep(t, position, e))), "A wall holds back the orc at 0,0., No fight starts.")
}

func TestFortificationOfAStep(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		name, file string
		to         Hex
		want       Fortification
		standing   string
	}{
		{"a keep across a wall", oneTile("countryside_14", c, token("swordsmen", ne)), ne, Fortification{Site: true, Wall: true}, "doubly fortified (site + wall)"},
		{"a keep round the wall", oneTile("countryside_14", nw, token("swordsmen", ne)), ne, Fortification{Site: true}, "fortified (site)"},
		{"all three sources", oneTile("countryside_14", c, token("guardsmen", ne)), ne, Fortification{Site: true, Wall: true, Token: true}, "triply fortified"},
		{"Unfortified", oneTile("countryside_14", c, token("shocktroops", ne)), ne, Fortification{}, "not fortified (Unfortified"},
		{"a garrison that is face down", oneTile("countryside_14", c), ne, Fortification{Site: true, Wall: true}, "doubly"},
		{"only walls fortify Volkare's camp", oneTile("volkare_camp", sw, token("golems", c)), c, Fortification{Wall: true}, "fortified (wall)"},
		{"a provoked rampager has no wall", oneTile("core_9", w, token("fire_dragon", c)), nw, Fortification{}, "not fortified"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			t.Parallel()
			position := mustParse(t, tc.file)
			foes := position.Foes(mustStep(t, position, tc.to))
			same(t, "foes", len(foes), 1)
			same(t, "sources", foes[0].Fortification, tc.want)
			if got := english().Print(foes[0].Standing()); !strings.HasPrefix(got, tc.standing) {
				t.Errorf("got %q, want %q", got, tc.standing)
			}
		})
	}
}

func TestRampagersInAnAssaultGetNoCoverFromTheSite(t *testing.T) {
	t.Parallel()
	position := mustParse(t, oneTile("core_5", se, `"enemies": [{"id": "altem_guardsmen", "at": [0, 0]}, {"id": "golems", "at": [0, 0]},
		{"id": "diggers", "at": [1, 0]}, {"id": "prowlers", "at": [-1, 1]}]`))
	levels := map[string]int{}
	for _, foe := range position.Foes(mustStep(t, position, c)) {
		levels[foe.Enemy.ID] = foe.Fortification.Level()
	}
	same(t, "levels", levels, map[string]int{"altem_guardsmen": 2, "golems": 1, "diggers": 1, "prowlers": 0})
}

func TestChallenge(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		from  Hex
		enemy string
		level int
	}{{w, "prowlers", 1}, {w, "diggers", 2}, {w, "orc_war_beasts", 0}, {ne, "prowlers", 0}} {
		foes, err := mustParse(t, oneTile("countryside_12", tc.from, token(tc.enemy, c))).Challenge(c, c)
		if err != nil || len(foes) != 1 {
			t.Fatalf("%s from %v: got %v, %v", tc.enemy, tc.from, foes, err)
		}
		same(t, tc.enemy+" from "+tc.from.String(), foes[0].Fortification.Level(), tc.level)
	}
	_, err := mustParse(t, oneTile("countryside_1", se)).Challenge(nw)
	wantRefusal(t, err, "not next to")
	_, err = mustParse(t, oneTile("countryside_14", c)).Challenge(ne)
	wantRefusal(t, err, "Only a rampaging")
	_, err = mustParse(t, oneTile("countryside_12", w, `"others": [[-1, 0]]`)).Challenge(c)
	wantRefusal(t, err, "another hero's hex")
}
