package rules_test

import (
	"testing"
	"time"

	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/refusal"
)

// opening is when the first Defence of these tests starts.
var opening = time.Date(2027, time.January, 4, 0, 0, 0, 0, time.UTC)

func after(duration string) time.Time {
	offset, err := time.ParseDuration(duration)
	if err != nil {
		panic(err)
	}
	return opening.Add(offset)
}

// published returns the default schedule from the opening, published at the given time.
func published(t *testing.T, at time.Time) rules.Schedule {
	t.Helper()
	schedule, err := rules.NewSchedule(rules.DefaultTemplate(), opening, at)
	if err != nil {
		t.Fatal(err)
	}
	for i := range schedule {
		schedule[i].Defence.PublishedAt, schedule[i].Attack.PublishedAt = at, at
	}
	return schedule
}

func firstRound(t *testing.T) rules.Round {
	t.Helper()
	return published(t, after("-48h"))[0]
}

// wantRefusal checks the key of a refusal; an empty key expects no error.
func wantRefusal(t *testing.T, err error, key string) {
	t.Helper()
	if refused, ok := refusal.From(err); ok && refused.Reason.Key == key || err == nil && key == "" {
		return
	}
	t.Errorf("got %v, want the refusal %q", err, key)
}

func TestTwelvePhasesRunBackToBack(t *testing.T) {
	t.Parallel()
	phases := published(t, opening).Phases()
	if len(phases) != 12 {
		t.Fatalf("got %d phases", len(phases))
	}
	for i, phase := range phases {
		start := opening.AddDate(0, 0, i)
		stage, index := phase.Round.Stage()
		if !phase.Start.Equal(start) || !phase.End.Equal(start.AddDate(0, 0, 1)) ||
			(phase.Kind == rules.Defence) != (i%2 == 0) || (stage == rules.Group) != (i < 6) || index != i/2%3+1 {
			t.Errorf("phase %d is %+v, %s round %d", i, phase, stage, index)
		}
	}
}

func TestAStartMayBePastButNotOverOrFarOff(t *testing.T) {
	t.Parallel()
	for now, key := range map[string]string{"287h59m": "", "288h": "frontiers.start.over", "-8800h": "frontiers.start.too_far"} {
		_, err := rules.NewSchedule(rules.DefaultTemplate(), opening, after(now))
		wantRefusal(t, err, key)
	}
}

func TestStatusAndCurrentRoundFollowTheClock(t *testing.T) {
	t.Parallel()
	schedule := published(t, after("-48h"))
	for _, c := range []struct {
		now            string
		defence, whole rules.Status
		round          rules.RoundNumber
	}{
		{"-1ms", rules.Scheduled, rules.Scheduled, 1},
		{"0s", rules.Live, rules.Live, 1},
		{"24h", rules.Completed, rules.Live, 1},
		{"47h59m", rules.Completed, rules.Live, 1},
		{"48h", rules.Completed, rules.Live, 2},
		{"288h", rules.Completed, rules.Completed, 6},
	} {
		now := after(c.now)
		defence, whole, round := schedule[0].Defence.Status(now), schedule.Status(now), schedule.CurrentRound(now).Number
		if defence != c.defence || whole != c.whole || round != c.round {
			t.Errorf("at %s: got %s, %s and round %d, want %+v", c.now, defence, whole, round, c)
		}
	}
}

func TestATournamentCalledOffAfterAPlayedPhaseIsCancelled(t *testing.T) {
	t.Parallel()
	schedule := published(t, opening)
	for i := 1; i < 6; i++ {
		schedule[i].Defence.CancelledAt, schedule[i].Attack.CancelledAt = opening, opening
	}
	if during, later := schedule.Status(after("47h")), schedule.Status(after("48h")); during != rules.Live || later != rules.Cancelled {
		t.Errorf("got %s and then %s", during, later)
	}
}

func TestCancellingTheCrownStageEndsTheTournamentEarly(t *testing.T) {
	t.Parallel()
	schedule := published(t, opening)
	for i := 3; i < 6; i++ {
		schedule[i].Defence.CancelledAt, schedule[i].Attack.CancelledAt = opening, opening
	}
	if now := after("144h"); schedule.Status(now) != rules.Completed || schedule.CurrentRound(now).Number != 3 {
		t.Errorf("got %s in round %d", schedule.Status(now), schedule.CurrentRound(now).Number)
	}
}

func TestPanelsAppearOnPublishingOrAnHourAhead(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		published, now string
		phase          int
		want           bool
	}{
		{"-48h", "-48h", 0, true},
		{"-48h", "22h59m", 1, false},
		{"-48h", "23h", 1, true},
		{"30h", "30h", 0, false},
		{"30h", "30h", 1, true},
		{"30h", "30h", 2, false},
	} {
		schedule := published(t, after(c.published))
		if got := schedule.PanelDue(schedule.Phases()[c.phase], after(c.now)); got != c.want {
			t.Errorf("%+v: got %t", c, got)
		}
	}
}

func TestParseStart(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		"2027-01-04 00:00", " 2027-01-04  00:00 utc ", "2027-01-04T00:00", "2027-01-04 0:00:00", "2027-01-04T00:00:00.250Z",
		"2027-01-04T01:00:00+01:00", "2027-01-03 19:00-05:00", "<t:1799020800>", "<t:1799020800:F>",
	} {
		if got, err := rules.ParseStart(text); err != nil || !got.Equal(opening) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "tomorrow", "04/01/2027 00:00", "2027-02-30 00:00", "2027-01-04", "2027-01-04 00:00 CET", "<t:-5>"} {
		_, err := rules.ParseStart(text)
		wantRefusal(t, err, "frontiers.start.unreadable")
	}
}
