package combat

// foeSet has a bit for each living foe.
type foeSet uint

// target is some foes to defeat in one phase. Cornered are the Elusive ones that have their lower armour.
type target struct {
	phase          Phase
	foes, cornered foeSet
}

func (t target) only(foes foeSet) target {
	return target{t.phase, foes, t.cornered & foes}
}

// groups yields each group that the target's first foe could be attacked in.
func (t target) groups(yield func(foeSet) bool) {
	first := t.foes & -t.foes
	rest := t.foes &^ first
	others := rest
	for yield(first|others) && others != 0 {
		others = (others - 1) & rest
	}
}

// attacker works out which cards defeat which foes, and remembers it.
type attacker struct {
	*deck
	foes []*FoeState
	// index gives each living foe's place in the fight.
	index    []int
	atOnce   map[target]ways
	families map[target]family
	anyhow   map[target]ways
}

func newAttacker(d *deck, state State) *attacker {
	a := &attacker{deck: d, atOnce: map[target]ways{}, families: map[target]family{}, anyhow: map[target]ways{}}
	for i, foe := range state.Foes {
		if !foe.Defeated {
			a.foes, a.index = append(a.foes, &state.Foes[i]), append(a.index, i)
		}
	}
	return a
}

func (a *attacker) members(t target) (g group, indexes []int, armour int) {
	for i, foe := range a.foes {
		if t.foes>>i&1 == 1 {
			g, indexes = append(g, foe), append(indexes, a.index[i])
			armour += foe.armour(t.cornered>>i&1 == 1)
		}
	}
	return g, indexes, armour
}

// waysAtOnce are the ways to defeat a target with one attack.
func (a *attacker) waysAtOnce(t target) ways {
	found, known := a.atOnce[t]
	if !known {
		g, _, armour := a.members(t)
		found = a.waysTo(armour, g.attackScale(t.phase))
		a.atOnce[t] = found
	}
	return found
}

// defeating is the family that defeats a target, however it is parted into groups.
// Once the work is spent it lacks some members, but never has a false one.
func (a *attacker) defeating(t target) family {
	if t.foes == 0 {
		return a.idle
	}
	if a.families[t] == nil {
		f := a.impossible()
		for foes := range t.groups {
			if a.exhausted() {
				break
			}
			if job := a.waysAtOnce(t.only(foes)); len(job) > 0 {
				a.addTo(f, a.defeating(t.only(t.foes&^foes)), job)
			}
		}
		a.families[t] = f
	}
	return a.families[t]
}

// waysAnyhow are the ways to defeat a target with any number of attacks.
func (a *attacker) waysAnyhow(t target) ways {
	found, known := a.anyhow[t]
	if !known {
		found = a.smallest(a.defeating(t))
		a.anyhow[t] = found
	}
	return found
}

// attacks gives the plays that defeat a target with cards that are known to.
func (a *attacker) attacks(t target, cards cardSet) []Play {
	if t.foes == 0 {
		return nil
	}
	for foes := range t.groups {
		rest := t.only(t.foes &^ foes)
		if way, ok := a.defeating(rest).split(cards, a.waysAtOnce(t.only(foes))); ok {
			g, indexes, _ := a.members(t.only(foes))
			play := Play{Kind: AttackFoes, Group: indexes, Powers: a.powers(way, g.attackScale(t.phase))}
			return append(a.attacks(rest, cards&^way), play)
		}
	}
	return nil
}
