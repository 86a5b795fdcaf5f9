package rules_test

import (
	"testing"
	"time"

	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/refusal"
)

func FuzzStart(f *testing.F) {
	for _, text := range []string{"2027-01-04 00:00", "2027-01-04T08:00:00+08:00", "<t:1799020800:F>", "2027-02-30 24:00 utc"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		start, err := rules.ParseStart(text)
		if refusal.Is(err, refusal.Invalid) || start.Year() < 0 || start.Year() > 9999 { // An offset can lead beyond four digits.
			return
		}
		if again, _ := rules.ParseStart(start.Format(time.RFC3339)); err != nil || !again.Equal(start) {
			t.Fatalf("%q is %v (%v), which reads back as %v", text, start, err, again)
		}
	})
}

// FuzzSettings covers the times of slots and of reminders, among the rest.
func FuzzSettings(f *testing.F) {
	settings := rules.Settings()
	for i, setting := range settings {
		f.Add(uint(i), setting.In(rules.DefaultTemplate()))
	}
	f.Fuzz(func(t *testing.T, which uint, text string) {
		setting := settings[which%uint(len(settings))]
		changed, err := rules.DefaultTemplate().With(map[string]string{setting.Key: text})
		if refusal.Is(err, refusal.Invalid) {
			return
		}
		shown := setting.In(changed)
		if again, err := changed.With(map[string]string{setting.Key: shown}); err != nil || setting.In(again) != shown {
			t.Fatalf("%s: %q is shown as %q, which reads back as %q (%v)", setting.Key, text, shown, setting.In(again), err)
		}
	})
}
