//go:build rugged

package rugged

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"muster/internal/platform/store/storetest"
	"muster/internal/practice"
	"muster/internal/practice/scenario"
)

// takeover is how soon the other replicas must carry on.
const takeover = time.Minute

func TestAHundredPeopleActAtOnceOnThreeReplicas(t *testing.T) {
	t.Parallel()
	const pairs, towers, capacity = 50, 3, 10
	f := newFleet(t)
	panel := f.publish(time.Now().Add(-time.Hour))
	page := f.watch(f.serving[0], f.serving[1], "/frontiers/players")

	officers, players := make([]person, pairs), make([]person, pairs)
	for i := range pairs {
		officers[i] = f.addMember(fmt.Sprint("Officer ", 100+i), f.host.Roles()[0].ID)
		players[i] = f.addMember(fmt.Sprint("Lord ", 100+i))
	}
	tower := func(i int) string { return string(rune('A' + i%towers)) }
	assigns, answers := make([]reply, pairs), make([]reply, pairs)
	var acting sync.WaitGroup
	for i := range pairs {
		acting.Go(func() {
			assigns[i] = patiently(func() reply {
				return officers[i].command("wof assign", practice.Values{"tower": tower(i), "user": players[i].Member})
			})
		})
		acting.Go(func() { answers[i] = patiently(func() reply { return players[i].press(panel, "Going") }) })
	}
	acting.Wait()

	placed := 0
	for i, player := range players {
		f.answered(answers[i])
		told := !strings.Contains(f.answered(assigns[i]).Text(), "is full")
		held := f.count(`SELECT count(*) FROM frontiers_assignments a JOIN players p ON p.id = a.player_id
			WHERE p.name = $1 AND a.tower = $2`, player.Name, tower(i))
		if placed += held; told != (held == 1) {
			t.Errorf("%s holds %d places after the reply: %s", player.Name, held, assigns[i].Text())
		}
	}
	fullest := f.count("SELECT max(n) FROM (SELECT count(*) n FROM frontiers_assignments WHERE tower <> '' GROUP BY tower) towers")
	if placed != towers*capacity || fullest != capacity {
		t.Errorf("%d players are placed, %d in the fullest tower", placed, fullest)
	}
	f.until("every answer", func() bool {
		return f.count("SELECT count(DISTINCT player_id) FROM frontiers_answers WHERE answer = 'going'") == pairs
	})
	for _, player := range players {
		page.await(player.Name)
	}
	f.requireCalm()
}

func TestACeremonyOutlivesAFrozenLeaderAndThenAKilledOne(t *testing.T) {
	t.Parallel()
	f := newFleet(t)
	role := func(name string) practice.Role { return f.guild.AddRole(practice.Role{Name: name}) }
	old, tribes := role("Pagong"), []practice.Role{role("Solana"), role("Luzon")}
	var cast []person
	for _, name := range []string{"Aldric", "Brenna", "Cosimo", "Dagny", "Emeka", "Freya", "Goran", "Hilde", "Idris", "Jorunn"} {
		cast = append(cast, f.addMember(name, old.ID))
	}
	host := f.host
	f.do(host, "tribe add", practice.Values{"role": old})
	f.do(host, "tribe pace", practice.Values{"seconds": 1})
	preview := f.answered(patiently(func() reply {
		hub := host.choose(host.press(host.command("menu", nil), "Castlists"), "Default")
		return host.submit(host.press(hub, "Swap/Merge"), practice.Values{"new_tribe_roles": tribes, "archive_name": "OG Tribes"})
	}))
	f.until("the preview", func() bool { _, _, err := scenario.FindButton(preview, "Start"); return err == nil })
	sent := func() scenario.Sent { return f.sent().In(host.channel) }
	frozen := f.withdrawLeader()
	awaitTakeover := f.strikeAt("Still to draw", frozen.freeze)
	start := preview.Frozen()
	f.answered(patiently(func() reply { return host.press(start, "Start") }))

	awaitTakeover()
	killed := f.withdrawLeader()
	awaitTakeover = f.strikeAt("Still to draw", killed.kill)
	frozen.thaw()
	f.add(frozen)
	awaitTakeover()
	f.until("the swap to end", func() bool { return len(sent().Saying("Swap complete")) > 0 })
	f.awaitQuiet()

	if len(sent()) != len(cast)+2 || len(f.guild.RoleChanges()) != len(cast) {
		t.Errorf("want one whole swap, got the role changes %v and:\n%s", f.guild.RoleChanges(), sent())
	}
	for _, player := range cast {
		if reveals := sent().Saying("\n# " + player.Name); len(reveals) != 1 {
			t.Errorf("%s was revealed %d times", player.Name, len(reveals))
		}
	}
	f.until("one replica alone to hold the gateway", func() bool { return len(f.discord.Shards()) == 1 })
}

func TestEachReminderIsSentOnceThoughTheLeaderFreezesInTheBurst(t *testing.T) {
	t.Parallel()
	const size = 30
	f := newFleet(t)
	var players []person
	var due time.Time
	// The time is fixed before the players sign up, so a slow machine starts over with more of it.
	for lead := 12 * time.Second; time.Now().After(due); lead *= 2 {
		f.world, due, players = f.withNewServer(), time.Now().Add(lead).Truncate(time.Second), nil
		panel := f.publish(due.Add(-23 * time.Hour))
		var signingUp sync.WaitGroup
		for i := range size {
			player := f.addMember(fmt.Sprint("Lord ", 100+i))
			players = append(players, player)
			signingUp.Go(func() {
				patiently(func() reply { return player.press(panel, "Going") })
				patiently(func() reply {
					return f.host.command("wof assign", practice.Values{"tower": string(rune('A' + i/10)), "user": player.Member})
				})
			})
		}
		signingUp.Wait()
	}
	lastCalls := func(p person) int { return len(f.sent().In(p.DM()).Saying("Last call")) }
	frozen := f.withdrawLeader()
	awaitTakeover := f.strikeAt("Last call", frozen.freeze)
	awaitTakeover()
	frozen.thaw()
	f.until("every last call", func() bool { return !slices.ContainsFunc(players, func(p person) bool { return lastCalls(p) == 0 }) })
	f.until("the thawed replica to step down", func() bool { return !frozen.leads() })
	f.awaitQuiet()
	for _, player := range players {
		if n := lastCalls(player); n != 1 {
			t.Errorf("%s got %d last calls", player.Name, n)
		}
	}
	f.requireCalm()
}

func TestTheGatewayIsShardedWhenDiscordAsks(t *testing.T) {
	t.Parallel()
	w := newWorld(t, storetest.SQLite(t))
	w.start()
	w.awaitGateway()
	w.discord.RequireShards(2)
	w.until("both shards", func() bool { return slices.Equal(w.discord.Shards(), []int{0, 1}) })
	for answered := map[practice.ID]bool{}; len(answered) < 2; {
		s := w.withNewServer()
		s.answered(patiently(func() reply { return s.host.command("menu", nil) })).Offers("Castlists")
		answered[s.guild.ID>>22%2] = true
	}
}
