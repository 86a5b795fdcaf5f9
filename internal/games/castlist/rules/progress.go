package rules

import "slices"

// Progress rearranges the default castlist as an onlooker may see it during this ceremony: the new tribes with
// those revealed so far, and the rest of the roster still in their old ones. It reads nothing that is secret.
func (c *Ceremony) Progress() (revealed, waiting []Group) {
	for _, tribe := range c.NewTribes {
		revealed = append(revealed, c.group(tribe, func(p Player) bool { return p.Revealed && p.NewTribe == tribe.RoleID }))
	}
	for _, tribe := range slices.Concat(c.OldTribes, []Tribe{{}}) {
		group := c.group(tribe, func(p Player) bool { return !p.Revealed && p.OldTribe == tribe.RoleID })
		if len(group.Cards) > 0 {
			waiting = append(waiting, group)
		}
	}
	return revealed, waiting
}

// Result lists the new tribes with their players, and then any who await one. It shows the whole draw, so it
// is only for a complete ceremony.
func (c *Ceremony) Result() []Group {
	var groups []Group
	for _, tribe := range c.NewTribes {
		groups = append(groups, c.group(tribe, func(p Player) bool { return p.NewTribe == tribe.RoleID }))
	}
	if awaiting := c.group(Tribe{}, func(p Player) bool { return p.NewTribe == "" }); len(awaiting.Cards) > 0 {
		groups = append(groups, awaiting)
	}
	return groups
}

func (c *Ceremony) group(tribe Tribe, match func(Player) bool) Group {
	group := Group{Tribe: tribe}
	for _, person := range c.People(func(p Player) bool { return !p.Left && match(p) }) {
		group.Cards = append(group.Cards, Card{Person: person})
	}
	SortCards(group.Cards)
	return group
}

// Public returns the ceremony as anybody may see it. Until it is complete, that is without the secret and
// without the tribe and turn of any player who has not been revealed.
func (c *Ceremony) Public() *Ceremony {
	public := *c
	if c.State == Complete {
		return &public
	}
	public.Secret, public.Players = "", slices.Clone(c.Players)
	for i, player := range public.Players {
		if !player.Revealed {
			public.Players[i].NewTribe, public.Players[i].Turn = "", 0
		}
	}
	return &public
}

// Reveals counts the reveals so far, and all that there will be if nobody else leaves. A leaver always counts as one
// reveal fewer, so that the total does not tell whether they were among the odd players.
func (c *Ceremony) Reveals() (done, total int) {
	done = len(c.People(func(p Player) bool { return p.Revealed }))
	skipped := len(c.People(func(p Player) bool { return p.Left && !p.Revealed }))
	return done, max(done, len(c.Players)-c.Shape().Awaiting-skipped)
}

// LastRevealed returns the player whose reveal was posted last, or the zero player before the first.
func (c *Ceremony) LastRevealed() Player {
	var last Player
	for _, player := range c.Players {
		if player.Revealed && player.Turn > last.Turn {
			last = player
		}
	}
	return last
}
