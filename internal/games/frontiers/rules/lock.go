package rules

import (
	"time"

	"muster/internal/platform/refusal"
)

// SetLock returns the Defence locked ahead of its end, or unlocked again. Only a live one can be.
func (r Round) SetLock(locked bool, now time.Time) (Phase, error) {
	defence := r.Defence
	switch {
	case !locked:
		defence.LockedAt = time.Time{}
	case !defence.Locked(now):
		defence.LockedAt = now
	}
	return defence, checkRunning(defence, now)
}

// Pin keeps a player in their tower through auto-fill, or lets them go.
func (r Round) Pin(part Part, pinned bool, now time.Time) (Part, error) {
	if pinned && !part.Assigned() {
		return part, refusal.New(refusal.Invalid, "frontiers.pin.no_tower")
	}
	part.Pinned = pinned
	return part, r.CheckUnlocked(now)
}

// FinalHour is when the leaders are told of towers that are short of confirmed marches.
func (r Round) FinalHour() Window {
	return Window{Start: r.Defence.End.Add(-time.Hour), End: r.Defence.End}
}

// NextToFill is the first round whose towers can still change, if there is one.
func (s Schedule) NextToFill(now time.Time) (Round, bool) {
	for _, round := range s {
		if round.CheckUnlocked(now) == nil {
			return round, true
		}
	}
	return Round{}, false
}
