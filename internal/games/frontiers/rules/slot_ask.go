package rules

// PickTopic asks a player who may attack, and has no slot, to pick one. It belongs to no ladder.
const PickTopic Topic = "pick"

// pickReminders asks once, from the Attack's start until its last slot has ended.
func pickReminders(r Round, part Part) []Reminder {
	slots := r.Slots()
	if _, slotted := r.Slot(part.Slot); slotted || len(slots) == 0 || !part.Confirmed() || part.Attendance() != Unmarked {
		return nil
	}
	window := Window{Start: r.Attack.Start, End: slots[len(slots)-1].End}
	return []Reminder{{Topic: PickTopic, Phase: Attack, Rung: Rung{Window: window}}}
}
