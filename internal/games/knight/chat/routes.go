package chat

import (
	"muster/internal/games/knight/rules"
	"muster/internal/platform/discord/router"
)

const (
	openRoute router.Route = "knight.open"
	joinRoute router.Route = "knight.join"
	turnRoute router.Route = "knight.turn"
)

// The routes of a [screen]'s components.
const (
	previewRoute     router.Route = "knight.preview"
	bystandersRoute  router.Route = "knight.bystanders"
	commitRoute      router.Route = "knight.commit"
	exploreRoute     router.Route = "knight.explore"
	askOutcomeRoute  router.Route = "knight.ask_outcome"
	outcomeRoute     router.Route = "knight.outcome"
	endTurnRoute     router.Route = "knight.end_turn"
	askEndRoundRoute router.Route = "knight.ask_end_round"
	endRoundRoute    router.Route = "knight.end_round"
	askSkipRoute     router.Route = "knight.ask_skip"
	skipRoute        router.Route = "knight.skip"
	undoRoute        router.Route = "knight.undo"
	askTileRoute     router.Route = "knight.ask_tile"
	pageRoute        router.Route = "knight.page"
	effectsRoute     router.Route = "knight.effects"
	pickEffectRoute  router.Route = "knight.pick_effect"
	effectRoute      router.Route = "knight.effect"
	directRoute      router.Route = "knight.direct"
	askBudgetRoute   router.Route = "knight.ask_budget"
	budgetRoute      router.Route = "knight.budget"
	askPilesRoute    router.Route = "knight.ask_piles"
	drawRoute        router.Route = "knight.draw"
	enterRoute       router.Route = "knight.enter"
	attackHeroRoute  router.Route = "knight.attack_hero"
)

// Components returns the routes of the game's buttons.
func (c Chat) Components() router.Components {
	return router.Components{
		openRoute:        c.open,
		joinRoute:        c.join,
		turnRoute:        c.turn,
		previewRoute:     c.on(preview),
		bystandersRoute:  c.on(addBystanders),
		commitRoute:      c.on(c.commit),
		exploreRoute:     c.on(c.explore),
		askOutcomeRoute:  c.on(askOutcome),
		outcomeRoute:     c.on(c.enterOutcome),
		endTurnRoute:     c.on(c.plain(rules.EndTurn)),
		askEndRoundRoute: c.on(askEndRound),
		endRoundRoute:    c.on(c.plain(rules.EndRound)),
		askSkipRoute:     c.on(askSkip),
		skipRoute:        c.on(c.skip),
		undoRoute:        c.on(c.undo),
		askTileRoute:     c.on(askTile),
		pageRoute:        c.on(c.page),
		effectsRoute:     c.on(effects),
		pickEffectRoute:  c.on(c.pickEffect),
		effectRoute:      c.on(c.playChosenEffect),
		directRoute:      c.on(c.pickDirect),
		askBudgetRoute:   c.on(askBudget),
		budgetRoute:      c.on(c.setBudget),
		askPilesRoute:    c.on(askPiles),
		drawRoute:        c.on(c.drawing(rules.Draw)),
		enterRoute:       c.on(c.drawing(rules.Enter)),
		attackHeroRoute:  c.on(c.plain(rules.AttackHero)),
	}
}
