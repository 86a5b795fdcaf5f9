package web

import (
	"context"
	"time"

	"muster/internal/games/knight/rules/combat"
	"muster/internal/platform/i18n"
	"muster/internal/platform/limit"
	"muster/internal/platform/refusal"
	"muster/internal/platform/site"
)

// advice is what the reader asked of the solver, and its answer. The question is a "hand" and a "goal" in the address.
type advice struct {
	asked query
	// plan is nil until a goal is chosen, and if the question is refused.
	plan    *combat.Plan
	refused *i18n.Text
}

// solver rations a kind of caller's runs, each of which may keep a core busy for a second.
type solver struct {
	runs *limit.Rate
	line *limit.Line
}

func newSolver() solver {
	return solver{&limit.Rate{PerSecond: 0.5, Burst: 60}, limit.NewLine(2, 8, 5*time.Second)}
}

func (s solver) solve(ctx context.Context, r *site.Request, state combat.State, asked query) (*combat.Plan, error) {
	hand, err := combat.ParseHand(asked.get("hand"))
	if err != nil {
		return nil, err
	}
	if err := s.runs.Take(r.Caller(), r.Now); err != nil {
		return nil, err
	}
	var plan combat.Plan
	err = s.line.Do(ctx, r.Caller(), func() (err error) {
		plan, err = combat.Solve(state, combat.Problem{Hand: hand, Goal: combat.Goal(asked.get("goal"))})
		return err
	})
	if err != nil {
		return nil, err
	}
	return &plan, nil
}

// advise shows a refusal beside the hand that caused it, so that the hand can be mended.
func (s solver) advise(ctx context.Context, r *site.Request, state combat.State, asked query) (advice, error) {
	a := advice{asked: asked}
	if asked.get("goal") == "" || state.Phase == combat.Over {
		return a, nil
	}
	var err error
	a.plan, err = s.solve(ctx, r, state, asked)
	if refused, ok := refusal.From(err); ok {
		a.refused, err = &refused.Reason, nil
	}
	return a, err
}
