package rules

import (
	"slices"
	"time"

	"muster/internal/platform/refusal"
)

// The bounds on a phase's length, in hours.
const (
	minPhaseHours = 1
	maxPhaseHours = 7 * 24
)

// Move is a change to a phase's dates.
type Move struct {
	Start time.Time
	// End is zero to keep the phase's length.
	End time.Time
	// AndLater shifts every later phase by as much as this one's end moves.
	AndLater bool
}

// Move returns the phases whose dates change. Gaps are allowed, and overlaps are not.
func (s Schedule) Move(phase Phase, move Move, now time.Time) ([]Phase, error) {
	if err := checkChangeable(phase, now); err != nil {
		return nil, err
	}
	if move.End.IsZero() {
		move.End = move.Start.Add(phase.End.Sub(phase.Start))
	}
	switch length := move.End.Sub(move.Start); {
	case length < minPhaseHours*time.Hour || length > maxPhaseHours*time.Hour:
		return nil, refusal.New(refusal.Invalid, "frontiers.move.length", "Least", minPhaseHours, "Most", maxPhaseHours)
	case move.Start.After(now.AddDate(1, 0, 0)):
		return nil, refusal.New(refusal.Invalid, "frontiers.start.too_far", "Start", move.Start)
	case phase.Status(now) != Draft && !move.End.After(now):
		return nil, refusal.New(refusal.Invalid, "frontiers.move.past", "End", move.End)
	case move.Start.Equal(phase.Start) && move.End.Equal(phase.End):
		return nil, refusal.New(refusal.Invalid, "frontiers.move.same", "Phase", phase.Title())
	}
	shift := move.End.Sub(phase.End)
	phase.Window = Window{Start: move.Start, End: move.End}
	moved := []Phase{phase}
	if move.AndLater && shift != 0 {
		for _, later := range s.Phases()[phase.index()+1:] {
			later.Window = Window{Start: later.Start.Add(shift), End: later.End.Add(shift)}
			moved = append(moved, later)
		}
	}
	return moved, s.checkOrder(moved)
}

// index is the phase's place in [Schedule.Phases].
func (p Phase) index() int {
	index := 2 * int(p.Round-1)
	if p.Kind == Attack {
		index++
	}
	return index
}

// checkOrder refuses changes after which a phase would start before the one ahead of it has ended.
func (s Schedule) checkOrder(changed []Phase) error {
	phases := s.Phases()
	for _, phase := range changed {
		phases[phase.index()] = phase
	}
	phases = slices.DeleteFunc(phases, Phase.Cancelled)
	for i := 1; i < len(phases); i++ {
		if first, second := phases[i-1], phases[i]; second.Start.Before(first.End) {
			return refusal.New(refusal.Invalid, "frontiers.move.overlap",
				"First", first.Title(), "End", first.End, "Second", second.Title(), "Start", second.Start)
		}
	}
	return nil
}

// checkChangeable refuses a phase that is history. Nothing in a draft is.
func checkChangeable(phase Phase, now time.Time) error {
	switch phase.Status(now) {
	case Cancelled:
		return refusal.New(refusal.Invalid, "frontiers.move.cancelled", "Phase", phase.Title())
	case Completed:
		return refusal.New(refusal.Invalid, "frontiers.move.over", "Phase", phase.Title())
	default:
		return nil
	}
}

// Changeable reports whether the phase can still be moved or cancelled.
func (p Phase) Changeable(now time.Time) bool { return checkChangeable(p, now) == nil }
