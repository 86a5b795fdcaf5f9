package rules_test

import (
	"testing"
	"time"

	"muster/internal/games/frontiers/rules"
)

// markedRound is a published round whose Attack opens at the returned time.
func markedRound(t *testing.T) (rules.Round, time.Time) {
	t.Helper()
	start := time.Date(2027, 1, 4, 0, 0, 0, 0, time.UTC)
	schedule, err := rules.NewSchedule(rules.DefaultTemplate(), start, start)
	if err != nil {
		t.Fatal(err)
	}
	round := schedule[0]
	round.Defence.PublishedAt, round.Attack.PublishedAt = start, start
	return round, round.Attack.Start
}

func TestAMarkOverrulesThePlayersOwnWord(t *testing.T) {
	t.Parallel()
	_, now := markedRound(t)
	for name, c := range map[string]struct {
		part rules.Part
		want rules.Mark
	}{
		"nothing":                {rules.Part{}, rules.Unmarked},
		"declined":               {rules.Part{Answer: rules.NotGoing}, rules.Excused},
		"declined, but attacked": {rules.Part{Answer: rules.NotGoing, AttackedAt: now}, rules.Present},
		"checked in":             {rules.Part{CheckedInAt: now}, rules.Present},
		"overruled":              {rules.Part{AttackedAt: now, Mark: rules.NoShow}, rules.NoShow},
	} {
		if got := c.part.Attendance(); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestWhoCanBeMarkedAndWhen(t *testing.T) {
	t.Parallel()
	round, opens := markedRound(t)
	marched := rules.Part{Tower: "A", ConfirmedAt: round.Defence.Start, Slot: "10:00-11:00"}
	for name, c := range map[string]struct {
		part    rules.Part
		mark    rules.Mark
		after   time.Duration
		allowed bool
	}{
		"before the Attack":       {marched, rules.Excused, -time.Second, false},
		"excused before the slot": {marched, rules.Excused, 0, true},
		"no-show before the slot": {marched, rules.NoShow, 10*time.Hour - time.Second, false},
		"no-show at the slot":     {marched, rules.NoShow, 10 * time.Hour, true},
		"long after":              {marched, rules.Late, 1000 * time.Hour, true},
		"never marched":           {rules.Part{Tower: "A"}, rules.NoShow, 12 * time.Hour, false},
		"no such mark":            {marched, "asleep", 12 * time.Hour, false},
	} {
		if _, err := round.SetMark(c.part, c.mark, opens.Add(c.after)); (err == nil) != c.allowed {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAnExclusionAppliesOnceAndLapses(t *testing.T) {
	t.Parallel()
	const day = 24 * time.Hour
	round, _ := markedRound(t)
	start := round.Defence.Start
	for name, c := range map[string]struct {
		missed   time.Time
		defences []time.Time
		want     bool
	}{
		"the next Defence":      {start, []time.Time{start}, true},
		"after a gap":           {start.Add(-29 * day), []time.Time{start.Add(-31 * day), start}, true},
		"lapsed":                {start.Add(-30 * day), []time.Time{start}, false},
		"served in another":     {start.Add(-2 * day), []time.Time{start.Add(-2 * day), start}, false},
		"this round's own mark": {round.Attack.End, []time.Time{start}, false},
	} {
		if got := round.Excludes(c.missed, c.defences); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
	round.Template.NoShowExclusion = false
	if round.Excludes(start, nil) {
		t.Error("an exclusion applies though the template has none")
	}
}

func TestTheNoShowAlertNeedsAShareAndThreePlayers(t *testing.T) {
	t.Parallel()
	for counts, want := range map[[2]int]bool{{2, 2}: false, {3, 14}: true, {3, 15}: false, {14, 70}: false, {15, 70}: true} {
		if got := rules.DefaultTemplate().Alarming(counts[0], counts[1]); got != want {
			t.Errorf("%d of %d: got %v", counts[0], counts[1], got)
		}
	}
}
