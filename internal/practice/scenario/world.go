package scenario

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"testing"
	"time"

	"muster/internal/app"
	"muster/internal/platform/clock"
	"muster/internal/platform/game"
	"muster/internal/practice"
	"muster/internal/practice/spec"
)

const (
	// patience is how long, in real time, a helper waits for Muster.
	patience = 3 * time.Minute
	// unlimitedRate is a limit on requests that no test meets.
	unlimitedRate = 100_000
)

// World is Muster, its Discord with one server, and the clock that they share.
type World struct {
	*Server

	Clock *clock.Fake
	// Discord has its rate limits switched off.
	Discord *practice.Discord
	// App is nil while Muster is stopped, and another after each start.
	App *app.App

	t        *testing.T
	setup    setup
	database string
	log      logbook
}

func newWorld(t *testing.T, database string, chosen setup) *World {
	t.Helper()
	w := &World{t: t, setup: chosen, database: database, Clock: clock.StoppedAt(chosen.start)}
	var err error
	w.Discord, err = practice.Start(w.Clock)
	w.must(err)
	t.Cleanup(w.finish)
	w.Discord.SetRateLimits(practice.RateLimits{})
	if file, err := spec.Load(); !errors.Is(err, spec.ErrNotSet) {
		w.must(err)
		w.Discord.ValidateWith(file.Validate)
	}
	w.Server = w.AddServer("Test server")
	if !chosen.stopped {
		w.Start()
	}
	return w
}

func (w *World) finish() {
	if w.App != nil {
		if err := w.App.Close(); err != nil {
			w.t.Errorf("close Muster: %v", err)
		}
	}
	w.Discord.Close()
	for _, fault := range w.Discord.Faults() {
		w.t.Errorf("Discord would refuse %s", fault)
	}
	w.checkLog()
	if w.t.Failed() {
		w.t.Logf("Muster's log:\n%s", w.Log())
	}
}

// Options returns what Muster is started with, for a test that starts it by itself.
func (w *World) Options() app.Options {
	options := app.Options{
		Settings: app.Settings{Listen: "127.0.0.1:0", Database: w.database, DiscordAPI: w.Discord.API(), DiscordRate: unlimitedRate},
		Clock:    w.Clock,
		Log:      slog.New(slog.NewJSONHandler(&w.log, nil)),
	}
	if !w.setup.realGateway {
		options.Gateway = w.plainGateway
	}
	if !w.setup.local {
		options.Settings.DiscordToken = w.Discord.Token()
	}
	for _, edit := range w.setup.configure {
		edit(&options)
	}
	return options
}

// Start starts Muster on the scenario's database, and lets it catch up.
func (w *World) Start() {
	w.t.Helper()
	started, err := app.Start(context.WithoutCancel(w.t.Context()), w.Options())
	w.must(err)
	w.App = started
	w.wait(w.App.Ready)
	if w.setup.overHTTP {
		w.Discord.SetEndpoint(w.App.URL + "/discord/interactions")
	}
	w.Settle()
}

// UseDatabase has Muster start on another database from now on.
func (w *World) UseDatabase(address string) { w.database = address }

// Play starts a [Stopped] world with a game of the test's own in place of Muster's. The game may refer to the world.
func (w *World) Play(module game.Module) {
	w.t.Helper()
	w.setup.configure = append(slices.Clip(w.setup.configure), func(o *app.Options) { o.Games = []game.Module{module} })
	w.Start()
}

// Stop shuts Muster down. Discord and the clock carry on.
func (w *World) Stop() {
	w.t.Helper()
	running := w.App
	w.App = nil
	w.must(running.Close())
}

// Restart stops Muster and starts it again at once.
func (w *World) Restart() {
	w.t.Helper()
	w.Downtime(0)
}

// Downtime stops Muster, moves the clock, and starts it again.
func (w *World) Downtime(d time.Duration) {
	w.t.Helper()
	w.Stop()
	w.Advance(d)
	w.Start()
}

// Now returns the scenario's time.
func (w *World) Now() time.Time { return w.Clock.Now() }

// Advance moves the clock on, stopping at each timer until its work is done.
func (w *World) Advance(d time.Duration) {
	w.t.Helper()
	w.AdvanceTo(w.Now().Add(d))
}

// AdvanceTo is [World.Advance] up to a time.
func (w *World) AdvanceTo(to time.Time) {
	w.t.Helper()
	if w.App == nil {
		w.Clock.SkipTo(to)
		return
	}
	w.Settle()
	w.wait(func(ctx context.Context) error { return w.App.SkipTo(ctx, to) })
	w.Settle()
}

// Settle returns once Muster has heard all that happened on Discord and has nothing left to do.
func (w *World) Settle() {
	w.t.Helper()
	w.sync()
	if w.App != nil {
		w.wait(w.App.Settle)
		w.sync()
	}
}

// Until waits in real time for what no clock governs, such as a reconnection.
func (w *World) Until(what string, holds func() bool) {
	w.t.Helper()
	const poll = 5 * time.Millisecond
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(poll) {
		if time.Now().After(deadline) {
			w.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func (w *World) sync() {
	w.t.Helper()
	w.wait(w.Discord.Sync)
}

func (w *World) wait(until func(context.Context) error) {
	w.t.Helper()
	ctx, cancel := context.WithTimeout(w.t.Context(), patience)
	defer cancel()
	w.must(until(ctx))
}

func (w *World) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}
