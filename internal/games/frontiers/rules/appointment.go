package rules

import "time"

// Appointment is a phase as one player's calendar has it.
type Appointment struct {
	Window

	Phase Phase
	// Tower is set for a Defence that the player defends, and Slot for an Attack in which they have one.
	Tower Tower
	Slot  Slot
	// Alarms is empty once the player has nothing left to do.
	Alarms []time.Time
}

// Duty reports whether the player has a part in it. If not, it only says when the phase is.
func (a Appointment) Duty() bool { return a.Tower != "" || a.Slot != "" }

// Appointments returns one for each phase that is not cancelled. The alarms follow the reminders' ladders.
func (r Round) Appointments(part Part, preferred Slot, now time.Time) []Appointment {
	var appointments []Appointment
	if !r.Defence.Cancelled() {
		appointments = append(appointments, r.defenceAppointment(part))
	}
	if !r.Attack.Cancelled() {
		// A calendar may be read only once a day, so it has the preferred slot before the Defence fills that in.
		appointments = append(appointments, r.attackAppointment(r.Prefill(part, preferred, latest(now, r.Defence.Start)), now))
	}
	return appointments
}

func (r Round) defenceAppointment(part Part) Appointment {
	appointment := Appointment{Window: r.Defence.Window, Phase: r.Defence, Tower: part.Tower}
	if part.Assigned() && !part.Confirmed() {
		appointment.Alarms = instants(r.DefenceLadder(), r.Defence.Start)
	}
	return appointment
}

func (r Round) attackAppointment(part Part, now time.Time) Appointment {
	slot, chosen := r.Slot(part.Slot)
	if eligible := part.Confirmed() || part.Assigned() && !r.Defence.Over(now); !eligible || !chosen {
		return Appointment{Window: r.Attack.Window, Phase: r.Attack}
	}
	appointment := Appointment{Window: slot.Window, Phase: r.Attack, Slot: slot.Slot}
	if !part.Attacked() {
		appointment.Alarms = instants(r.SlotLadder(slot))
	}
	return appointment
}
