package rules_test

import (
	"fmt"
	"slices"
	"testing"
	"time"
	_ "time/tzdata"

	"muster/internal/games/frontiers/rules"
)

var reachable = rules.Recipient{HasAccount: true, AllowsDMs: true, Level: rules.AllReminders}

// sent lists the ladder reminders that may go by DM at an instant, as "topic lead".
func sent(round rules.Round, part rules.Part, to rules.Recipient, now time.Time) []string {
	var names []string
	for _, reminder := range round.Reminders(part) {
		if reminder.Topic != rules.TowerTopic && round.Decide(reminder, to, now).Action == rules.DM {
			names = append(names, fmt.Sprint(reminder.Topic, " ", reminder.Lead))
		}
	}
	return names
}

func TestOnlyTheNewestValidRungIsSent(t *testing.T) {
	t.Parallel()
	waiting := rules.Part{Tower: "A", Slot: "19:00-20:00"}
	ready, late, attacked := marched(), marched(), marched()
	ready.Slot, late.Slot, attacked.Slot = waiting.Slot, waiting.Slot, waiting.Slot
	late.SlotChosenAt, attacked.AttackedAt = after("42h10m"), after("30h")
	for _, c := range []struct {
		part rules.Part
		now  string
		want []string
	}{
		{waiting, "17h59m59s", nil},
		{waiting, "18h", []string{"march 360"}},
		{waiting, "22h59m", []string{"march 360"}},
		{waiting, "23h", []string{"march 60"}},
		{waiting, "24h", []string{"late 0"}},
		{waiting, "43h", []string{"late 0"}},
		{rules.Part{Tower: "A", AssignedAt: after("19h")}, "20h", nil},
		{rules.Part{}, "23h", nil},
		{ready, "23h", nil},
		{ready, "42h", []string{"slot 60"}},
		{ready, "42h30m", []string{"slot 30"}},
		{ready, "42h59m", []string{"slot 15"}},
		{ready, "43h59m", []string{"slot 0"}},
		{ready, "44h", nil},
		{late, "42h20m", nil},
		{late, "42h30m", []string{"slot 30"}},
		{attacked, "43h", nil},
	} {
		if got := sent(firstRound(t), c.part, reachable, after(c.now)); !slices.Equal(got, c.want) {
			t.Errorf("at %s, %+v: got %v, want %v", c.now, c.part, got, c.want)
		}
	}
}

func TestAnEarlyLockEndsTheDefenceLadder(t *testing.T) {
	t.Parallel()
	round := firstRound(t)
	round.Defence.LockedAt = after("20h")
	for _, now := range []string{"20h", "23h"} {
		if got := sent(round, rules.Part{Tower: "A"}, reachable, after(now)); got != nil {
			t.Errorf("at %s: got %v", now, got)
		}
	}
}

func TestHowLastCallReachesAPlayer(t *testing.T) {
	t.Parallel()
	now := after("23h")
	night := rules.QuietHours{From: 22 * 60, Until: 23*60 + 30, Zone: time.UTC}
	for name, c := range map[string]struct {
		to       rules.Recipient
		critical bool
		want     rules.Verdict
	}{
		"never used":       {to: rules.Recipient{HasAccount: true}, want: rules.Verdict{Action: rules.Mention, Reason: rules.NeverUsed}},
		"closed DMs":       {to: rules.Recipient{HasAccount: true, AllowsDMs: true, RefusedDM: true}, want: rules.Verdict{Action: rules.Mention, Reason: rules.RefusesDMs}},
		"mentioned lately": {to: rules.Recipient{HasAccount: true, LastMention: after("22h30m")}, want: rules.Verdict{Action: rules.Skip, Reason: rules.MentionedLately}},
		"a rung ago":       {to: rules.Recipient{HasAccount: true, LastMention: after("22h3s")}, want: rules.Verdict{Action: rules.Mention, Reason: rules.NeverUsed}},
		"no account":       {want: rules.Verdict{Action: rules.Skip, Reason: rules.NoAccount}},
		"left":             {to: rules.Recipient{HasAccount: true, Left: true}, want: rules.Verdict{Action: rules.Skip, Reason: rules.PlayerLeft}},
		"wants none":       {to: rules.Recipient{HasAccount: true, Level: rules.NoReminders}, want: rules.Verdict{Action: rules.Skip, Reason: rules.OptedOut}},
		"wants urgent":     {to: rules.Recipient{HasAccount: true, AllowsDMs: true, Level: rules.UrgentReminders}, want: rules.Verdict{Action: rules.DM}},
		"asleep":           {to: rules.Recipient{HasAccount: true, Quiet: night}, want: rules.Verdict{Action: rules.Hold, Reason: rules.InQuietHours, Until: after("23h30m")}},
		"asleep, critical": {to: rules.Recipient{HasAccount: true, AllowsDMs: true, Quiet: night}, critical: true, want: rules.Verdict{Action: rules.DM}},
	} {
		round := firstRound(t)
		round.Template.UrgentPassesQuietHours = c.critical
		lastCall := round.Reminders(rules.Part{Tower: "A"})[2]
		if got := round.Decide(lastCall, c.to, now); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestQuietHoursEndOnThePlayersOwnClock(t *testing.T) {
	t.Parallel()
	berlin, err := time.LoadLocation("Europe/Berlin")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		until    rules.Minutes
		at, want string
	}{
		{7 * 60, "2027-03-26T22:10:30Z", "2027-03-27T06:00:00Z"},
		{7 * 60, "2027-03-27T22:10:30Z", "2027-03-28T05:00:00Z"},    // the clocks go forward
		{2*60 + 30, "2027-03-27T23:00:00Z", "2027-03-28T01:00:00Z"}, // and 02:30 never comes
		{7 * 60, "2027-03-27T12:00:30Z", "2027-03-27T12:00:30Z"},
	} {
		at, err := time.Parse(time.RFC3339, c.at)
		if err != nil {
			t.Fatal(err)
		}
		quiet := rules.QuietHours{From: 23 * 60, Until: c.until, Zone: berlin}
		if got := quiet.Release(at).Format(time.RFC3339); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
