package players_test

import (
	"testing"

	"muster/internal/platform/players"
	"muster/internal/platform/refusal"
)

func TestHoursAreReadAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ zone, from, until, want string }{
		{"", "", "", "  "},
		{"Europe/Berlin", "22:00", "07:00", "Europe/Berlin 22:00 07:00"},
		{"new york", "11 pm", "6:30am", "America/New_York 23:00 06:30"},
		{"ASIA/KOLKATA", "23.30", "7", "Asia/Kolkata 23:30 07:00"},
		{"America/Port-au-Prince", "24:00", "8", "America/Port-au-Prince 00:00 08:00"},
		{"utc", "", "", "UTC  "},
		{"UTC+3", "", "", "Etc/GMT-3  "},
		{"Etc/GMT-3", "", "", "Etc/GMT-3  "},
		{"gmt -05:00", "", "", "Etc/GMT+5  "},
		{"Local", "", "", "players.zone.unknown"},
		{"Atlantis", "", "", "players.zone.unknown"},
		{"UTC+19", "", "", "players.zone.unknown"},
		{"", "22", "7", "players.quiet.no_zone"},
		{"Tokyo", "22", "", "players.quiet.half"},
		{"Tokyo", "22", "10pm", "players.quiet.same"},
		{"Tokyo", "25:00", "7", "players.quiet.unreadable"},
	} {
		hours, err := players.ParseHours(c.zone, c.from, c.until)
		from, until := hours.QuietTimes()
		got := hours.ZoneName() + " " + from + " " + until
		if refused, ok := refusal.From(err); ok {
			got = refused.Reason.Key
		}
		if got != c.want {
			t.Errorf("%q from %q until %q: got %q, want %q", c.zone, c.from, c.until, got, c.want)
		}
	}
}
