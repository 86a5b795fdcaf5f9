package rules_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"muster/internal/games/frontiers/rules"
)

func TestAppointmentsFollowWhatIsLeftToDo(t *testing.T) {
	t.Parallel()
	start := time.Date(2027, time.March, 1, 0, 0, 0, 0, time.UTC)
	schedule, err := rules.NewSchedule(rules.DefaultTemplate(), start, start)
	if err != nil {
		t.Fatal(err)
	}
	const (
		slot                   = "19:00-20:00"
		defence, attack        = "0-24 []", "24-48 []"
		marchDue, slotReminded = "0-24 [0 18 23]", "43-44 [42 42.5 42.75 43]"
	)
	for name, test := range map[string]struct {
		part      rules.Part
		preferred rules.Slot
		hour      int
		cancelled bool
		want      []string
	}{
		"on the bench":          {part: rules.Part{Slot: slot}, want: []string{defence, attack}},
		"planned ahead":         {part: rules.Part{Tower: "A"}, preferred: slot, hour: -5, want: []string{marchDue, slotReminded}},
		"confirmed":             {part: rules.Part{Tower: "A", ConfirmedAt: start, Slot: slot}, hour: 30, want: []string{defence, slotReminded}},
		"never marched":         {part: rules.Part{Tower: "A", Slot: slot}, hour: 30, want: []string{marchDue, attack}},
		"attacked":              {part: rules.Part{Tower: "A", ConfirmedAt: start, Slot: slot, AttackedAt: start}, want: []string{defence, "43-44 []"}},
		"the Attack called off": {part: rules.Part{Tower: "A", Slot: slot}, cancelled: true, want: []string{marchDue}},
	} {
		round := schedule[0]
		if test.cancelled {
			round.Attack.CancelledAt = start
		}
		var got []string
		for _, a := range round.Appointments(test.part, test.preferred, start.Add(time.Duration(test.hour)*time.Hour)) {
			var alarms []float64
			for _, at := range a.Alarms {
				alarms = append(alarms, at.Sub(start).Hours())
			}
			got = append(got, fmt.Sprintf("%v-%v %v", a.Start.Sub(start).Hours(), a.End.Sub(start).Hours(), alarms))
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
