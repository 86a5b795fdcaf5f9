package web

import (
	"muster/internal/games/knight/rules/combat"
	"muster/internal/platform/i18n"
	"muster/internal/platform/refusal"
)

// advice is what the reader asked of the solver, and its answer. The question is a "hand" and a "goal" in the address.
type advice struct {
	asked query
	// plan is nil until a goal is chosen, and if the question is refused.
	plan    *combat.Plan
	refused *i18n.Text
}

// advise shows a refusal beside the hand that caused it, so that the hand can be mended.
func advise(state combat.State, asked query) (advice, error) {
	a := advice{asked: asked}
	if asked.get("goal") == "" || state.Phase == combat.Over {
		return a, nil
	}
	hand, err := combat.ParseHand(asked.get("hand"))
	if err == nil {
		var plan combat.Plan
		if plan, err = combat.Solve(state, combat.Problem{Hand: hand, Goal: combat.Goal(asked.get("goal"))}); err == nil {
			a.plan = &plan
		}
	}
	if refused, ok := refusal.From(err); ok {
		a.refused, err = &refused.Reason, nil
	}
	return a, err
}
