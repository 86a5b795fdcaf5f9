//go:build rugged

package rugged

import (
	"slices"
	"strings"

	"muster/internal/practice"
	"muster/internal/practice/scenario"
)

// swapCeremony swaps three players into two new tribes. Each is revealed once and given that tribe's role once.
func swapCeremony(c *crasher, s *world) (check func()) {
	role := func(name string) practice.Role { return s.guild.AddRole(practice.Role{Name: name}) }
	old, tribes := role("Pagong"), []practice.Role{role("Solana"), role("Luzon")}
	cast := []person{s.addMember("Aldric", old.ID), s.addMember("Brenna", old.ID), s.addMember("Cosimo", old.ID)}
	host := s.host
	c.command(host, "tribe add", practice.Values{"role": old})
	c.command(host, "tribe pace", practice.Values{"seconds": 1})
	hub := c.click(c.click(c.command(host, "menu", nil).View, "Castlists", host.press).View, "Default", host.choose)
	preview := c.insist("the form", func() reply {
		return host.submit(host.press(hub, "Swap/Merge"), practice.Values{"new_tribe_roles": tribes, "archive_name": "OG Tribes"})
	})
	c.until("the preview", func() bool { // it comes as a deferred update
		_, _, err := scenario.FindButton(preview, "Start")
		return err == nil
	})

	complete := func() bool { return len(s.sent().In(host.channel).Saying("Swap complete")) > 0 }
	steps := func() int { return len(s.sent().In(host.channel)) + len(s.guild.RoleChanges()) }
	const wholeSwap = 1 + 3 + 3 + 1 // the opening, the reveals, the grants and the summary
	c.arm(wholeSwap+4, func() func() bool {
		before := steps()
		begun := c.count("SELECT count(*) FROM castlist_ceremonies WHERE community_id = $1", s.guild.ID.String()) > 0
		return func() bool { return !begun || steps() > before || complete() }
	})
	c.click(preview.View, "Start", host.press)
	c.until("the swap to end", complete)

	return func() {
		sent := s.sent().In(host.channel)
		if steps() != wholeSwap || len(sent.Saying("Swap complete")) != 1 {
			s.t.Errorf("want one whole swap, got the role changes %v and:\n%s", s.guild.RoleChanges(), sent)
		}
		for _, player := range cast {
			reveals := sent.Saying("\n# " + player.Name)
			held := slices.DeleteFunc(slices.Clone(tribes), func(tribe practice.Role) bool { return !player.HasRole(tribe.ID) })
			if len(reveals) != 1 || len(held) != 1 || !strings.Contains(reveals[0].Text, held[0].Name) {
				s.t.Errorf("%s holds %v after:\n%s", player.Name, held, sent)
			}
		}
	}
}
