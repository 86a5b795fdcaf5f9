package chat

import (
	"muster/internal/games/frontiers"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/discord/router"
)

// A component that acts on a round carries the tournament, the round and the player, and then
// whatever is its own. On a panel the player is empty, which means whoever presses it.
const (
	argTournament = iota
	argRound
	argPlayer
	argOwn
)

// roundID returns the id of a component that acts on a player's part in a round.
func roundID(route router.Route, ref frontiers.RoundRef, playerID string, own ...any) string {
	return route.ID(append([]any{ref.TournamentID, ref.Number, playerID}, own...)...)
}

func roundOf(in *router.Input) frontiers.RoundRef {
	return frontiers.RoundRef{TournamentID: in.Arg(argTournament), Number: rules.RoundNumber(in.IntArg(argRound))}
}

func castleOf(in *router.Input) frontiers.Who { return frontiers.Mine(in.Arg(argPlayer)) }
