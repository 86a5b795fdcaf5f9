package rules

import "slices"

// RoleChange gives one role to a player, or takes one away.
type RoleChange struct {
	UserID string
	RoleID string
	Give   bool
	// HeldBefore is what a rollback restores. It is noted first, because Discord's reply does not tell.
	HeldBefore bool
}

// Move lists the changes that leave a player, who holds these roles, in their new tribe and in no other.
// The grant is listed even if they seem to hold the role, as it costs little and cannot then be missed.
func (c *Ceremony) Move(player Player, held []string) []RoleChange {
	var changes []RoleChange
	if player.NewTribe != "" {
		changes = append(changes, RoleChange{
			UserID: player.UserID, RoleID: player.NewTribe, Give: true, HeldBefore: slices.Contains(held, player.NewTribe),
		})
	}
	return append(changes, takeAway(player, held, func(role string) bool {
		return role != player.NewTribe && slices.Contains(RoleIDs(c.NewTribes), role)
	})...)
}

// Close lists a player's changes that come after the last reveal: their move, if no reveal made it, and the
// loss of their old roles, if the host asked for that.
func (c *Ceremony) Close(player Player, held []string) []RoleChange {
	var changes []RoleChange
	if !player.Revealed {
		changes = c.Move(player, held)
	}
	return append(changes, takeAway(player, held, func(role string) bool {
		return c.Plan.RemoveOldRoles && slices.Contains(RoleIDs(c.OldTribes), role) && !slices.Contains(RoleIDs(c.NewTribes), role)
	})...)
}

func takeAway(player Player, held []string, unwanted func(role string) bool) []RoleChange {
	var changes []RoleChange
	for _, role := range held {
		if unwanted(role) {
			changes = append(changes, RoleChange{UserID: player.UserID, RoleID: role, HeldBefore: true})
		}
	}
	return changes
}
