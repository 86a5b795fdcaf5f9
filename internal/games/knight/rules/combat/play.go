package combat

// Kind is what a play does.
type Kind string

// The kinds of play, with the fields that each reads.
const (
	// AttackFoes defeats the Group with Powers, in the first or the last phase.
	AttackFoes Kind = "attack"
	// Summon gives the Tokens that the caller drew for [State.Summons].
	Summon Kind = "summon"
	// Block stops a Foe's Strike with Powers.
	Block Kind = "block"
	// Slow adds the Move of Powers to [State.Move], and spends Amount of it on a Cumbersome Foe's Strike.
	// An Amount of 0 spends as much as helps.
	Slow Kind = "slow"
	// Assign deals a Foe's Strike to the Units in order, and what is left to the hero.
	Assign Kind = "assign"
	// Cast plays an Effect.
	Cast Kind = "effect"
	// Next ends the phase. Damage that was not assigned goes to the hero.
	Next Kind = "next"
)

// Play is one thing that the player does. Foes, strikes and units are named by their index in the [State].
type Play struct {
	Kind   Kind     `json:"kind"`
	Group  []int    `json:"group,omitempty"`
	Foe    int      `json:"foe,omitempty"`
	Strike int      `json:"strike,omitempty"`
	Powers []Power  `json:"powers,omitempty"`
	Units  []int    `json:"units,omitempty"`
	Tokens []string `json:"tokens,omitempty"`
	Effect Effect   `json:"effect,omitempty"`
	Amount int      `json:"amount,omitempty"`
	// IfFortified takes the place of Amount against a fortified foe, as on Earthquake.
	IfFortified int `json:"ifFortified,omitempty"`
	// Colour is that of the effect's card or mana.
	Colour Colour `json:"color,omitempty"`
}

// Apply returns the fight after a play, with the play's rulings added to its log.
// A play that is illegal or falls short is refused with the reason, and changes nothing.
func (s State) Apply(play Play) (State, error) {
	next := s.clone()
	if err := next.play(play); err != nil {
		return s, err
	}
	if len(next.Defeated()) == len(next.Foes) {
		next.Phase = Over
	}
	return next, nil
}

func (s *State) play(play Play) error {
	if s.Phase == Over {
		return invalid("knight.combat.over")
	}
	switch play.Kind {
	case AttackFoes:
		return s.attack(play)
	case Summon:
		return s.summon(play.Tokens)
	case Block:
		return s.block(play)
	case Slow:
		return s.slow(play)
	case Assign:
		return s.assign(play)
	case Cast:
		return s.cast(play)
	case Next:
		return s.endPhase()
	}
	return invalid("knight.combat.unknown_play")
}

func (s *State) endPhase() error {
	if len(s.Summons()) > 0 {
		return invalid("knight.combat.summon_first")
	}
	if s.Phase == DamagePhase {
		for _, strike := range s.openStrikes() {
			s.deal(strike, nil)
		}
	}
	s.Phase++
	s.Move = 0
	if s.Phase == DamagePhase && len(s.openStrikes()) == 0 {
		s.Phase++
	}
	return nil
}

func (s *State) openStrikes() []*Strike {
	var open []*Strike
	for _, foe := range s.Foes {
		for i, strike := range foe.Strikes {
			if strike.Open() {
				open = append(open, &foe.Strikes[i])
			}
		}
	}
	return open
}

func (s *State) livingFoe(i int) (*FoeState, error) {
	if i < 0 || i >= len(s.Foes) {
		return nil, invalid("knight.combat.no_such_target")
	}
	if s.Foes[i].Defeated {
		return nil, invalid("knight.combat.already_defeated", "Name", s.Foes[i].Label)
	}
	return &s.Foes[i], nil
}

// openStrike finds the strike that a play names.
func (s *State) openStrike(play Play) (*Strike, error) {
	foe, err := s.livingFoe(play.Foe)
	if err != nil {
		return nil, err
	}
	if play.Strike < 0 || play.Strike >= len(foe.Strikes) {
		return nil, invalid("knight.combat.no_such_target")
	}
	switch strike := &foe.Strikes[play.Strike]; {
	case !strike.Open():
		return nil, invalid("knight.combat.strike_settled", "Name", strike.Label)
	case strike.Summon != "":
		return nil, invalid("knight.combat.summon_first")
	default:
		return strike, nil
	}
}

// spend checks that the hero still has these powers, and marks their units as spent.
func (s *State) spend(powers []Power) error {
	if len(powers) == 0 || len(powers) > MaxPowers {
		return invalid("knight.combat.power_count", "Limit", MaxPowers)
	}
	for _, power := range powers {
		if err := power.check(); err != nil {
			return err
		}
		if err := s.has(power.Source); err != nil {
			return err
		}
		if power.Unit > 0 {
			s.Units[power.Unit-1].Spent = true
		}
	}
	return nil
}

func (s State) has(source Source) error {
	switch {
	case source.Unit < 0 || source.Unit > len(s.Units):
		return invalid("knight.combat.no_such_unit", "Number", source.Unit)
	case source.Unit > 0 && !s.Units[source.Unit-1].Able():
		return invalid("knight.combat.unit_unable", "Unit", s.Units[source.Unit-1].Label)
	case source.inHand() && s.HandLost:
		return invalid("knight.combat.hand_lost")
	}
	return nil
}
