package combat

import (
	"cmp"
	"math/bits"
	"slices"
)

// search is a branch and bound over what happens in a fight: who falls in the first phase, which strikes are
// slowed and blocked, who takes the rest, and who falls in the last phase. It never picks cards for these jobs.
// It carries the family of all the sets of cards that do them, and picks once the best line is known.
type search struct {
	*deck
	attacker *attacker
	defender *defender
	state    State
	goal     Goal
	threats  []threat
	// prizes has every set of foes, the most Fame first.
	prizes  []prize
	elusive foeSet
	moves   map[int]ways
	best    *finish
}

// threat is an open strike.
type threat struct {
	Strike
	foe   foeSet
	place Play
	// blocks has the ways to block the strike at each value that it can be slowed to.
	blocks map[int]ways
}

type prize struct {
	foes foeSet
	fame int
}

// line is a line of play, up to some threat.
type line struct {
	shot prize
	// cards does the first phase's attacks and the blocks. Move is apart, since a card's points can be shared out.
	cards family
	move  int
	// paid does the Move too.
	paid     family
	cornered foeSet
	toll     *toll
	answers  *answer
	// prize indexes the best prize of the last phase that is not yet ruled out.
	prize int
}

// answer is how a line meets one threat.
type answer struct {
	threat  *threat
	slowed  int
	blocked bool
	// cards is the line's family before the answer.
	cards  family
	before *answer
}

// finish is a whole line of play.
type finish struct {
	line
	aftermath *aftermath
	melee     target
	fame      int
}

func newSearch(state State, cards []Card, goal Goal) *search {
	d := newDeck(cards)
	s := &search{deck: d, attacker: newAttacker(d, state), defender: newDefender(d, state), state: state, goal: goal, moves: map[int]ways{}}
	s.prizes = []prize{{}}
	for i, foe := range s.attacker.foes {
		bit := foeSet(1) << i
		for _, p := range s.prizes {
			s.prizes = append(s.prizes, prize{p.foes | bit, p.fame + foe.Fame})
		}
		if foe.Enemy.ElusiveArmour > 0 && !slices.ContainsFunc(foe.Strikes, func(s Strike) bool { return s.Fate > Blocked }) {
			s.elusive |= bit
		}
		for n, strike := range foe.Strikes {
			if strike.Open() {
				s.threats = append(s.threats, threat{strike, bit, Play{Foe: s.attacker.index[i], Strike: n}, map[int]ways{}})
			}
		}
	}
	slices.SortStableFunc(s.prizes, func(a, b prize) int { return cmp.Compare(b.fame, a.fame) })
	// The hardest hits come first, since they tighten the bound soonest.
	slices.SortStableFunc(s.threats, func(a, b threat) int { return cmp.Compare(b.Damage(), a.Damage()) })
	return s
}

func (s *search) run() {
	unharmed := &toll{aftermaths: []*aftermath{{inHand: s.state.Wounds}}, next: map[strikeKind]*toll{}}
	for _, shot := range s.prizes {
		if shot.foes != 0 && s.state.Phase != RangedPhase {
			continue
		}
		if cards := s.attacker.defeating(target{phase: RangedPhase, foes: shot.foes}); cards.has(s.all) {
			s.explore(line{shot: shot, cards: cards, paid: cards, cornered: s.elusive, toll: unharmed}, 0)
		}
	}
}

func (s *search) beatsBest(fame int, h harm) bool {
	if s.best == nil {
		return true
	}
	byFame, byHarm := cmp.Compare(s.best.fame, fame), h.compare(s.best.aftermath.harm)
	if s.goal == FewestWounds {
		return cmp.Or(cmp.Compare(h.wounds, s.best.aftermath.wounds), byFame, byHarm) < 0
	}
	return cmp.Or(byFame, byHarm) < 0
}

// lineWork is what visiting a line counts for.
const lineWork = 200

// explore follows a line through the threats from next on. It goes past the bound on work only to find a first finish.
func (s *search) explore(l line, next int) {
	if s.work += lineWork; s.exhausted() && s.best != nil {
		return
	}
	var hopeful bool
	if l.prize, hopeful = s.bestPrize(l, l.toll.aftermaths[0].harm, 0); !hopeful {
		return
	}
	for next < len(s.threats) && s.threats[next].foe&l.shot.foes != 0 {
		next++
	}
	if next < len(s.threats) {
		s.meet(l, next)
		return
	}
	for _, a := range l.toll.aftermaths {
		if i, ok := s.bestPrize(l, a.harm, a.lost); ok {
			s.best = &finish{l, a, l.melee(s.prizes[i]), l.shot.fame + s.prizes[i].fame}
		}
	}
}

func (l line) melee(p prize) target {
	return target{AttackPhase, p.foes, p.foes & l.cornered}
}

// pay gives the family that does some jobs and plays this much Move too.
func (s *search) pay(cards family, move int) family {
	if move <= s.state.Move {
		return cards
	}
	return s.with(cards, s.waysToMove(move))
}

