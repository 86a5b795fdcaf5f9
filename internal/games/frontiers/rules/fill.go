package rules

import (
	"cmp"
	"slices"
	"time"
)

// Candidate is what is known of a player when the towers are filled.
type Candidate struct {
	Part

	// Gone is true for a player who has left.
	Gone bool
	// Power is zero when it is unknown.
	Power int64
	// Reliability runs from 0, for a player who never came, to 1.
	Reliability float64
	// LastTower is where they defended in the last round, and LastPinned whether they were pinned there.
	LastTower  Tower
	LastPinned bool
}

// Placing is where a proposal puts one candidate, and why.
type Placing struct {
	Tower Tower
	Why   Ground
}

// Ground is the reason for a [Placing].
type Ground string

// Why a player has a tower.
const (
	Pinned    Ground = "pinned"
	Marched   Ground = "marched"
	Told      Ground = "told"
	Kept      Ground = "kept"
	AsLast    Ground = "as_last"
	Balancing Ground = "balancing"
)

// Why a player is on the bench.
const (
	HasLeft        Ground = "left"
	MissedAttack   Ground = "excluded"
	Declined       Ground = "declined"
	LessWilling    Ground = "less_willing"
	LessReliable   Ground = "less_reliable"
	LessPowerful   Ground = "less_powerful"
	NoRoom         Ground = "no_room"
	NotInLastRound Ground = "not_in_last"
)

// Willingness orders answers for picking a team: the lowest is the most willing.
func (a Answer) Willingness() int { return slices.Index([]Answer{Going, Maybe, "", NotGoing}, a) }

// strength is power, of which a player who never came counts half.
func (c Candidate) strength() float64 { return float64(max(c.Power, 1)) * (1 + c.Reliability) / 2 }

// AutoFill proposes a place for each candidate, in their order. The most willing play, and among
// them the strongest. They keep their towers where they can, and newcomers even the towers out.
func (r Round) AutoFill(candidates []Candidate, now time.Time) []Placing {
	f := r.newFilling(candidates, now)
	ranked := f.ranked()
	chosen := ranked[:min(len(ranked), f.room())]
	for _, i := range ranked[len(chosen):] {
		f.placings[i].Why = NoRoom
		if len(chosen) > 0 {
			f.placings[i].Why = outranked(candidates[i], candidates[chosen[len(chosen)-1]])
		}
	}
	for _, i := range chosen {
		f.try(i, candidates[i].Tower, Kept)
	}
	for _, i := range chosen {
		f.try(i, candidates[i].LastTower, AsLast)
	}
	slices.SortStableFunc(chosen, func(a, b int) int { return cmp.Compare(candidates[b].Power, candidates[a].Power) })
	for _, i := range chosen {
		f.try(i, f.weakest(), Balancing)
	}
	return f.placings
}

// Repeat proposes the last round's towers, without those who cannot play this one.
func (r Round) Repeat(candidates []Candidate, now time.Time) []Placing {
	f := r.newFilling(candidates, now)
	for _, i := range f.ranked() {
		switch tower := candidates[i].LastTower; {
		case tower == Bench:
			f.placings[i].Why = NotInLastRound
		case !f.try(i, tower, AsLast):
			f.placings[i].Why = NoRoom
		}
	}
	return f.placings
}

// outranked says what a candidate lacks beside the last one to get a place.
func outranked(c, last Candidate) Ground {
	switch {
	case c.Answer != last.Answer:
		return LessWilling
	case c.Power < last.Power:
		return LessPowerful
	case c.Reliability < last.Reliability:
		return LessReliable
	default:
		return NoRoom
	}
}

// filling is a proposal in the making. A placing without a ground is undecided.
type filling struct {
	template   Template
	candidates []Candidate
	placings   []Placing
	held       map[Tower]int
	power      map[Tower]float64
}

// newFilling decides for those about whom there is no choice.
func (r Round) newFilling(candidates []Candidate, now time.Time) *filling {
	f := &filling{r.Template, candidates, make([]Placing, len(candidates)), map[Tower]int{}, map[Tower]float64{}}
	for i, c := range candidates {
		switch {
		case c.Gone:
			f.placings[i].Why = HasLeft
		case c.Confirmed() && f.try(i, c.Tower, Marched):
		case c.Excluded():
			f.placings[i].Why = MissedAttack
		case c.Pinned && f.try(i, c.Tower, Pinned):
		case c.Answer == NotGoing:
			f.placings[i].Why = Declined
		case r.Defence.Status(now) == Live && !now.Before(c.AnnounceAt):
			// They may be on the march already.
			f.try(i, c.Tower, Told)
		}
	}
	for i, c := range candidates {
		if c.LastPinned {
			f.try(i, c.LastTower, Pinned)
		}
	}
	return f
}

// try puts an undecided candidate in a tower that has room, and reports whether it did.
func (f *filling) try(i int, tower Tower, why Ground) bool {
	if f.placings[i].Why != "" || !slices.Contains(f.template.Towers, tower) || f.held[tower] >= f.template.TowerCapacity {
		return false
	}
	f.placings[i] = Placing{Tower: tower, Why: why}
	f.held[tower]++
	f.power[tower] += float64(f.candidates[i].Power)
	return true
}

func (f *filling) room() int {
	room := f.template.Places()
	for _, held := range f.held {
		room -= held
	}
	return room
}

// weakest is the tower with the fewest players, and among those the least power.
func (f *filling) weakest() Tower {
	return slices.MinFunc(f.template.Towers, func(a, b Tower) int {
		return cmp.Or(cmp.Compare(f.held[a], f.held[b]), cmp.Compare(f.power[a], f.power[b]))
	})
}

// ranked lists the undecided candidates, best first. Between equals, whoever has or had a tower goes first.
func (f *filling) ranked() []int {
	var ranked []int
	for i, placing := range f.placings {
		if placing.Why == "" {
			ranked = append(ranked, i)
		}
	}
	standing := func(c Candidate) int { return slices.Index([]bool{c.Assigned(), c.LastTower != Bench, true}, true) }
	slices.SortStableFunc(ranked, func(i, j int) int {
		a, b := f.candidates[i], f.candidates[j]
		return cmp.Or(
			cmp.Compare(a.Answer.Willingness(), b.Answer.Willingness()),
			cmp.Compare(b.strength(), a.strength()),
			cmp.Compare(standing(a), standing(b)),
		)
	})
	return ranked
}
