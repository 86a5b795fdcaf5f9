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
