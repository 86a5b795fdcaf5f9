package combat

import (
	"cmp"
	"slices"
)

// destroyedUnitWounds makes losing a unit worse than any wound that it could take.
const destroyedUnitWounds = 3

// unitSet has a bit for each unit.
type unitSet uint8

// harm is what a line of play costs. It never falls as the line goes on.
type harm struct {
	wounds, onHero int
}

func (h harm) compare(other harm) int {
	return cmp.Or(cmp.Compare(h.wounds, other.wounds), cmp.Compare(h.onHero, other.onHero))
}

// aftermath is where one way of assigning some strikes leads.
type aftermath struct {
	harm
	// inHand is the wounds that count towards a knock-out.
	inHand  int
	damaged unitSet
	// lost are the cards that were discarded, and the abilities of wounded units.
	lost cardSet
	// The latest strike went to the units of first, then to that of last, which may be empty.
	first, last unitSet
	before      *aftermath
}

// covers reports whether a does at least as well as other, whatever follows. Both must have damaged the same units.
func (a *aftermath) covers(other *aftermath) bool {
	return a.compare(other.harm) <= 0 && a.inHand <= other.inHand && a.lost&^other.lost == 0
}

// units lists the units that took the latest strike, in order.
func (a *aftermath) units() []int {
	var units []int
	for _, set := range []unitSet{a.first, a.last} {
		for i := range MaxUnits {
			if set>>i&1 == 1 {
				units = append(units, i)
			}
		}
	}
	return units
}

// toll is every aftermath of some unblocked strikes that could be the best, least harmful first.
// Tolls form a tree, so that lines of play which suffer alike share the work.
type toll struct {
	aftermaths []*aftermath
	next       map[strikeKind]*toll
}

func (t *toll) alike(other *toll) bool {
	return slices.EqualFunc(t.aftermaths, other.aftermaths, func(a, b *aftermath) bool {
		return a.damaged == b.damaged && a.covers(b) && b.covers(a)
	})
}

// strikeKind is all that the damage of a strike depends on.
type strikeKind struct {
	by             *Enemy
	attack         Attack
	brutal, poison bool
}

func (s Strike) kind() strikeKind {
	return strikeKind{s.By, s.Attack, s.Brutal, s.Poison}
}

// defender works out how damage can be shared among the hero and the units.
type defender struct {
	*deck
	hero  Hero
	units []UnitState
	// handCards and unitCards are what a discarded hand and each wounded unit lose.
	handCards cardSet
	unitCards [MaxUnits]cardSet
	// kept holds a toll's aftermaths while it is worked out, by the units that they damage.
	kept [1 << MaxUnits][]aftermath
}

func newDefender(d *deck, state State) *defender {
	def := &defender{deck: d, hero: state.Hero, units: state.Units}
	for i, card := range d.cards {
		if card.inHand() {
			def.handCards |= 1 << i
		} else if card.Unit > 0 {
			def.unitCards[card.Unit-1] |= 1 << i
		}
	}
	return def
}

// suffer gives the toll after one more strike.
func (d *defender) suffer(t *toll, strike Strike) *toll {
	if next := t.next[strike.kind()]; next != nil {
		return next
	}
	for _, before := range t.aftermaths {
		a := *before
		a.first, a.last, a.before = 0, 0, before
		d.share(a, &strike, strike.Damage(), 0)
	}
	next := &toll{next: map[strikeKind]*toll{}}
	for damaged, kept := range &d.kept {
		for _, a := range kept {
			next.aftermaths = append(next.aftermaths, &a)
		}
		d.kept[damaged] = kept[:0]
	}
	slices.SortStableFunc(next.aftermaths, func(a, b *aftermath) int { return a.compare(b.harm) })
	d.work += len(d.kept) + aftermathWork*len(next.aftermaths)
	t.next[strike.kind()] = next
	return next
}

// aftermathWork is what storing an aftermath counts for, which bounds memory as well as time.
const aftermathWork = 400

// share tries each way to deal the rest of a strike. Only the unit that takes the last of the damage
// can get off lightly, so the units before it are tried in one order only, starting at from.
func (d *defender) share(a aftermath, strike *Strike, damage, from int) {
	d.keep(d.onHero(a, strike, damage))
	if strike.By.Has(Assassination) || d.exhausted() {
		return
	}
	for i := range d.units {
		unit := unitSet(1) << i
		if a.damaged&unit != 0 || !d.units[i].Shields() {
			continue
		}
		b, next := strike.hit(d.units[i].Unit, damage), a
		next.damaged |= unit
		if b.destroyed {
			b.wounds = destroyedUnitWounds
		}
		if next.wounds += b.wounds; b.wounds > 0 {
			next.lost |= d.unitCards[i]
		}
		if b.left == 0 {
			next.last = unit
			d.keep(next)
		} else if i >= from {
			next.first |= unit
			d.share(next, strike, b.left, i+1)
		}
	}
}

func (d *defender) onHero(a aftermath, strike *Strike, damage int) aftermath {
	hand, discard := strike.wound(d.hero, damage)
	a.wounds, a.onHero, a.inHand = a.wounds+hand+discard, a.onHero+hand+discard, a.inHand+hand
	if a.inHand >= d.hero.HandLimit || strike.By.Has(Paralyze) {
		a.inHand, a.lost = d.hero.HandLimit, a.lost|d.handCards
	}
	return a
}

func (d *defender) keep(a aftermath) {
	kept := d.kept[a.damaged]
	d.work += 30 + 2*len(kept)
	for i := range kept {
		if kept[i].covers(&a) {
			return
		}
	}
	d.kept[a.damaged] = append(slices.DeleteFunc(kept, func(other aftermath) bool { return a.covers(&other) }), a)
}
