package rules

import "time"

const (
	// MirrorInterval is how often a tournament's Scheduled Events are compared with its phases.
	MirrorInterval = 10 * time.Minute
	// MirrorHorizon is how far ahead a difference is worth reporting.
	MirrorHorizon = 48 * time.Hour

	mirrorTolerance = time.Minute
)

// Listing is all that a Scheduled Event says of a phase. The zero value is no listing.
type Listing struct {
	Window

	Title string
}

// FirstStart is the start to give a new event. Discord takes none in the past, so a live phase is listed from now.
func (l Listing) FirstStart(now time.Time) time.Time {
	return latest(l.Start, now.Add(mirrorTolerance))
}

// Shows reports whether an event agrees with a listing. Once both have begun, their starts no longer matter.
func (l Listing) Shows(want Listing, now time.Time) bool {
	near := func(a, b time.Time) bool { return a.Sub(b).Abs() <= mirrorTolerance }
	begun := !want.Start.After(now) && !l.Start.After(now.Add(mirrorTolerance))
	return l.Title == want.Title && near(l.End, want.End) && (begun || near(l.Start, want.Start))
}

// Mirror is a phase beside its Scheduled Event.
type Mirror struct {
	// Wanted is what the event should say, Written what Muster last had it say, and Found what it says now.
	Wanted, Written, Found Listing
	// Reported is true once the owner has been told of a drift, and Restoring once a leader has asked to undo it.
	Reported, Restoring bool
}

// MirrorStep is what to do about a [Mirror].
type MirrorStep int

// The steps.
const (
	LeaveEvent MirrorStep = iota
	// RecordEvent notes that the event is as it should be.
	RecordEvent
	CreateEvent
	UpdateEvent
	// ReplaceEvent deletes an event whose start Discord would not change, and creates another.
	ReplaceEvent
	DeleteEvent
	ReportDrift
)

// Step decides. Muster's own changes go through; somebody else's are reported once, and undone only on request.
func (m Mirror) Step(now time.Time) MirrorStep {
	written, found := m.Written.Title != "", m.Found.Title != ""
	unchanged := m.Written.Shows(m.Wanted, now)
	drifted := written && !m.Written.Over(now) && !m.Found.Shows(m.Written, now)
	switch {
	case m.Wanted.Title == "" && written && !m.Written.Over(now):
		return DeleteEvent
	case m.Wanted.Title == "":
		return LeaveEvent
	case m.Found.Shows(m.Wanted, now):
		return only(!unchanged || m.Reported, RecordEvent)
	case drifted && !m.Restoring:
		return only(!m.Reported && (!unchanged || m.Wanted.Start.Before(now.Add(MirrorHorizon))), ReportDrift)
	case !m.Wanted.End.After(m.Wanted.FirstStart(now)):
		return LeaveEvent
	case !found:
		return CreateEvent
	case !m.Found.Start.After(now) && m.Wanted.Start.After(now):
		return ReplaceEvent
	default:
		return UpdateEvent
	}
}

func only(when bool, step MirrorStep) MirrorStep {
	if when {
		return step
	}
	return LeaveEvent
}
