package rules

import (
	"time"

	"muster/internal/platform/refusal"
)

// LateTopic asks "Did you march?" of a player who had not confirmed when the Defence ended.
const LateTopic Topic = "late"

func lateReminders(r Round, part Part) []Reminder {
	if r.Attack.Cancelled() || part.Confirmed() && part.ConfirmedAt.Before(r.Defence.End) {
		return nil
	}
	reminder := Reminder{Topic: LateTopic, Phase: Defence, Since: r.Defence.PublishedAt}
	reminder.Window = Window{Start: r.Defence.End, End: r.Attack.End}
	if part.Confirmed() {
		reminder.Settled = AlreadyConfirmed
	}
	return []Reminder{reminder}
}

// checkConfirming refuses outside the Defence, but for a late confirmation while its Attack is not over.
func (r Round) checkConfirming(now time.Time) error {
	if r.Defence.Status(now) == Completed {
		return checkAhead(r.Attack, now)
	}
	return checkRunning(r.Defence, now)
}

// CheckUnmoved refuses to confirm from a message that was written before the player got their present tower.
func (p Part) CheckUnmoved(written time.Time) error {
	if p.AssignedAt.After(written) {
		return refusal.New(refusal.Conflict, "frontiers.march.moved", "Tower", string(p.Tower))
	}
	return nil
}
