package frontiers

import "muster/internal/platform/community"

// Who may do what. A tournament's leaders may also do whatever is checked against [Tournament.Led].
var (
	View    = action("view", community.Member)
	Create  = action("tournament_create", community.R4)
	Publish = action("tournament_publish", community.R4)
	Discard = action("tournament_discard", community.R4)
	Assign  = action("tower_assign", community.R4)
	// Oversee is reading what only leaders see, such as a draft and its audience.
	Oversee = action("oversee", community.R4)
	// ActForOthers is the rank at which any player's own action can be done for them.
	ActForOthers = action("act_for_others", community.R4)

	unconfirm    = action("defence_unconfirm", community.R4)
	answer       = action("rsvp", community.Member)
	confirm      = action("defence_confirm", community.Member)
	pickSlot     = action("slot_assign", community.Member)
	markAttacked = action("attendance_mark", community.Member)
	setLevel     = action("reminder_level_set", community.Member)
)

func action(name string, rank community.Rank) community.Action {
	return community.Action{Game: ID, Module: "B.7.2", Name: name, Rank: rank}
}
