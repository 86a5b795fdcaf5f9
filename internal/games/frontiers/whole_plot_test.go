package frontiers_test

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

// The plot of the whole-tournament test: who plays, and what happens when. Rounds count from 1.

const (
	rounds = 6
	day    = 24 * time.Hour

	noShowRound = 2
	movedRound  = 4
	delay       = 2 * time.Hour
)

var (
	// Europe's clocks go forward in round 3, and Sydney's go back in round 6.
	springOpening = time.Date(2027, time.March, 23, 0, 0, 0, 0, time.UTC)
	never         = springOpening.AddDate(1, 0, 0)

	// The Defence is moved after its Last call has gone out, and the later phases move with it.
	movedAt = defenceOpens(movedRound).Add(23*time.Hour + 20*time.Minute)
	// Maintenance covers a Last call, the lock, the opening of an Attack and two rungs of its 10:00 slot.
	maintenance = span{attackOpens(5).Add(-90 * time.Minute), slotStarts(5, 10).Add(-20 * time.Minute)}
	// Muster is down for a whole slot and two rungs of the next.
	downtime = span{slotStarts(6, 15).Add(-70 * time.Minute), slotStarts(6, 19).Add(-25 * time.Minute)}
)

// span includes its start but not its end.
type span struct{ from, until time.Time }

func (s span) has(t time.Time) bool { return !t.Before(s.from) && t.Before(s.until) }

// defenceOpens is when a round's Defence does open: the moved one is live before it is moved.
func defenceOpens(round int) time.Time {
	opens := springOpening.Add(time.Duration(round-1) * 2 * day)
	if round > movedRound {
		return opens.Add(delay)
	}
	return opens
}

func attackOpens(round int) time.Time { return attackEnds(round).Add(-day) }
func attackEnds(round int) time.Time  { return defenceOpens(round + 1) }

func slotStarts(round, hour int) time.Time {
	starts := attackOpens(round).Truncate(day).Add(time.Duration(hour) * time.Hour)
	if starts.Before(attackOpens(round)) {
		return starts.Add(day)
	}
	return starts
}

type reach int

const (
	openDMs reach = iota
	closedDMs
	neverClicks // an officer acts for them
)

// character is one of the seventy.
type character struct {
	number      int
	name, tower string
	reach       reach
	zone        *time.Location
	// quietFrom and quietUntil are on their own clock, or empty. Quiet hours span midnight.
	quietFrom, quietUntil string
	// slot is the UTC hour at which theirs starts, or 0 if they never pick one.
	slot      int
	leadsSlot bool
	// markedNoShow is a time in the Attack of noShowRound, or zero.
	markedNoShow time.Time
	leaves       time.Time
}

func seventy(t *testing.T) []character {
	t.Helper()
	zones := []string{
		"Europe/Berlin", "America/New_York", "Australia/Sydney", "Asia/Kolkata", "Europe/London", "America/Los_Angeles",
		"Asia/Shanghai", "America/Sao_Paulo", "Asia/Kathmandu", "Africa/Cairo", "Pacific/Auckland",
	}
	names := []string{"Zoë", "José", "Björn", "Мария", "李明", "Çağla"}
	cast := make([]character, 70)
	for i := range cast {
		zone, err := time.LoadLocation(zones[i%len(zones)])
		if err != nil {
			t.Fatal(err)
		}
		c := character{
			number: i, name: fmt.Sprintf("%s %02d", names[i%len(names)], i), tower: "ABCDEFG"[i/10 : i/10+1], zone: zone, leaves: never,
			reach: map[int]reach{3: closedDMs, 8: neverClicks}[i%9],
			slot:  []int{1, 10, 15, 19, 22}[i%5],
		}
		if c.reach != neverClicks && i%4 != 1 {
			c.quietFrom, c.quietUntil = "22:00", "07:00"
			if i%4 == 3 {
				c.quietFrom, c.quietUntil = "23:30", "06:40"
			}
		}
		if i%13 == 12 {
			c.slot = 0
		}
		cast[i] = c
	}
	cast[1].leadsSlot = true
	cast[5].leaves = defenceOpens(3).Add(20 * time.Hour) // between the two Defence reminders
	for n, i := range []int{2, 16, 37} {
		cast[i].markedNoShow = attackOpens(noShowRound).Add(23*time.Hour + time.Duration(5+5*n)*time.Minute)
	}
	return cast
}

func (c character) slotName() string { return fmt.Sprintf("%02d:00-%02d:00", c.slot, c.slot+1) }

func (c character) sitsOut(round int) bool { return !c.markedNoShow.IsZero() && round == noShowRound+1 }

func (c character) plays(round int) bool {
	return !c.sitsOut(round) && defenceOpens(round).Before(c.leaves)
}

// confirms is when their march is confirmed. Everyone's habit changes from round to round.
func (c character) confirms(round int) time.Time {
	if c.leaves.Before(attackEnds(round)) {
		return never
	}
	switch (c.number + round) % 7 {
	case 0:
		return never
	case 1:
		return attackOpens(round).Add(10 * time.Minute)
	case 2:
		return defenceOpens(round).Add(19*time.Hour + 10*time.Minute)
	default:
		return defenceOpens(round).Add(12*time.Hour + 10*time.Minute)
	}
}

// attacks is when they press I've Attacked Already: after their slot's first reminder.
func (c character) attacks(round int) time.Time {
	when := slotStarts(round, c.slot).Add(-40 * time.Minute)
	able := c.reach != neverClicks && c.slot != 0 && c.confirms(round).Before(when) && !maintenance.has(when) && !downtime.has(when)
	if !able || !c.markedNoShow.IsZero() || (c.number+round)%8 != 0 {
		return never
	}
	return when
}

func (c character) asleep(t time.Time) bool {
	clock := t.In(c.zone).Format("15:04")
	return c.quietFrom != "" && (clock >= c.quietFrom || clock < c.quietUntil)
}

func earliest(times ...time.Time) time.Time { return slices.MinFunc(times, time.Time.Compare) }
func latest(times ...time.Time) time.Time   { return slices.MaxFunc(times, time.Time.Compare) }
