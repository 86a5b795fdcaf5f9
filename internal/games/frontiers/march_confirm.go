package frontiers

import (
	"context"

	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/community"
	"muster/internal/platform/i18n"
)

// Confirm records that a player has sent their march, which ends their Defence reminders.
// seen is the tower that was shown beside the button, or empty if none was.
func (s *Service) Confirm(ctx context.Context, actor community.Actor, ref RoundRef, who Who, seen rules.Tower) (Outcome, error) {
	return s.change(ctx, actor, ref, who, change{
		action: confirm, phase: rules.Defence,
		apply: func(a *community.Attempt, round Round, entry *Entry) error {
			part, err := round.Confirm(entry.Part, seen, a.Now)
			if err != nil {
				return err
			}
			return round.save(ctx, a.Tx, entry, part, actor.ID)
		},
		news: func(_ Round, entry *Entry) i18n.Text {
			return i18n.M("frontiers.confirm.done", "Name", entry.Player.Name, "Tower", entry.Tower)
		},
	})
}

// Unconfirm takes back a confirmation that was made by mistake. Only officers can.
func (s *Service) Unconfirm(ctx context.Context, actor community.Actor, ref RoundRef, who Who) (Outcome, error) {
	return s.change(ctx, actor, ref, who, change{
		action: unconfirm, phase: rules.Defence,
		apply: func(a *community.Attempt, round Round, entry *Entry) error {
			part, err := round.Unconfirm(entry.Part, a.Now)
			if err != nil {
				return err
			}
			return round.save(ctx, a.Tx, entry, part, actor.ID)
		},
		news: func(_ Round, entry *Entry) i18n.Text {
			return i18n.M("frontiers.confirm.withdrawn", "Name", entry.Player.Name)
		},
	})
}
