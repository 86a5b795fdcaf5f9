package castlist

import (
	"muster/internal/games/castlist/rules"
	"muster/internal/platform/i18n"
)

var failureKeys = map[rules.Failure]string{
	rules.RoleDeleted: "castlist.failure.role_deleted",
	rules.RoleRefused: "castlist.failure.role_refused",
	rules.RolePowers:  "castlist.failure.role_powers",
	rules.PostRefused: "castlist.failure.post_refused",
	rules.Cancelled:   "castlist.failure.cancelled",
	rules.Undone:      "castlist.failure.undone",
}

// Reason says why a ceremony that is rolling back, or has, was stopped.
func (s *Status) Reason() i18n.Text {
	return i18n.M(failureKeys[s.Failure], "Role", s.Tribe(s.FailedRole).Name)
}

// Headline says in a few plain words where the ceremony stands.
func (s *Status) Headline() i18n.Text {
	done, total := s.Reveals()
	switch {
	case s.State == rules.Complete:
		return i18n.M("castlist.headline.complete")
	case s.State == rules.RollingBack:
		return i18n.M("castlist.headline.rolling_back")
	case s.Failure == rules.Cancelled:
		return i18n.M("castlist.headline.cancelled")
	case s.Failure == rules.Undone:
		return i18n.M("castlist.headline.undone")
	case s.State == rules.RolledBack:
		return i18n.M("castlist.headline.rolled_back")
	case s.Cancelling:
		return i18n.M("castlist.headline.cancelling")
	case s.CanResume():
		return i18n.M("castlist.headline.paused", "Revealed", done, "Players", total)
	case s.Shape().Drawn:
		return i18n.M("castlist.headline.revealing", "Revealed", done, "Players", total)
	default:
		return i18n.M("castlist.headline.running")
	}
}
