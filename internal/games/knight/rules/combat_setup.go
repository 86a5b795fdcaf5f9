package rules

import "muster/internal/games/knight/rules/combat"

// CombatSetup tells the referee what the map knows of a fight, and leaves the hero and units to the caller.
// The step is the one that started the fight, or nil. A token that is not known has an empty id.
func (p Position) CombatSetup(foes []Foe, step *Step) combat.Setup {
	setup := combat.Setup{Assault: step != nil && p.CostsReputation(*step)}
	for _, foe := range foes {
		cell := p.Board.Cell(foe.At)
		garrison := step != nil && foe.At == step.To && !foe.Volkare && !foe.Hero
		entry := combat.Foe{
			Site: foe.Fortification.Site, Wall: foe.Fortification.Wall,
			Garrison: garrison, HalfFame: garrison && !cell.Hostile, Rampager: cell.Rampaging() && !foe.Volkare,
		}
		if foe.Enemy != nil {
			entry.Enemy = foe.Enemy.ID
		}
		if garrison {
			setup.City = combat.City(cell.CityColour)
		}
		setup.Foes = append(setup.Foes, entry)
	}
	return setup
}
