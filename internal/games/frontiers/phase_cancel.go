package frontiers

import (
	"context"
	"slices"

	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/community"
	"muster/internal/platform/players"
)

var (
	// Cancel is calling phases off. It is checked against [Tournament.Cancelling].
	Cancel         = action("phase_cancel", community.R4)
	reinstatePhase = action("phase_reinstate", community.R4)
)

// Cancellation says what to call off.
type Cancellation struct {
	Extent rules.Extent
	// PhaseID is for [rules.OnePhase].
	PhaseID string
	Reason  string
}

// Within lists the phases that a cancellation would call off.
func (t Tournament) Within(c Cancellation) []rules.Phase {
	phase, err := t.PhaseByID(c.PhaseID)
	if err != nil && c.Extent == rules.OnePhase {
		return nil
	}
	return t.Remaining(c.Extent, phase, t.Now)
}

// Cancelling is the subject of a cancellation: a live phase needs the rank, and the Event Leader may do the rest.
func (t Tournament) Cancelling(actor community.Actor, c Cancellation) community.Subject {
	if rules.AnyLive(t.Within(c), t.Now) {
		return t.Subject()
	}
	return t.Led(actor)
}

// MayCancel reports whether there is something to cancel that the actor may.
func (t Tournament) MayCancel(actor community.Actor, c Cancellation) bool {
	return len(t.Within(c)) > 0 && actor.May(Cancel, t.Cancelling(actor, c)) && (c.Extent != rules.Everything || !t.Draft())
}

// Cancel calls off a phase, the Crown stage or all that remains, and tells the channel. What was planned is kept.
func (s *Service) Cancel(ctx context.Context, actor community.Actor, seen Seen, c Cancellation) error {
	return s.revise(ctx, actor, seen, revision{
		action:   Cancel,
		subject:  func(t Tournament) community.Subject { return t.Cancelling(actor, c) },
		standing: phaseStanding(c.PhaseID),
		apply: func(a *community.Attempt, t *Tournament) error {
			cancelled, err := t.Cancel(t.Within(c), players.CleanName(c.Reason), a.Now)
			if err != nil {
				return err
			}
			return changeSchedule(ctx, a, *t, cancelled)
		},
	})
}

// Reinstatable reports whether any phase's cancellation can still be taken back.
func (t Tournament) Reinstatable() bool {
	return slices.ContainsFunc(t.Phases(), func(phase rules.Phase) bool { return phase.Reinstatable(t.Now) })
}

// Reinstate takes back the cancellation of a phase.
func (s *Service) Reinstate(ctx context.Context, actor community.Actor, seen Seen, phaseID string) error {
	return s.revise(ctx, actor, seen, revision{
		action:   reinstatePhase,
		standing: phaseStanding(phaseID),
		apply: func(a *community.Attempt, t *Tournament) error {
			phase, err := t.PhaseByID(phaseID)
			if err != nil {
				return err
			}
			reinstated, err := t.Reinstate(phase, a.Now)
			if err != nil {
				return err
			}
			return changeSchedule(ctx, a, *t, reinstated)
		},
	})
}
