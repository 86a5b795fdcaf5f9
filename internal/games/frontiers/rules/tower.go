package rules

import (
	"slices"
	"time"

	"muster/internal/platform/i18n"
	"muster/internal/platform/refusal"
)

// Tower is a tower's letter. A is the Main Castle.
type Tower string

// Bench stands for no tower.
const Bench Tower = ""

// Name is "Tower A", or "Bench".
func (t Tower) Name() i18n.Text {
	if t == Bench {
		return i18n.M("frontiers.tower.bench")
	}
	return i18n.M("frontiers.tower.name", "Tower", t)
}

const (
	// AnnounceDelay lets a leader change their mind before the player is told.
	AnnounceDelay = time.Minute
	// announceStep lines announcements up, so that those made together share a message in the thread.
	announceStep = 5 * time.Second
)

// CheckUnlocked refuses once the round's assignments can no longer change.
func (r Round) CheckUnlocked(now time.Time) error {
	switch {
	case r.Defence.Cancelled():
		return refusal.New(refusal.Invalid, "frontiers.phase.cancelled", "Phase", r.Defence.Title())
	case !r.Defence.Locked(now):
		return nil
	case r.Number == LastRound:
		return refusal.New(refusal.Invalid, "frontiers.tower.locked_last", "Round", r.Number.Title())
	default:
		return refusal.New(refusal.Invalid, "frontiers.tower.locked", "Round", r.Number.Title(), "At", r.Defence.LocksAt())
	}
}

// Assign puts a player in a tower that so many others hold, or on the [Bench].
// A move clears the confirmation; the same tower again changes nothing.
func (r Round) Assign(part Part, tower Tower, others int, now time.Time) (Part, error) {
	if err := r.CheckUnlocked(now); err != nil {
		return part, err
	}
	switch {
	case tower == part.Tower:
		return part, nil
	case tower == Bench:
		part.Tower, part.AssignedAt, part.AnnounceAt, part.ConfirmedAt = Bench, time.Time{}, time.Time{}, time.Time{}
		part.Pinned = false
		return part, nil
	case !slices.Contains(r.Template.Towers, tower):
		return part, refusal.New(refusal.Invalid, "frontiers.tower.unknown")
	case part.Excluded():
		return part, refusal.New(refusal.Invalid, "frontiers.exclusion.refused")
	case others >= r.Template.TowerCapacity:
		return part, refusal.New(refusal.Invalid, "frontiers.tower.full", "Tower", string(tower), "Count", others)
	}
	part.Tower, part.AssignedAt, part.ConfirmedAt = tower, now, time.Time{}
	if r.Defence.Status(now) == Live && !part.AnnounceAt.After(now) {
		part.AnnounceAt = now.Add(AnnounceDelay + announceStep - 1).Truncate(announceStep)
	}
	return part, nil
}

// Confirm records that the player has marched, if need be late. A second confirmation keeps the time of the first.
//
// seen is the tower that the player was looking at, if they were shown one:
// a march to the tower of an old message must not pass for a march to the new one.
func (r Round) Confirm(part Part, seen Tower, now time.Time) (Part, error) {
	switch {
	case !part.Assigned():
		return part, refusal.New(refusal.Invalid, "frontiers.confirm.no_tower", "Round", r.Number.Title())
	case seen != Bench && seen != part.Tower:
		return part, refusal.New(refusal.Conflict, "frontiers.confirm.moved", "From", string(seen), "Tower", string(part.Tower))
	case part.Confirmed():
		return part, nil
	}
	if err := r.checkConfirming(now); err != nil {
		return part, err
	}
	part.ConfirmedAt = now
	return part, nil
}

// Unconfirm takes a confirmation back, while there is still time to give it again.
func (r Round) Unconfirm(part Part, now time.Time) (Part, error) {
	part.ConfirmedAt = time.Time{}
	return part, checkRunning(r.Defence, now)
}

// IsFull reports whether an assignment was refused for want of room, so that a swap would do.
func IsFull(err error) bool {
	refused, ok := refusal.From(err)
	return ok && refused.Reason.Key == "frontiers.tower.full"
}
