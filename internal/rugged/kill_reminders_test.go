//go:build rugged

package rugged

import (
	"fmt"
	"slices"
	"time"

	"muster/internal/practice"
)

// reminderBurst has the last call fall due for thirty players. Each gets it once: by DM, or in the thread if they refuse DMs.
func reminderBurst(c *crasher, s *world) (check func()) {
	const size, refusingDMs = 30, 3
	// The practice Discord's guess at a limit for each route would spread the burst over six seconds.
	s.discord.SetRateLimits(practice.RateLimits{Global: practice.DiscordRateLimits.Global})
	var players []person
	var due time.Time
	// The time is fixed before the players sign up, so a slow machine starts over with more of it.
	for lead := 5 * time.Second; time.Now().After(due); lead *= 2 {
		s, due = s.withNewServer(), time.Now().Add(lead).Truncate(time.Second)
		players = fieldPlayers(c, s, size, due)
	}
	for _, player := range players[:refusingDMs] {
		player.AllowDMs(false)
	}
	lastCalls := func(p person) (n int) {
		dm := p.DM()
		for _, call := range s.sent().Saying("Last call") {
			if call.ChannelID == dm || slices.Contains(call.Pings.Users, p.ID) {
				n++
			}
		}
		return n
	}
	reached := func(players []person) bool {
		return !slices.ContainsFunc(players, func(p person) bool { return lastCalls(p) == 0 })
	}

	time.Sleep(time.Until(due))
	c.arm(2*size, func() func() bool { // a player's first DM takes two requests
		return func() bool { return reached(players[refusingDMs:]) }
	})
	c.until("every last call", func() bool { return reached(players) })

	return func() {
		for _, player := range players {
			if n := lastCalls(player); n != 1 {
				s.t.Errorf("%s got %d last calls", player.Name, n)
			}
		}
	}
}

// fieldPlayers publishes a tournament whose last call is due then, and fills towers with players who are going.
// It stops short once that time has come.
func fieldPlayers(c *crasher, s *world, size int, due time.Time) (players []person) {
	start := due.Add(-23 * time.Hour).UTC().Format(time.RFC3339)
	c.click(c.command(s.host, "wof create", practice.Values{"name": "Winter War", "start": start}).View, "Publish", s.host.press)
	c.until("the panel", func() bool { return len(s.sent().In(s.guild.General)) > 0 })
	panel := s.sent().In(s.guild.General)
	for i := 0; i < size && time.Now().Before(due); i++ {
		player := s.addMember(fmt.Sprint("Lord ", 100+i))
		c.command(s.host, "wof assign", practice.Values{"tower": string(rune('A' + i/10)), "user": player.Member})
		c.insist("Going", func() reply { return player.press(panel, "Going") })
		players = append(players, player)
	}
	return players
}
