package rules

import (
	"cmp"
	"slices"
	"time"
)

// ExclusionLapse is how long after an Attack a no-show in it can still cost a Defence.
const ExclusionLapse = 30 * day

// Exclusion is a no-show that bars a player from one Defence. The zero value is none.
type Exclusion struct {
	// AttackID is the phase that the player missed.
	AttackID string
	// Overridden is true once a leader has let them play all the same.
	Overridden bool
	// LostTower is the place that it took from them, if they had been given one.
	LostTower Tower
}

// Excluded reports whether a no-show keeps the player out of this round's towers.
func (p Part) Excluded() bool { return p.Exclusion.AttackID != "" && !p.Exclusion.Overridden }

// Excludes reports whether missing an Attack that ended at missed bars a player from this round.
// It does if this is the next Defence; defences holds the starts of all that are played, in any tournament.
func (r Round) Excludes(missed time.Time, defences []time.Time) bool {
	wait := Window{Start: missed, End: r.Defence.Start}
	return r.Template.NoShowExclusion && !r.Defence.Cancelled() &&
		!wait.End.Before(missed) && wait.End.Sub(missed) < ExclusionLapse && !slices.ContainsFunc(defences, wait.Contains)
}

// Exclude takes an excluded player's tower. One who has marched keeps it, as does anyone after the lock.
func (r Round) Exclude(part Part, now time.Time) Part {
	benched, err := r.Assign(part, Bench, 0, now)
	if err != nil || !part.Excluded() || !part.Assigned() || part.Confirmed() {
		return part
	}
	benched.Exclusion.LostTower = part.Tower
	return benched
}

// Vacancy is the tower in which an excluded player needs replacing: the one that they hold, or else the one that they lost.
func (p Part) Vacancy() Tower { return cmp.Or(p.Tower, p.Exclusion.LostTower) }
