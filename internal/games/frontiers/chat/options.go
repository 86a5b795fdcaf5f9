package chat

import (
	"muster/internal/games/frontiers"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/discord/router"
)

// userOption names the member that a command is about.
var userOption = router.Option{Name: "user", Type: router.User, Required: true}

// roundOption lets a command name a round other than the current one.
func roundOption() router.Option {
	option := router.Option{Name: "round", Type: router.Integer}
	for number := rules.RoundNumber(1); number <= rules.LastRound; number++ {
		option.Choices = append(option.Choices, router.Choice{Name: number.Title(), Value: int(number)})
	}
	return option
}

// namedRound reads [roundOption]. It is a round of the community's current tournament.
func namedRound(in *router.Input) frontiers.RoundRef {
	return frontiers.RoundRef{Number: rules.RoundNumber(in.Int("round"))}
}
