package frontiers_test

import (
	"fmt"
	"time"
)

// What the manual promises for the plot, worked out by walking the clock a minute at a time.
// This file must use nothing of Muster's, or it would agree with the scheduler's mistakes.

// Each kind of message is known by words that only it says.
const (
	towerNews   = "You have a tower"
	marchDue    = "not confirmed yet"
	lastCall    = "Last call"
	didYouMarch = "Did you march?"
	pickASlot   = "Pick a slot"
	slotSoon    = "slot starts"
	slotStarted = "slot has started"
	youSitOut   = "You were marked as a no-show"
	theySitOut  = "was a no-show"
	youLead     = "You lead"
	towersShort = "short of confirmed marches"
	placeFreed  = "is free"
	summarySent = "Marches confirmed:"
	panelPosted = "Once you press a button here"
	phasesMoved = "moved with it"
	phaseSoon   = " opens <t:"
	phaseOpen   = " is open**"
)

var messageKinds = []string{
	panelPosted, summarySent, towerNews, marchDue, lastCall, didYouMarch, pickASlot, slotSoon, slotStarted,
	youSitOut, theySitOut, youLead, towersShort, placeFreed, phasesMoved, phaseSoon, phaseOpen,
}

const leader, everyone = "the Event Leader", "everyone"

// receipt is one message as it reaches one reader.
type receipt struct {
	at            time.Time
	to, via, kind string
}

func (r receipt) String() string {
	return fmt.Sprintf("%s  %s, by %s: %q", r.at.UTC().Format("Jan 02 15:04:05"), r.to, r.via, r.kind)
}

// promise is a message and the span in which it is worth sending.
type promise struct {
	span

	kind string
	// ladder names the mentions that it shares an hourly limit with, if any.
	ladder string
}

// kept is the first minute of the promise's span at which Muster is sending and the reader is not asleep.
func (p promise) kept(asleep func(time.Time) bool) (time.Time, bool) {
	for t := p.from; t.Before(p.until); t = t.Add(time.Minute) {
		if !maintenance.has(t) && !downtime.has(t) && !asleep(t) {
			return t, true
		}
	}
	return time.Time{}, false
}

func awake(time.Time) bool { return false }

// ladder has a rung at each time. Each expires when the next is due, and the last at the end.
// A rung counts only if it falls due while the reader needs it, and goes only while they still do.
func ladder(name, kind, lastKind string, need span, end time.Time, times ...time.Time) (rungs []promise) {
	for i, due := range times {
		rung := promise{span{due, end}, lastKind, name}
		if i+1 < len(times) {
			rung.until, rung.kind = times[i+1], kind
		}
		if need.has(due) {
			rung.until = earliest(rung.until, need.until)
			rungs = append(rungs, rung)
		}
	}
	return rungs
}

func countdownTo(start time.Time) []time.Time {
	return []time.Time{start.Add(-time.Hour), start.Add(-30 * time.Minute), start.Add(-15 * time.Minute), start}
}

// lockDate is a date for the end of a Defence, and the span in which that date stood.
type lockDate struct {
	at    time.Time
	stood span
}

func lockDates(round int) []lockDate {
	if round != movedRound {
		return []lockDate{{attackOpens(round), span{until: never}}}
	}
	return []lockDate{{attackOpens(round).Add(-delay), span{until: movedAt}}, {attackOpens(round), span{movedAt, never}}}
}

