//go:build rugged

package rugged

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"muster/internal/platform/clock"
	"muster/internal/platform/store/storetest"
	"muster/internal/practice"
	"muster/internal/practice/spec"
)

// patience is how long a test waits for something whose speed it does not promise.
const patience = 2 * time.Minute

// binary is the path of Muster, built as for a release.
var binary string

func TestMain(m *testing.M) {
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M) error {
	folder, err := os.MkdirTemp("", "muster-rugged")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	binary = filepath.Join(folder, "muster")
	build := exec.Command("go", "build", "-o", binary, "muster")
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("build Muster: %w\n%s", err, output)
	}
	m.Run()
	return nil
}

// world is a practice Discord on the real clock, with Discord's rate limits and one server, and a database.
type world struct {
	t        *testing.T
	discord  *practice.Discord
	guild    *practice.Guild
	database string
	// host has Manage Server and Manage Roles: a host, and an R5.
	host person
}

// onEachDatabase runs test as a parallel subtest on each database. Muster is not yet started.
func onEachDatabase(t *testing.T, test func(t *testing.T, w *world)) {
	t.Helper()
	storetest.Each(t, func(t *testing.T, address string) { test(t, newWorld(t, address)) })
}

// newWorld fails the test at its end if Discord would have refused a request as malformed.
func newWorld(t *testing.T, database string) *world {
	t.Helper()
	w := &world{t: t, database: database}
	var err error
	w.discord, err = practice.Start(clock.System{})
	w.must(err)
	t.Cleanup(func() {
		w.discord.Close()
		for _, fault := range w.discord.Faults() {
			t.Errorf("Discord would refuse %s", fault)
		}
	})
	if file, err := spec.Load(); !errors.Is(err, spec.ErrNotSet) {
		w.must(err)
		w.discord.ValidateWith(file.Validate)
	}
	return w.withNewServer()
}

// withNewServer returns a world with the same Discord and database, and a server and host of its own.
func (w world) withNewServer() *world {
	w.guild = w.discord.AddGuild("Test server")
	production := w.guild.AddRole(practice.Role{
		Name: "Production", Position: practice.BotRolePosition - 10, Permissions: practice.ManageGuild | practice.ManageRoles,
	})
	w.host = w.addMember("Hana Host", production.ID)
	return &w
}

// until waits for a condition, and returns how long that took.
func (w *world) until(what string, holds func() bool) time.Duration {
	w.t.Helper()
	const poll = 20 * time.Millisecond
	began := time.Now()
	for !holds() {
		if time.Since(began) > patience {
			w.t.Fatalf("gave up waiting for %s", what)
		}
		time.Sleep(poll)
	}
	return time.Since(began)
}

func (w *world) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}
