package combat

import (
	"slices"

	"muster/internal/platform/i18n"
)

// FoeState is an enemy during a fight, with its bonuses and the effects played on it.
type FoeState struct {
	Enemy *Enemy
	// Label is the token's name, numbered if the fight has several of it.
	Label i18n.Text
	// Fortification has the sources that still hold.
	Fortification
	Resistances Resistances
	// Strikes are its attacks. Drawing a summon replaces that strike with the monster's.
	Strikes []Strike
	// Fame and Reputation are the reward for defeating it.
	Fame, Reputation int
	Defeated         bool

	city         City
	armourChange int
}

func newFoe(setup Setup, i int) FoeState {
	foe := setup.Foes[i]
	enemy := EnemyByID(foe.Enemy)
	f := FoeState{
		Enemy: enemy, Label: label(setup.Foes, i), Resistances: enemy.Resistances,
		Fortification: enemy.Behind(Fortification{Site: foe.Site, Wall: foe.Wall}),
	}
	f.Fame, f.Reputation = foe.Reward()
	if foe.Garrison {
		f.city = setup.City
	}
	if f.city == WhiteCity {
		f.armourChange++
	}
	f.Strikes = strikesOf(enemy, f.Label, f.city)
	return f
}

func label(foes []Foe, i int) i18n.Text {
	var number, count int
	for j, foe := range foes {
		if foe.Enemy == foes[i].Enemy {
			count++
		}
		if j == i {
			number = count
		}
	}
	name := EnemyByID(foes[i].Enemy).Name
	if count == 1 {
		return plain(name)
	}
	return i18n.M("knight.combat.numbered", "Name", name, "Number", number)
}

// Blocked reports whether every attack of the foe was blocked or cut to 0. Preventing one is not blocking it.
func (f FoeState) Blocked() bool {
	return !slices.ContainsFunc(f.Strikes, func(s Strike) bool { return s.Fate != Blocked })
}

// Armour is what an attack must reach in this phase.
func (f FoeState) Armour(phase Phase) int {
	return f.armour(phase >= AttackPhase && f.Blocked())
}

// armour takes whether the foe is cornered, which is when an Elusive one has its lower armour.
func (f FoeState) armour(cornered bool) int {
	printed := f.Enemy.Armour
	if !cornered {
		printed = max(printed, f.Enemy.ElusiveArmour)
	}
	return max(1, printed+f.armourChange)
}

// Fate is what became of a strike.
type Fate int

// The fates of a strike.
const (
	Pending Fate = iota
	Blocked
	Prevented
	Dealt
)

// Strike is one attack of an enemy, after the city's bonus and any reductions.
type Strike struct {
	// By is the foe, or the monster that it summoned.
	By    *Enemy
	Label i18n.Text
	// Attack has the pile of a summon that is not drawn yet, and otherwise the value and element.
	Attack
	Brutal, Poison bool
	Fate           Fate

	// monster tells apart the monsters of one summoner. It is 0 for the foe's own attack.
	monster int
}

func strikesOf(enemy *Enemy, name i18n.Text, city City) []Strike {
	strikes := make([]Strike, len(enemy.Attacks))
	for i, attack := range enemy.Attacks {
		if city == BlueCity {
			attack.Value += map[Element]int{Fire: 2, Ice: 2, ColdFire: 1}[attack.Element]
		}
		strikes[i] = Strike{
			By: enemy, Label: name, Attack: attack,
			Brutal: enemy.Has(Brutal) || city == RedCity && attack.Element == Physical,
			Poison: enemy.Has(Poison) || city == GreenCity && attack.Element == Physical,
		}
		if len(strikes) > 1 {
			strikes[i].Label = i18n.M("knight.combat.nth_attack", "Name", name, "Number", i+1)
		}
	}
	return strikes
}

// Open reports whether the strike is still to be blocked or suffered.
func (s Strike) Open() bool {
	return s.Fate == Pending
}

// BlockNeeded is the block that stops the strike.
func (s Strike) BlockNeeded() int {
	if s.By.Has(Swift) {
		return 2 * s.Value
	}
	return s.Value
}

// Damage is what the strike deals if it is not blocked.
func (s Strike) Damage() int {
	if s.Brutal {
		return 2 * s.Value
	}
	return s.Value
}
