package combat

// blow is what a strike does to one unit.
type blow struct {
	// left is the damage that goes on to the next unit or the hero.
	left      int
	wounds    int
	destroyed bool
}

// hit deals what is left of the strike's damage to a unit.
func (s Strike) hit(unit Unit, damage int) blow {
	if unit.Resistances.Resist(s.Element) {
		if damage -= unit.Armour; damage <= 0 {
			return blow{}
		}
	}
	b := blow{left: max(0, damage-unit.Armour)}
	switch {
	case s.By.Has(Paralyze):
		b.destroyed = true
	case s.Poison:
		b.wounds = 2
	default:
		b.wounds = 1
	}
	return b
}

// wound gives the wounds that damage puts in the hero's hand and discard pile.
func (s Strike) wound(hero Hero, damage int) (hand, discard int) {
	hand = (damage + hero.Armour - 1) / hero.Armour
	if s.Poison {
		return hand, hand
	}
	return hand, 0
}

func (s *State) assign(play Play) error {
	if s.Phase != DamagePhase {
		return invalid("knight.combat.not_damage_phase")
	}
	strike, err := s.openStrike(play)
	if err != nil {
		return err
	}
	if len(play.Units) > 0 && strike.By.Has(Assassination) {
		return invalid("knight.combat.assassination", "Name", strike.Label)
	}
	left := strike.Damage()
	for _, i := range play.Units {
		switch {
		case i < 0 || i >= len(s.Units):
			return invalid("knight.combat.no_such_unit", "Number", i+1)
		case !s.Units[i].Shields():
			return invalid("knight.combat.cannot_shield", "Unit", s.Units[i].Label)
		case left == 0:
			return invalid("knight.combat.no_damage_left", "Unit", s.Units[i].Label)
		}
		s.Units[i].Damaged = true
		left = strike.hit(s.Units[i].Unit, left).left
	}
	s.deal(strike, play.Units)
	if len(s.openStrikes()) == 0 {
		s.Phase = AttackPhase
	}
	return nil
}

func (s *State) deal(strike *Strike, units []int) {
	strike.Fate = Dealt
	damage := strike.Damage()
	if strike.Brutal {
		s.rule("knight.combat.deals_brutal", "Name", strike.Label, "Damage", damage, "Value", strike.Value)
	} else {
		s.rule("knight.combat.deals", "Name", strike.Label, "Damage", damage)
	}
	for _, i := range units {
		damage = s.damageUnit(&s.Units[i], *strike, damage)
	}
	if damage > 0 {
		s.damageHero(*strike, damage)
	}
}

// damageUnit returns the damage that is left.
func (s *State) damageUnit(unit *UnitState, strike Strike, damage int) int {
	b := strike.hit(unit.Unit, damage)
	unit.Wounds, unit.Destroyed = b.wounds, b.destroyed
	if unit.Resistances.Resist(strike.Element) {
		absorbed := min(damage, unit.Armour)
		damage -= absorbed
		s.rule("knight.combat.unit_resists", "Unit", unit.Label, "Absorbed", absorbed)
	}
	switch {
	case b.destroyed:
		s.rule("knight.combat.unit_destroyed", "Unit", unit.Label, "Absorbed", damage-b.left)
	case b.wounds > 0:
		s.rule("knight.combat.unit_wounded", "Unit", unit.Label, "Absorbed", damage-b.left, "Count", b.wounds)
	}
	return b.left
}

func (s *State) damageHero(strike Strike, damage int) {
	hand, discard := strike.wound(s.Hero, damage)
	s.Wounds += hand
	s.PoisonWounds += discard
	s.rule("knight.combat.hero_wounded", "Count", hand, "Damage", damage, "Armour", s.Hero.Armour)
	if discard > 0 {
		s.rule("knight.combat.hero_poisoned", "Count", discard)
	}
	if strike.By.Has(Paralyze) && !s.HandLost {
		s.HandLost = true
		s.rule("knight.combat.hero_paralyzed")
	}
	if s.Wounds >= s.Hero.HandLimit && !s.KnockedOut {
		s.KnockedOut, s.HandLost = true, true
		s.rule("knight.combat.knocked_out", "Wounds", s.Wounds, "Limit", s.Hero.HandLimit)
	}
}
