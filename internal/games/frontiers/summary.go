package frontiers

import (
	"context"
	"strconv"

	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/community"
	"muster/internal/platform/i18n"
	"muster/internal/platform/refusal"
	"muster/internal/platform/store"
)

// ReadSummary is reading a round's summary. It is checked against [Round.Commanded].
var ReadSummary = action("summary_view", community.R4)

// PhaseSummary is the report on a round, as things stand when it is loaded.
type PhaseSummary struct {
	Round

	// Before is the score of the round before. It is blank for the first.
	Before rules.Score
}

// SlotTurnout is the attendance of one slot. The empty slot stands for those who picked none.
type SlotTurnout struct {
	rules.Record

	Slot rules.Slot
}

// Turnout counts each slot's attendance, in the order of play.
func (s PhaseSummary) Turnout() []SlotTurnout {
	var turnout []SlotTurnout
	for _, slot := range s.Slots() {
		turnout = append(turnout, SlotTurnout{Slot: slot.Slot, Record: s.Expected(slot.Slot).Record()})
	}
	if rest := s.Expected(""); len(rest) > 0 {
		turnout = append(turnout, SlotTurnout{Record: rest.Record()})
	}
	return turnout
}

// NoShows lists those who were marked No-Show.
func (s PhaseSummary) NoShows() Entries { return s.Entries.Marked(rules.NoShow) }

// Marches says how the Defence went.
func (s PhaseSummary) Marches() i18n.Text {
	return i18n.M("frontiers.summary.marches", "Assigned", len(s.Entries.Assigned()), "Confirmed", len(s.Entries.Confirmed()))
}

// Progress compares the round's points with those of the round before, if both are known.
func (s PhaseSummary) Progress() (i18n.Text, bool) {
	points := s.TotalScore().Points
	known := points.Known && s.Before.Points.Known
	switch change := points.N - s.Before.Points.N; {
	case change > 0:
		return i18n.M("frontiers.summary.up", "Count", change), known
	case change < 0:
		return i18n.M("frontiers.summary.down", "Count", -change), known
	default:
		return i18n.M("frontiers.summary.level"), known
	}
}

// PhaseSummary returns a round's summary to its leaders and slot leaders.
func (s *Service) PhaseSummary(ctx context.Context, actor community.Actor, ref RoundRef) (summary PhaseSummary, err error) {
	err = s.communities.View(ctx, actor, ReadSummary, func(a *community.Attempt) error {
		round, err := openRound(ctx, a, ref)
		if err != nil {
			return err
		}
		if err := a.Authorize(round.Commanded(actor)); err != nil {
			return err
		}
		summary, err = summarise(ctx, a.Tx, round)
		return err
	})
	return summary, err
}

func summarise(ctx context.Context, tx *store.Tx, round Round) (PhaseSummary, error) {
	if round.Number == 1 {
		return PhaseSummary{Round: round}, nil
	}
	before := Round{Round: round.Tournament.Schedule[round.Number-2], Tournament: round.Tournament}
	err := before.loadBattle(ctx, tx)
	return PhaseSummary{Round: round, Before: before.TotalScore()}, err
}

// FindEvent returns the round that a leader means by an event: a phase's id, or a round's number.
// With no event it is that of the latest Attack to have opened, even if its tournament is over,
// and the current one until then.
func (s *Service) FindEvent(ctx context.Context, actor community.Actor, event string) (ref RoundRef, err error) {
	err = s.communities.View(ctx, actor, View, func(a *community.Attempt) error {
		if err := a.Authorize(community.Subject{}); err != nil {
			return err
		}
		ref, err = findEvent(ctx, a, event)
		return err
	})
	return ref, err
}

func findEvent(ctx context.Context, a *community.Attempt, event string) (RoundRef, error) {
	ref, err := latestAttack(ctx, a)
	if err != nil || event == "" {
		return ref, err
	}
	if number, err := strconv.Atoi(event); err == nil && number > 0 {
		ref.Number = rules.RoundNumber(number)
		return ref, nil
	}
	tournaments, err := visibleTournaments(ctx, a)
	if err != nil {
		return RoundRef{}, err
	}
	for _, tournament := range tournaments {
		for _, phase := range tournament.Phases() {
			if phase.ID == event {
				return tournament.PhaseRef(phase).RoundRef, nil
			}
		}
	}
	return RoundRef{}, refusal.New(refusal.NotFound, "frontiers.summary.unknown_event", "Last", int(rules.LastRound))
}
