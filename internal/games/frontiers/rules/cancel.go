package rules

import (
	"slices"
	"time"
	"unicode/utf8"

	"muster/internal/platform/i18n"
	"muster/internal/platform/refusal"
)

// MaxReasonLength is how many characters the reason for a cancellation may have.
const MaxReasonLength = 200

// Extent is how much of a tournament is called off.
type Extent string

// Cancelling the Crown stage ends the tournament after the Group stage.
const (
	OnePhase   Extent = "phase"
	CrownStage Extent = "crown"
	Everything Extent = "all"
)

// Label names the act of cancelling this much.
func (e Extent) Label() i18n.Text {
	switch e {
	case CrownStage:
		return i18n.M("frontiers.cancel.crown")
	case Everything:
		return i18n.M("frontiers.cancel.all")
	default:
		return i18n.M("frontiers.cancel.phase")
	}
}

// Remaining lists the phases within an extent that can still be cancelled. Only [OnePhase] looks at the phase.
func (s Schedule) Remaining(extent Extent, one Phase, now time.Time) []Phase {
	return slices.DeleteFunc(s.Phases(), func(phase Phase) bool {
		stage, _ := phase.Round.Stage()
		within := extent == Everything || extent == CrownStage && stage == Crown || extent == OnePhase && phase.index() == one.index()
		return !within || !phase.Changeable(now)
	})
}

// AnyLive reports whether one of the phases is being played.
func AnyLive(phases []Phase, now time.Time) bool {
	return slices.ContainsFunc(phases, func(phase Phase) bool { return phase.Status(now) == Live })
}

// Cancel returns the phases, called off. A live one needs a reason.
func (s Schedule) Cancel(phases []Phase, reason string, now time.Time) ([]Phase, error) {
	switch {
	case len(phases) == 0:
		return nil, refusal.New(refusal.Invalid, "frontiers.cancel.nothing")
	case s.Status(now) == Draft && len(phases) == len(s.played()):
		return nil, refusal.New(refusal.Invalid, "frontiers.cancel.draft")
	case reason == "" && AnyLive(phases, now):
		return nil, refusal.New(refusal.Invalid, "frontiers.cancel.reason_needed")
	case utf8.RuneCountInString(reason) > MaxReasonLength:
		return nil, refusal.New(refusal.Invalid, "frontiers.cancel.reason_long", "Limit", MaxReasonLength)
	}
	cancelled := slices.Clone(phases)
	for i := range cancelled {
		cancelled[i].CancelledAt, cancelled[i].CancelReason = now, reason
	}
	return cancelled, nil
}

// Reinstatable reports whether the phase is cancelled, and its time has not run out.
func (p Phase) Reinstatable(now time.Time) bool {
	return p.Cancelled() && (p.PublishedAt.IsZero() || !p.Over(now))
}

// Reinstate takes back a phase's cancellation, unless another phase has moved into its time.
func (s Schedule) Reinstate(phase Phase, now time.Time) ([]Phase, error) {
	if !phase.Reinstatable(now) {
		return nil, refusal.New(refusal.Invalid, "frontiers.cancel.not_reinstatable", "Phase", phase.Title())
	}
	phase.CancelledAt, phase.CancelReason = time.Time{}, ""
	return []Phase{phase}, s.checkOrder([]Phase{phase})
}
