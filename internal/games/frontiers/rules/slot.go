package rules

import (
	"slices"
	"strings"
	"time"

	"muster/internal/platform/i18n"
	"muster/internal/platform/refusal"
)

const day = 24 * time.Hour

// Slot is a daily attack window in UTC, written "19:00-20:00". It may run past midnight.
type Slot string

// Name is "19:00-20:00 UTC", or for the empty slot says that there is none.
func (s Slot) Name() i18n.Text {
	if s == "" {
		return i18n.M("frontiers.slot.none")
	}
	return i18n.M("frontiers.slot.name", "Slot", s)
}

// In returns when the slot is played in a phase: a slot belongs to the phase in which it starts.
// It reports false for a malformed slot, and for one that a short phase leaves out.
func (s Slot) In(phase Window) (Window, bool) {
	first, second, _ := strings.Cut(string(s), "-")
	from, fromErr := time.Parse("15:04", first)
	until, untilErr := time.Parse("15:04", second)
	if fromErr != nil || untilErr != nil {
		return Window{}, false
	}
	year, month, date := phase.Start.UTC().Date()
	start := time.Date(year, month, date, from.Hour(), from.Minute(), 0, 0, time.UTC)
	if start.Before(phase.Start) {
		start = start.Add(day)
	}
	return Window{Start: start, End: start.Add((until.Sub(from) + day) % day)}, phase.Contains(start)
}

// SlotWindow is a slot on the day of one Attack.
type SlotWindow struct {
	Window

	Slot Slot
}

// Slots lists the slots of the round's Attack in the order in which they are played.
func (r Round) Slots() []SlotWindow {
	var slots []SlotWindow
	for _, slot := range r.Template.Slots {
		if window, ok := r.Slot(slot); ok {
			slots = append(slots, window)
		}
	}
	slices.SortFunc(slots, func(a, b SlotWindow) int { return a.Start.Compare(b.Start) })
	return slots
}

// Slot returns one slot of the round's Attack, if it has it.
func (r Round) Slot(slot Slot) (SlotWindow, bool) {
	window, ok := slot.In(r.Attack.Window)
	return SlotWindow{Window: window, Slot: slot}, ok && slices.Contains(r.Template.Slots, slot)
}

// CheckSlotsOpen refuses once the round's slots can no longer be picked.
func (r Round) CheckSlotsOpen(now time.Time) error {
	return checkAhead(r.Attack, now)
}

// OpenSlots lists the slots that can still be picked, and refuses if there are none.
func (r Round) OpenSlots(now time.Time) ([]SlotWindow, error) {
	if err := r.CheckSlotsOpen(now); err != nil {
		return nil, err
	}
	slots := slices.DeleteFunc(r.Slots(), func(slot SlotWindow) bool { return slot.Over(now) })
	if len(slots) == 0 {
		return nil, refusal.New(refusal.Invalid, "frontiers.slot.all_over")
	}
	return slots, nil
}

// PickSlot gives the player a slot that has not ended. Slots have no cap, and picking needs no tower yet.
func (r Round) PickSlot(part Part, slot Slot, now time.Time) (Part, error) {
	if err := r.CheckSlotsOpen(now); err != nil {
		return part, err
	}
	window, ok := r.Slot(slot)
	switch {
	case !ok:
		return part, refusal.New(refusal.Invalid, "frontiers.slot.unknown")
	case slot == part.Slot:
		return part, nil
	case window.Over(now):
		return part, refusal.New(refusal.Invalid, "frontiers.slot.over", "Slot", string(slot))
	}
	// The press that asked for another slot may have checked the player in to the old one.
	part.Slot, part.SlotChosenAt, part.CheckedInAt = slot, now, time.Time{}
	return part, nil
}

// Prefill gives an assigned player who has picked no slot their preferred one, from the Defence onward.
// The choice dates from when it could first have been made, however late this is called.
func (r Round) Prefill(part Part, preferred Slot, now time.Time) Part {
	window, ok := r.Slot(preferred)
	if !ok || window.Over(now) || !part.Assigned() || part.Slot != "" || now.Before(r.Defence.Start) {
		return part
	}
	part.Slot, part.SlotChosenAt = preferred, latest(part.AssignedAt, r.Defence.Start)
	return part
}

// MarkAttacked records that the player has made their attacks, or takes that back.
func (r Round) MarkAttacked(part Part, attacked bool, now time.Time) (Part, error) {
	if err := checkRunning(r.Attack, now); err != nil {
		return part, err
	}
	switch {
	case !attacked:
		part.AttackedAt = time.Time{}
	case !part.Confirmed():
		return part, refusal.New(refusal.Invalid, "frontiers.attacked.not_eligible", "Round", r.Number.Title())
	case !part.Attacked():
		part.AttackedAt = now
	}
	return part, nil
}
