package frontiers

import (
	"context"
	"strconv"
	"time"

	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/community"
	"muster/internal/platform/i18n"
	"muster/internal/platform/outbox"
	"muster/internal/platform/refusal"
)

var movePhase = action("phase_move", community.R4)

// NewDates is a [rules.Move] as a leader writes it, in the forms that [rules.ParseStart] reads.
type NewDates struct {
	PhaseID string
	// End is empty to keep the phase's length.
	Start, End string
	AndLater   bool
}

// Move changes a phase's dates, and tells the channel. Its reminders, panel and mirror move with it.
func (s *Service) Move(ctx context.Context, actor community.Actor, seen Seen, dates NewDates) error {
	return s.revise(ctx, actor, seen, revision{
		action:   movePhase,
		standing: phaseStanding(dates.PhaseID),
		apply: func(a *community.Attempt, t *Tournament) error {
			phase, err := t.PhaseByID(dates.PhaseID)
			if err != nil {
				return err
			}
			move := rules.Move{AndLater: dates.AndLater}
			if move.Start, err = rules.ParseStart(dates.Start); err != nil {
				return err
			}
			if move.End, err = rules.ParseStart(dates.End); err != nil && dates.End != "" {
				return refusal.New(refusal.Invalid, "frontiers.move.end_unreadable")
			}
			moved, err := t.Move(phase, move, a.Now)
			if err != nil {
				return err
			}
			a.Note("start", moved[0].Start.Format(time.RFC3339))
			a.Note("end", moved[0].End.Format(time.RFC3339))
			return changeSchedule(ctx, a, *t, moved)
		},
	})
}

// ScheduleNews names the phases that one change touched, from the first.
type ScheduleNews struct {
	PhaseRef

	Count int `json:"count"`
}

// ScheduleMessage tells a tournament's channel, without pings, of phases that were moved, cancelled or reinstated.
var ScheduleMessage = outbox.Kind[ScheduleNews]{Name: "frontiers.schedule"}

func changeSchedule(ctx context.Context, a *community.Attempt, t Tournament, changed []rules.Phase) error {
	a.Note("phase", changed[0].ID)
	a.Note("phases", strconv.Itoa(len(changed)))
	if err := revisePhases(ctx, a, changed); err != nil || t.Draft() {
		return err
	}
	return ScheduleMessage.Send(ctx, a.Tx, outbox.ToChannel(t.ChannelID), ScheduleNews{PhaseRef: t.PhaseRef(changed[0]), Count: len(changed)})
}

// phaseStanding words a phase's dates, or without one the whole tournament's.
func phaseStanding(phaseID string) func(Tournament) i18n.Text {
	return func(t Tournament) i18n.Text {
		phase, err := t.PhaseByID(phaseID)
		if err != nil {
			return i18n.M("frontiers.manage.runs", "Name", t.Name, "Start", t.Window().Start, "End", t.Window().End)
		}
		return PhaseDates(phase)
	}
}

// PhaseDates says when a phase runs, or that it is cancelled.
func PhaseDates(phase rules.Phase) i18n.Text {
	if phase.Cancelled() {
		return i18n.M("frontiers.manage.is_cancelled", "Phase", phase.Title())
	}
	return i18n.M("frontiers.manage.runs", "Name", phase.Title(), "Start", phase.Start, "End", phase.End)
}
