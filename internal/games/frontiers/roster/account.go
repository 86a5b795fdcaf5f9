package roster

import (
	"strings"

	"muster/internal/platform/directory"
	"muster/internal/platform/i18n"
	"muster/internal/platform/players"
)

// accounts finds the people on a server. Muster knows their display names, and not their user names.
type accounts struct {
	byID              map[string]directory.Member
	byName, byAnyCase map[string][]directory.Member
}

func indexAccounts(members []directory.Member) accounts {
	a := accounts{byID: map[string]directory.Member{}, byName: map[string][]directory.Member{}, byAnyCase: map[string][]directory.Member{}}
	for _, member := range members {
		if member.Bot {
			continue
		}
		name := players.CleanName(member.Name)
		a.byID[member.ID] = member
		a.byName[name] = append(a.byName[name], member)
		a.byAnyCase[strings.ToLower(name)] = append(a.byAnyCase[strings.ToLower(name)], member)
	}
	return a
}

// meantBy returns whom a row can mean: by its Discord cell, or without one by exactly the player's name.
func (a accounts) meantBy(row Row) []directory.Member {
	if row.Discord == "" {
		return a.byName[row.Name]
	}
	if member, found := a.byID[strings.Trim(row.Discord, "<@!>")]; found {
		return []directory.Member{member}
	}
	if exact := a.byName[row.Discord]; len(exact) > 0 {
		return exact
	}
	return a.byAnyCase[strings.ToLower(strings.TrimPrefix(row.Discord, "@"))]
}

// link gives an unlinked player the one account that the row can mean. It never moves a link.
func (p *planner) link(c *Change, row Row) {
	members := p.accounts.meantBy(row)
	switch {
	case len(p.Members) == 0:
	case c.Player.Linked():
		if row.Discord != "" && len(members) == 1 && members[0].ID != c.Player.UserID {
			p.note(i18n.M("frontiers.import.note.linked", "Row", row.Number, "Name", row.Name, "Account", members[0].Name))
		}
	case len(members) == 1:
		c.Player = p.Players.Link(c.Player, members[0].ID)
		c.differs(Discord, "", members[0].Name)
	case len(members) > 1:
		p.note(i18n.M("frontiers.import.note.shared", "Row", row.Number, "Name", row.Name, "Account", members[0].Name))
	case row.Discord != "":
		p.note(i18n.M("frontiers.import.note.no_account", "Row", row.Number, "Name", row.Name, "Account", quote(row.Discord)))
	}
}
