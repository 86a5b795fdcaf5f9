package frontiers

import (
	"context"
	"unicode/utf8"

	"muster/internal/platform/community"
	"muster/internal/platform/i18n"
	"muster/internal/platform/players"
	"muster/internal/platform/refusal"
)

var renameTournament = action("tournament_rename", community.R4)

// Rename changes a tournament's name, on its panels and Scheduled Events too.
func (s *Service) Rename(ctx context.Context, actor community.Actor, seen Seen, name string) error {
	return s.revise(ctx, actor, seen, revision{
		action:   renameTournament,
		standing: func(t Tournament) i18n.Text { return i18n.M("frontiers.manage.named", "Name", t.Name) },
		apply: func(_ *community.Attempt, t *Tournament) error {
			t.Name = players.CleanName(name)
			return checkTournamentName(t.Name)
		},
	})
}

func checkTournamentName(name string) error {
	if name == "" || utf8.RuneCountInString(name) > MaxNameLength {
		return refusal.New(refusal.Invalid, "frontiers.tournament.name", "Limit", MaxNameLength)
	}
	return nil
}
