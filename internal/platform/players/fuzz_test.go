package players_test

import (
	"testing"

	"muster/internal/platform/players"
	"muster/internal/platform/refusal"
)

func FuzzHours(f *testing.F) {
	f.Add("new york", "10 pm", "7.30")
	f.Add("UTC+3", "24:00", "7")
	f.Fuzz(func(t *testing.T, zone, from, until string) {
		hours, err := players.ParseHours(zone, from, until)
		if refusal.Is(err, refusal.Invalid) {
			return
		}
		from, until = hours.QuietTimes()
		again, errAgain := players.ParseHours(hours.ZoneName(), from, until)
		if err != nil || errAgain != nil || again.ZoneName() != hours.ZoneName() || again.QuietFrom != hours.QuietFrom || again.QuietUntil != hours.QuietUntil {
			t.Fatalf("%+v (%v) reads back as %+v (%v)", hours, err, again, errAgain)
		}
	})
}
