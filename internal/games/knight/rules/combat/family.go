package combat

import (
	"cmp"
	"math/bits"
	"slices"
)

// cardSet has a bit for each card of a hand.
type cardSet uint

// ways are the smallest sets of cards that do one job, such as one block. No ways means that it cannot be done.
type ways []cardSet

// family has a bit for each set of cards, which is on if that set can do some jobs with no card used twice.
// A superset of a member is a member, so one bit answers whether the jobs leave certain cards free.
type family []uint64

func (f family) has(cards cardSet) bool {
	return f[cards/64]>>(cards%64)&1 == 1
}

// members lists the sets in the family.
func (f family) members() ways {
	var sets ways
	for i, word := range f {
		for ; word != 0; word &= word - 1 {
			sets = append(sets, cardSet(64*i+bits.TrailingZeros64(word)))
		}
	}
	return sets
}

// split takes one way to do a further job out of some cards, so that the rest are in the family.
func (f family) split(cards cardSet, job ways) (way cardSet, ok bool) {
	for _, way := range job {
		if way&^cards == 0 && f.has(cards&^way) {
			return way, true
		}
	}
	return 0, false
}

// deck works out families over one hand, and counts the work.
type deck struct {
	cards []Card
	all   cardSet
	// idle is the family of no jobs: every set.
	idle family
	// apart has, for a set of the first six cards, the bits of a word whose sets share no card with it.
	apart [64]uint64
	work  int
}

func newDeck(cards []Card) *deck {
	d := &deck{cards: cards, all: 1<<len(cards) - 1}
	d.idle = d.impossible()
	for set := range d.all + 1 {
		d.idle[set/64] |= 1 << (set % 64)
	}
	for set := range d.apart {
		for other := range 64 {
			if set&other == 0 {
				d.apart[set] |= 1 << other
			}
		}
	}
	return d
}

func (d *deck) impossible() family {
	return make(family, d.all/64+1)
}

// waysTo lists the ways to reach a total. Cards are taken heaviest first, so a set that stops at the total has none to spare.
func (d *deck) waysTo(total int, weigh scale) ways {
	type weighed struct {
		card   cardSet
		weight int
	}
	var cards []weighed
	sum := 0
	for i, card := range d.cards {
		_, weight := card.best(weigh)
		cards, sum = append(cards, weighed{1 << i, weight}), sum+weight
	}
	slices.SortStableFunc(cards, func(a, b weighed) int { return cmp.Compare(b.weight, a.weight) })

	var found ways
	var take func(next int, taken cardSet, missing, left int)
	take = func(next int, taken cardSet, missing, left int) {
		d.work++
		if missing <= 0 {
			found = append(found, taken)
		} else if left >= missing {
			card := cards[next]
			take(next+1, taken|card.card, missing-card.weight, left-card.weight)
			take(next+1, taken, missing, left-card.weight)
		}
	}
	take(0, 0, 2*total, sum)
	return found
}

// with is the family that does one more job.
func (d *deck) with(f family, job ways) family {
	return d.addTo(d.impossible(), f, job)
}

// addTo adds to a family every member of f joined with a way that shares no card with it, 64 members at a time.
func (d *deck) addTo(into, f family, job ways) family {
	d.work += len(into) + len(job)
	for _, way := range job {
		if !f.has(d.all &^ way) {
			continue
		}
		high, low := way/64, way%64
		free := d.all / 64 &^ high
		d.work += 1 << bits.OnesCount(uint(free))
		for word := free; ; word = (word - 1) & free {
			into[word|high] |= (f[word] & d.apart[low]) << low
			if word == 0 {
				break
			}
		}
	}
	return into
}

// smallest lists the members of a family that have no card to spare.
func (d *deck) smallest(f family) ways {
	single := make(ways, len(d.cards))
	for i := range single {
		single[i] = 1 << i
	}
	larger := d.with(f, single)
	for i := range larger {
		larger[i] = f[i] &^ larger[i]
	}
	return larger.members()
}

// powers plays each of some cards in its best way.
func (d *deck) powers(cards cardSet, weigh scale) []Power {
	var powers []Power
	for i, card := range d.cards {
		if cards>>i&1 == 1 {
			power, _ := card.best(weigh)
			powers = append(powers, power)
		}
	}
	slices.SortStableFunc(powers, func(a, b Power) int { return cmp.Compare(weigh(b), weigh(a)) })
	return powers
}

func (d *deck) exhausted() bool {
	return d.work > maxWork
}
