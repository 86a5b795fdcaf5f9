package rules

import (
	"slices"
	"time"

	"muster/internal/platform/refusal"
)

// Schedule is a tournament's rounds, in order. It is never empty.
type Schedule []Round

// NewSchedule lays the twelve phases back to back. The start may be past, to adopt a tournament under way.
func NewSchedule(template Template, start, now time.Time) (Schedule, error) {
	if start.After(now.AddDate(1, 0, 0)) {
		return nil, refusal.New(refusal.Invalid, "frontiers.start.too_far", "Start", start)
	}
	next := func(number RoundNumber, kind PhaseKind) Phase {
		window := Window{Start: start, End: start.Add(template.PhaseLength.Duration())}
		start = window.End
		return Phase{Window: window, Round: number, Kind: kind}
	}
	var schedule Schedule
	for number := RoundNumber(1); number <= LastRound; number++ {
		schedule = append(schedule, Round{
			Number: number, Defence: next(number, Defence), Attack: next(number, Attack), Template: template,
		})
	}
	return schedule, schedule.CheckNotOver(now)
}

// CheckNotOver refuses a tournament that has nothing left to play.
func (s Schedule) CheckNotOver(now time.Time) error {
	if window := s.Window(); window.Over(now) {
		return refusal.New(refusal.Invalid, "frontiers.start.over", "End", window.End)
	}
	return nil
}

// Phases lists every phase, in order.
func (s Schedule) Phases() []Phase {
	phases := make([]Phase, 0, 2*len(s))
	for _, round := range s {
		phases = append(phases, round.Defence, round.Attack)
	}
	return phases
}

// played lists the phases that are not cancelled, or all of them when every one is.
func (s Schedule) played() []Phase {
	if phases := slices.DeleteFunc(s.Phases(), Phase.Cancelled); len(phases) > 0 {
		return phases
	}
	return s.Phases()
}

// Window runs from the first phase's start to the last one's end, cancelled phases aside.
func (s Schedule) Window() Window {
	phases := s.played()
	return Window{Start: phases[0].Start, End: phases[len(phases)-1].End}
}

// Status is the whole tournament's status. It stays Live through the gaps between phases.
// One that ended early is Cancelled, unless it ended with the Group stage or reached the last round.
func (s Schedule) Status(now time.Time) Status {
	phases := s.played()
	whole, last := phases[0], phases[len(phases)-1]
	whole.Window = s.Window()
	finished := last.Round == LastRound || last.Round == roundsPerStage && last.Kind == Attack
	if whole.Status(now) == Completed && !finished {
		return Cancelled
	}
	return whole.Status(now)
}

// Round returns the round with this number.
func (s Schedule) Round(number RoundNumber) (Round, error) {
	if number < 1 || int(number) > len(s) {
		return Round{}, refusal.New(refusal.NotFound, "frontiers.round.unknown", "Last", len(s))
	}
	return s[number-1], nil
}

// CurrentRound is the round whose Defence opened last, or the first one until then.
// It stays current through its Attack, so an assignment made then meets the lock and not the next round.
func (s Schedule) CurrentRound(now time.Time) Round {
	phases := s.played()
	current := phases[0]
	for _, phase := range phases {
		if !now.Before(phase.Start) {
			current = phase
		}
	}
	return s[current.Round-1]
}

// CurrentPhase is the phase that is running, else the next to start, else the last.
func (s Schedule) CurrentPhase(now time.Time) Phase {
	phases := s.played()
	for _, phase := range phases {
		if !phase.Over(now) {
			return phase
		}
	}
	return phases[len(phases)-1]
}

// PanelDue reports whether a phase of a published tournament should have its panel and thread by now.
// The first or current phase has them from publishing, and one that passed unseen never does.
func (s Schedule) PanelDue(phase Phase, now time.Time) bool {
	if status := phase.Status(now); status != Scheduled && status != Live {
		return false
	}
	first := s.CurrentPhase(phase.PublishedAt)
	return first.Round == phase.Round && first.Kind == phase.Kind || !now.Before(phase.Start.Add(-PanelLead))
}
