// Package scenario is the kit for tests that drive the whole of Muster: the real app on each
// database, a practice Discord, and a clock that moves only when told.
//
//	scenario.Run(t, func(t *testing.T, w *scenario.World) {
//		preview := w.Host.Command("wof create", scenario.Values{"name": "Spring", "start": "2027-01-11 00:00"})
//		w.Host.Press(preview, "Publish")
//		w.Advance(24 * time.Hour)
//		w.Host.Sees().Says("Spring").Lacks("locked")
//	})
//
// Every helper waits until Muster has nothing left to do, and fails the test itself.
// A scenario also fails if Discord would have refused a request as malformed, or if
// Muster logged an error that the test did not expect.
package scenario

import (
	"testing"
	"time"

	"muster/internal/app"
	"muster/internal/platform/store/storetest"
	"muster/internal/practice"
)

// Start is the time at which a scenario begins unless [At] gives another: noon UTC on a Friday.
var Start = time.Date(2027, time.January, 1, 12, 0, 0, 0, time.UTC)

// Values is what a person enters in a command or a modal.
type Values = practice.Values

// Option changes how a scenario is set up.
type Option func(*setup)

type setup struct {
	start       time.Time
	local       bool
	overHTTP    bool
	stopped     bool
	realGateway bool
	configure   []func(*app.Options)
	only        func(testing.TB) string
}

// At starts the clock at another time.
func At(start time.Time) Option { return func(s *setup) { s.start = start } }

// Local runs Muster without a bot token, so the web app is all there is.
func Local() Option { return func(s *setup) { s.local = true } }

// OverHTTP has Discord post signed interactions to Muster, in place of using the gateway.
func OverHTTP() Option { return func(s *setup) { s.overHTTP = true } }

// RealGateway connects through disgo's own gateway client, for a test of dropping and resuming.
// It takes a second to connect, and the test is skipped under the race detector.
func RealGateway() Option { return func(s *setup) { s.realGateway = true } }

// Stopped leaves it to the test to call [World.Start], once it has prepared Discord.
func Stopped() Option { return func(s *setup) { s.stopped = true } }

// SQLiteOnly runs the scenario once, for a test in which the database plays no part.
func SQLiteOnly() Option { return func(s *setup) { s.only = storetest.SQLite } }

// PostgresOnly runs the scenario once, for a test of several replicas.
func PostgresOnly() Option { return func(s *setup) { s.only = storetest.Postgres } }

// Configure edits the app's options before each start.
func Configure(edit func(*app.Options)) Option {
	return func(s *setup) { s.configure = append(s.configure, edit) }
}

// Run runs test as a parallel subtest on each database, each in a new world. The caller calls t.Parallel itself.
func Run(t *testing.T, test func(t *testing.T, w *World), options ...Option) {
	t.Helper()
	chosen := setup{start: Start}
	for _, option := range options {
		option(&chosen)
	}
	if chosen.realGateway && raceDetectorIsOn() {
		t.Skip("disgo's gateway has a data race on closing")
	}
	if chosen.only != nil {
		test(t, newWorld(t, chosen.only(t), chosen))
		return
	}
	storetest.Each(t, func(t *testing.T, address string) { test(t, newWorld(t, address, chosen)) })
}
