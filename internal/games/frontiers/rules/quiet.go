package rules

import "time"

// QuietHours is the part of each day, on a player's own clock, in which reminders are held back.
// The zero value is never quiet.
type QuietHours struct {
	// From and Until count from midnight. Until is the smaller when the hours run overnight.
	From, Until Minutes
	Zone        *time.Location
}

// Contains reports whether the instant is in the quiet hours.
func (q QuietHours) Contains(at time.Time) bool {
	if q.Zone == nil {
		return false
	}
	hour, minute, _ := at.In(q.Zone).Clock()
	clock := Minutes(hour*60 + minute)
	if q.From <= q.Until {
		return q.From <= clock && clock < q.Until
	}
	return q.From <= clock || clock < q.Until
}

// Release is the first instant, from at onward, that is not quiet.
// It walks there, because on the night that the clocks change the closing time may come twice or never.
func (q QuietHours) Release(at time.Time) time.Time {
	for q.Contains(at) {
		at = at.Truncate(time.Minute).Add(time.Minute)
	}
	return at
}