func (s *search) waysToMove(points int) ways {
	if _, known := s.moves[points]; !known {
		s.moves[points] = s.waysTo(points-s.state.Move, moveScale)
	}
	return s.moves[points]
}

// bestPrize finds the most that the line's spare cards win in the last phase, if that beats the best finish.
func (s *search) bestPrize(l line, h harm, lost cardSet) (index int, ok bool) {
	for i := l.prize; i < len(s.prizes) && l.paid.has(s.all); i++ {
		p := s.prizes[i]
		if p.foes&l.shot.foes != 0 {
			continue
		}
		if !s.beatsBest(l.shot.fame+p.fame, h) {
			break
		}
		job := s.attacker.waysAnyhow(l.melee(p))
		s.work += 20 + len(job)
		if slices.ContainsFunc(job, func(way cardSet) bool { return way&lost == 0 && l.paid.has(s.all&^way) }) {
			return i, true
		}
	}
	return 0, false
}

// meet tries each answer to a threat: every block, and then every way to suffer it.
func (s *search) meet(l line, next int) {
	t := &s.threats[next]
	mayBlock, maxSlow := s.state.Phase <= BlockPhase, 0
	for mayBlock && t.By.Has(Cumbersome) && maxSlow < t.Value && len(s.waysToMove(l.move+maxSlow+1)) > 0 {
		maxSlow++
	}
	// Of like strikes in a row, it is enough to block the first ones.
	if last := l.answers; last != nil && !last.blocked && maxSlow == 0 && last.slowed == 0 && last.threat.foe == t.foe && last.threat.kind() == t.kind() {
		mayBlock = false
	}
	for slowed := 0; mayBlock && slowed <= maxSlow; slowed++ {
		blocked := l.answering(t, slowed, true)
		// Unless the block takes fewer cards for it, a further Move point is wasted.
		if slowed == 0 || !slices.Equal(s.waysToBlock(t, slowed), s.waysToBlock(t, slowed-1)) {
			blocked.cards = s.with(l.cards, s.waysToBlock(t, slowed))
			blocked.paid = s.pay(blocked.cards, blocked.move)
			s.explore(blocked, next+1)
		}
	}
	for slowed := range min(maxSlow+1, t.Value) {
		suffered := l.answering(t, slowed, false)
		suffered.cornered &^= t.foe
		suffered.toll = s.defender.suffer(l.toll, t.slowedBy(slowed))
		if slowed > 0 {
			// The same goes for a point that spares nobody.
			if suffered.toll.alike(s.defender.suffer(l.toll, t.slowedBy(slowed-1))) {
				continue
			}
			suffered.paid = s.pay(l.cards, suffered.move)
		}
		s.explore(suffered, next+1)
	}
}

func (l line) answering(t *threat, slowed int, blocked bool) line {
	l.move += slowed
	l.answers = &answer{t, slowed, blocked, l.cards, l.answers}
	return l
}

func (s Strike) slowedBy(points int) Strike {
	s.Value -= points
	return s
}

func (s *search) waysToBlock(t *threat, slowed int) ways {
	if _, known := t.blocks[slowed]; !known {
		t.blocks[slowed] = s.waysTo(t.slowedBy(slowed).BlockNeeded(), t.blockScale)
	}
	return t.blocks[slowed]
}

// script picks the fewest cards that play the best line, and hands them to its jobs from the last to the first.
func (s *search) script() script {
	best, plays := s.best, script{}
	melee := slices.DeleteFunc(slices.Clone(s.attacker.waysAnyhow(best.melee)), func(way cardSet) bool { return way&best.aftermath.lost != 0 })
	cards := slices.MinFunc(s.with(best.paid, melee).members(), func(a, b cardSet) int {
		return cmp.Compare(bits.OnesCount(uint(a)), bits.OnesCount(uint(b)))
	})
	take := func(before family, job ways) cardSet {
		way, _ := before.split(cards, job)
		cards &^= way
		return way
	}
	plays[AttackPhase] = s.attacker.attacks(best.melee, take(best.paid, melee))
	move := s.powers(take(best.cards, s.waysToMove(best.move)), moveScale)

	var slows []Play
	aftermath := best.aftermath
	for a := best.answers; a != nil; a = a.before {
		place := a.threat.place
		if a.slowed > 0 {
			slows = append(slows, Play{Kind: Slow, Foe: place.Foe, Strike: place.Strike, Amount: a.slowed, Powers: move})
			move = nil
		}
		if !a.blocked {
			place.Kind, place.Units, aftermath = Assign, aftermath.units(), aftermath.before
			plays[DamagePhase] = slices.Insert(plays[DamagePhase], 0, place)
		} else if a.slowed < a.threat.Value {
			place.Kind, place.Powers = Block, s.powers(take(a.cards, s.waysToBlock(a.threat, a.slowed)), a.threat.blockScale)
			plays[BlockPhase] = slices.Insert(plays[BlockPhase], 0, place)
		}
	}
	plays[BlockPhase] = append(slows, plays[BlockPhase]...)
	plays[RangedPhase] = s.attacker.attacks(target{phase: RangedPhase, foes: best.shot.foes}, cards)
	return plays
}
