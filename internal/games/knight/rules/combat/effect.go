package combat

import (
	"slices"

	"muster/internal/platform/i18n"
)

// Effect is something other than an attack or a block that a card, skill or unit does to enemies.
type Effect string

// The effects, with the fields of a [Play] that each reads. All but Demolish read Colour too.
const (
	// Demolish lifts every site and wall, and lowers every armour by 1.
	Demolish Effect = "demolish"
	// Expose strips all fortification from the Group, as do Mass Expose and the Sorcerers unit.
	Expose Effect = "expose"
	// StripResistances takes all resistances from the Group.
	StripResistances Effect = "strip_resistances"
	// LowerArmour lowers the Group's armour by Amount, or by IfFortified.
	LowerArmour Effect = "lower_armor"
	// LowerAttack lowers a Foe's Strike by Amount.
	LowerAttack Effect = "lower_attack"
	// Stop keeps a Foe from attacking. Once it has summoned, Strike names the monster to stop.
	Stop Effect = "stop"
	// Destroy defeats the Group outright.
	Destroy Effect = "destroy"
)

// Effects lists every effect.
func Effects() []Effect {
	return []Effect{Demolish, Expose, StripResistances, LowerArmour, LowerAttack, Stop, Destroy}
}

// Name is the effect's label.
func (e Effect) Name() i18n.Text {
	return i18n.M("knight.combat.effect." + string(e))
}

// Colour is that of an effect's card or mana. It is empty for any colour that no enemy resists.
type Colour string

// The colours that fire and ice resistance ignore.
const (
	Red  Colour = "red"
	Blue Colour = "blue"
)

func (s *State) cast(play Play) error {
	lowers := play.Effect == LowerArmour || play.Effect == LowerAttack
	switch {
	case !slices.Contains(Effects(), play.Effect) || !slices.Contains([]Colour{"", Red, Blue}, play.Colour):
		return invalid("knight.combat.unknown_play")
	case lowers && (!inRange(play.Amount) || play.IfFortified != 0 && !inRange(play.IfFortified)):
		return invalid("knight.combat.bad_amount", "Limit", MaxValue)
	case play.Effect == Demolish:
		return s.demolish()
	case play.Effect == LowerAttack || play.Effect == Stop:
		return s.castOnStrike(play)
	}
	targets, err := s.group(play.Group)
	if err != nil {
		return err
	}
	for _, foe := range targets {
		if s.Phase < AttackPhase && slices.ContainsFunc(foe.Strikes, func(strike Strike) bool { return strike.monster > 0 }) {
			return invalid("knight.combat.summoner_hidden", "Name", foe.Label)
		}
		if !s.immune(foe.Enemy, foe.Label) && !s.resists(foe.Resistances, play.Colour, foe.Label) {
			s.affect(foe, play)
		}
	}
	return nil
}

func (s *State) demolish() error {
	if s.demolished {
		return invalid("knight.combat.demolished_already")
	}
	s.demolished = true
	s.rule("knight.combat.demolished")
	for i := range s.Foes {
		foe := &s.Foes[i]
		foe.Site, foe.Wall = false, false
		if !foe.Defeated && !s.immune(foe.Enemy, foe.Label) && !s.resists(foe.Resistances, Red, foe.Label) {
			s.affect(foe, Play{Effect: LowerArmour, Amount: 1})
		}
	}
	return nil
}

func (s *State) affect(foe *FoeState, play Play) {
	switch play.Effect {
	case Expose:
		foe.Fortification = Fortification{}
		s.rule("knight.combat.exposed", "Name", foe.Label)
	case StripResistances:
		foe.Resistances = nil
		s.rule("knight.combat.stripped", "Name", foe.Label)
	case Destroy:
		s.defeat(foe)
	default:
		if play.IfFortified > 0 && foe.Level() > 0 {
			play.Amount = play.IfFortified
		}
		foe.armourChange -= play.Amount
		s.rule("knight.combat.armour_lowered", "Name", foe.Label, "Amount", play.Amount, "Armour", foe.Armour(s.Phase))
	}
}

func (s *State) castOnStrike(play Play) error {
	if s.Phase > BlockPhase {
		return invalid("knight.combat.too_late")
	}
	foe, err := s.livingFoe(play.Foe)
	if err != nil {
		return err
	}
	if play.Strike < 0 || play.Strike >= len(foe.Strikes) {
		return invalid("knight.combat.no_such_target")
	}
	named, name, resistances := foe.Strikes[play.Strike], foe.Label, foe.Resistances
	if named.monster > 0 {
		name, resistances = i18n.M("knight.combat.summoned", "Name", named.By.Name), named.By.Resistances
	}
	if play.Effect == Stop {
		if !s.immune(named.By, name) && !s.resists(resistances, play.Colour, name) {
			foe.prevent(func(strike Strike) bool { return strike.monster == named.monster })
			s.rule("knight.combat.stopped", "Name", name)
		}
		return nil
	}
	// Arcane Immunity does not keep an attack from being weakened.
	strike, err := s.openStrike(play)
	if err == nil && !s.resists(resistances, play.Colour, name) {
		s.lower(strike, play.Amount, i18n.M("knight.combat.an_effect"))
	}
	return err
}

// immune reports, and logs, that Arcane Immunity wards off an effect.
func (s *State) immune(enemy *Enemy, name i18n.Text) bool {
	if enemy.Has(ArcaneImmunity) {
		s.rule("knight.combat.immune", "Name", name)
	}
	return enemy.Has(ArcaneImmunity)
}

// resists reports, and logs, that a resistance wards off an effect of this colour.
func (s *State) resists(resistances Resistances, colour Colour, name i18n.Text) bool {
	resisted := colour == Red && resistances.Resist(Fire) || colour == Blue && resistances.Resist(Ice)
	if resisted {
		s.rule("knight.combat.resists."+string(colour), "Name", name)
	}
	return resisted
}
