package app_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"muster/internal/app"
	"muster/internal/platform/store"
	"muster/internal/practice/scenario"
)

var writeFormat = flag.Bool("write-format", false, "write this version's database to testdata")

// TestThisFormatHasItsDatabase is also the program that writes it.
func TestThisFormatHasItsDatabase(t *testing.T) {
	t.Parallel()
	migrations, err := os.ReadDir("../platform/store/migrations")
	must(t, err)
	file := fmt.Sprintf("testdata/format-%.5s.sqlite", migrations[len(migrations)-1].Name())
	if *writeFormat {
		must(t, os.RemoveAll(file))
		scenario.Run(t, func(t *testing.T, w *scenario.World) {
			c := gather(t, w)
			c.Start()
			c.playHalfway()
			must(t, app.BackUp(t.Context(), c.Options(), file))
		}, scenario.Stopped(), scenario.SQLiteOnly())
	}
	if _, err := os.Stat(file); err != nil {
		t.Errorf("%v: run go test ./internal/app -run ThisFormat -write-format", err)
	}
}

func TestTheGamesGoOnFromADatabaseOfEveryFormat(t *testing.T) {
	t.Parallel()
	files, err := filepath.Glob("testdata/format-*.sqlite")
	must(t, err)
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			scenario.Run(t, func(t *testing.T, w *scenario.World) {
				c := gather(t, w)
				c.Advance(time.Hour)
				c.restore(file)
				c.Start()
				c.repeatGrants()
				c.playOn()
			}, scenario.Stopped())
		})
	}
}

// repeatGrants gives this Discord the roles that the database's swap had granted on another.
func (c *club) repeatGrants() {
	c.t.Helper()
	granted, err := store.Get(c.t.Context(), c.App.Platform.Store, func(tx *store.Tx) ([]string, error) {
		return tx.Strings(c.t.Context(), "SELECT user_id || ' ' || role_id FROM castlist_role_changes WHERE give AND status = 'done'")
	})
	must(c.t, err)
	for _, player := range c.players {
		for _, tribe := range c.tribes {
			if slices.Contains(granted, fmt.Sprintf("%v %v", player.ID, tribe.ID)) {
				player.AddRole(tribe.ID)
			}
		}
	}
}
