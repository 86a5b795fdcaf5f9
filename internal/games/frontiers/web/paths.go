package web

import (
	"context"
	"strconv"

	"muster/internal/games/frontiers"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/site"
	"muster/internal/platform/site/ui"
)

func tournamentPath(ctx context.Context, id string, more ...string) string {
	return ui.Path(ctx, append([]string{"tournaments", id}, more...)...)
}

// roundPath leads to one of a round's pages or actions.
func roundPath(ctx context.Context, ref frontiers.RoundRef, name string) string {
	return tournamentPath(ctx, ref.TournamentID, "rounds", strconv.Itoa(int(ref.Number)), name)
}

func phasePath(ctx context.Context, t frontiers.Tournament, phase rules.Phase) string {
	return roundPath(ctx, t.PhaseRef(phase).RoundRef, string(phase.Kind))
}

// roundOf reads what [roundPath] wrote. Anything but a round's number names no round.
func roundOf(r *site.Request) frontiers.RoundRef {
	number, err := strconv.Atoi(r.Path("round"))
	if err != nil || number == 0 {
		number = -1
	}
	return frontiers.RoundRef{TournamentID: r.Path("tournament"), Number: rules.RoundNumber(number)}
}
