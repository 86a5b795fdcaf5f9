package rules

import (
	"slices"
	"time"
)

// Rung is one step of a ladder of reminders. It may be sent from its Start, and expires at its End.
type Rung struct {
	Window

	// Lead is how long before the ladder's moment it is due.
	Lead Minutes
	// Urgent marks a ladder's last rung: Last call, or Start.
	Urgent bool
}

// ladder counts down to a moment. Each rung expires when the next is due, and the last at end,
// so that at any instant at most one of them is valid.
func ladder(leads []Minutes, moment, end time.Time) []Rung {
	rungs := make([]Rung, len(leads))
	for i, lead := range slices.Backward(leads) {
		due := moment.Add(-lead.Duration())
		rungs[i] = Rung{Window: Window{Start: due, End: end}, Lead: lead, Urgent: i == len(leads)-1}
		if due.Before(end) {
			end = due
		}
	}
	return rungs
}

// DefenceLadder counts down to the Defence's end, and expires at the lock.
func (r Round) DefenceLadder() []Rung {
	rungs := ladder(r.Template.DefenceLadder, r.Defence.End, r.Defence.LocksAt())
	// Nobody can confirm before the Defence opens, however short it is.
	return slices.DeleteFunc(rungs, func(rung Rung) bool { return rung.Start.Before(r.Defence.Start) })
}

// SlotLadder counts down to a slot's start, and expires at its end.
func (r Round) SlotLadder(slot SlotWindow) []Rung {
	return ladder(r.Template.SlotLadder, slot.Start, slot.End)
}

// phaseLadder counts down to a phase's start, in its thread. That it has started is news for an hour.
func (r Round) phaseLadder(phase Phase) []Rung {
	return ladder(r.Template.PhaseLadder, phase.Start, phase.Start.Add(time.Hour))
}

// Countdown returns the rung of a phase's ladder that may be posted now, if there is one.
func (r Round) Countdown(phase Phase, now time.Time) (Rung, bool) {
	for _, rung := range r.phaseLadder(phase) {
		if rung.Contains(now) {
			return rung, !phase.Cancelled() && !rung.Start.Before(phase.PublishedAt)
		}
	}
	return Rung{}, false
}

// ReminderTimes lists, in order, the instants at which a personal reminder of the round can fall due.
func (r Round) ReminderTimes() []time.Time {
	rungs := r.DefenceLadder()
	for _, slot := range r.Slots() {
		rungs = append(rungs, r.SlotLadder(slot)...)
	}
	return instants(rungs, r.Defence.Start, r.Defence.End, r.Attack.Start)
}

// PanelTimes lists, in order, the instants at which the clock changes a phase's panel or thread.
func (r Round) PanelTimes(phase Phase) []time.Time {
	return instants(r.phaseLadder(phase), phase.Start.Add(-PanelLead), phase.Start, phase.End)
}

func instants(rungs []Rung, times ...time.Time) []time.Time {
	for _, rung := range rungs {
		times = append(times, rung.Start)
	}
	slices.SortFunc(times, time.Time.Compare)
	return slices.CompactFunc(times, time.Time.Equal)
}