func (c character) reminders(round int) []promise {
	lock, confirmed := attackOpens(round), c.confirms(round)
	settled := earliest(confirmed, c.leaves)
	due := []promise{{span: span{defenceOpens(round), earliest(lock, settled)}, kind: towerNews}}
	for _, date := range lockDates(round) {
		need := span{until: earliest(date.stood.until, settled)}
		for _, rung := range ladder("defence", marchDue, lastCall, need, date.at, date.at.Add(-6*time.Hour), date.at.Add(-time.Hour)) {
			rung.from = latest(rung.from, date.stood.from) // a move sends the rung that is valid on the new dates
			due = append(due, rung)
		}
	}
	due = append(due, promise{span: span{lock, earliest(attackEnds(round), settled)}, kind: didYouMarch})
	if c.slot == 0 {
		return append(due, promise{span: span{latest(lock, confirmed), attackEnds(round)}, kind: pickASlot})
	}
	start := slotStarts(round, c.slot)
	return append(due, ladder("slot", slotSoon, slotStarted, span{confirmed, c.attacks(round)}, start.Add(time.Hour), countdownTo(start)...)...)
}

func (c character) promised() (receipts []receipt) {
	via := "mention"
	if c.reach == openDMs {
		via = "DM"
	}
	var alerts []promise
	if !c.markedNoShow.IsZero() {
		if at, sent := (promise{span: span{c.markedNoShow.Add(time.Minute), never}}).kept(c.asleep); sent {
			receipts = append(receipts, receipt{at, c.name, via, youSitOut})
		}
	}
	mentioned := map[string]time.Time{}
	for round := 1; round <= rounds; round++ {
		if start := slotStarts(round, c.slot); c.leadsSlot {
			alerts = append(alerts, promise{span: span{start, start.Add(time.Hour)}, kind: youLead}, promise{span: span{attackEnds(round), never}, kind: summarySent})
		}
		if !c.plays(round) {
			continue
		}
		for _, reminder := range c.reminders(round) {
			at, sent := reminder.kept(c.asleep)
			limited := via == "mention" && reminder.ladder != "" && at.Before(mentioned[reminder.ladder].Add(time.Hour))
			if sent && !limited {
				mentioned[reminder.ladder] = at
				receipts = append(receipts, receipt{at, c.name, via, reminder.kind})
			}
		}
	}
	return append(receipts, keptAtAnyHour(c.name, via, alerts)...)
}

func promisedToLeader(cast []character) []receipt {
	var due []promise
	for round := 1; round <= rounds; round++ {
		for _, date := range lockDates(round) { // some tower is short in every round
			due = append(due, ladder("", "", towersShort, date.stood, date.at, date.at.Add(-time.Hour))...)
		}
		due = append(due, promise{span: span{attackEnds(round), never}, kind: summarySent})
	}
	for _, c := range cast {
		due = append(due, promise{span: span{c.leaves, never}, kind: placeFreed})
		if !c.markedNoShow.IsZero() {
			due = append(due, promise{span: span{c.markedNoShow.Add(time.Minute), never}, kind: theySitOut})
		}
	}
	return keptAtAnyHour(leader, "DM", due)
}

func promisedToEveryone(published time.Time) []receipt {
	due := []promise{{span: span{movedAt, never}, kind: phasesMoved}}
	for round := 1; round <= rounds; round++ {
		defencePanel, dates := defenceOpens(round).Add(-time.Hour), lockDates(round)
		if round == 1 {
			defencePanel = published
		}
		due = append(due, promise{span: span{defencePanel, never}, kind: panelPosted}, promise{span: span{dates[0].at.Add(-time.Hour), never}, kind: panelPosted})
		due = append(due, ladder("", phaseSoon, phaseOpen, span{until: never}, defenceOpens(round).Add(time.Hour), countdownTo(defenceOpens(round))...)...)
		for _, date := range dates {
			due = append(due, ladder("", phaseSoon, phaseOpen, date.stood, date.at.Add(time.Hour), countdownTo(date.at)...)...)
		}
	}
	return keptAtAnyHour(everyone, "post", due)
}

func keptAtAnyHour(to, via string, promises []promise) (receipts []receipt) {
	for _, p := range promises {
		if at, sent := p.kept(awake); sent {
			receipts = append(receipts, receipt{at, to, via, p.kind})
		}
	}
	return receipts
}
