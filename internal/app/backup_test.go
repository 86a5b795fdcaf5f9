package app_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"muster/internal/app"
	"muster/internal/platform/store/storetest"
	"muster/internal/practice"
	"muster/internal/practice/scenario"
)

func (c *club) backUp() (file string) {
	c.t.Helper()
	file = filepath.Join(c.t.TempDir(), "backup.db")
	must(c.t, app.BackUp(c.t.Context(), c.Options(), file))
	return file
}

func (c *club) restore(file string) (displaced string) {
	c.t.Helper()
	displaced, err := app.Restore(c.t.Context(), c.Options(), file)
	must(c.t, err)
	return displaced
}

func TestABackupMovesEverythingToTheOtherDatabase(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(t *testing.T, w *scenario.World) {
		other := storetest.SQLite(t)
		if !w.App.Platform.Store.Shared() && os.Getenv("MUSTER_TEST_POSTGRES") != "" {
			other = storetest.Postgres(t)
		}
		c := gather(t, w)
		c.playHalfway()
		before, file := c.rows(), c.backUp()
		c.Stop()

		c.UseDatabase(other)
		if displaced := c.restore(file); displaced != "" {
			t.Errorf("an empty database was saved to %s", displaced)
		}
		c.Start()
		after := c.rows()
		for table, rows := range before {
			changesOnRestore := slices.Contains([]string{"restores", "outbox", "timers", "leases", "interactions"}, table)
			if !changesOnRestore && !slices.Equal(rows, after[table]) {
				t.Errorf("%s was\n%q\nand is\n%q", table, rows, after[table])
			}
		}
		c.playOn()
		c.Stop()
	})
}

func TestARestoreWhileServingRepeatsNothingSentSinceTheBackup(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(t *testing.T, w *scenario.World) {
		c := gather(t, w)
		c.playHalfway()
		file := c.backUp()
		c.AdvanceTo(time.Date(2027, time.January, 1, 23, 30, 0, 0, time.UTC))
		sent, grants := len(c.Sent()), len(c.Guild.RoleChanges())

		if _, err := os.Stat(c.restore(file)); err != nil {
			t.Errorf("the replaced data was not kept: %v", err)
		}
		c.Advance(5 * time.Minute)
		if again := c.Sent()[sent:]; len(again) > 0 || len(c.Guild.RoleChanges()) > grants {
			t.Errorf("%d more role changes, and sent again:\n%s", len(c.Guild.RoleChanges())-grants, again)
		}
		c.playOn()
	})
}

func TestABackupHoldsTheJobsThatAreRunning(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(t *testing.T, w *scenario.World) {
		c, file := gather(t, w), filepath.Join(t.TempDir(), "backup.db")
		c.Discord.Intercept(func(call practice.Call) practice.Trouble {
			if call.Route == "POST /channels/{channel}/messages" {
				if err := app.BackUp(t.Context(), c.Options(), file); err != nil {
					t.Error(err)
				}
			}
			return practice.Trouble{}
		})
		c.Host.Command("knight new")
		c.Discord.Intercept(nil)
		board := c.Sent()[0]
		c.Stop()

		// Without its message, only the job can bring the board back.
		c.Discord.DeleteMessage(board.ChannelID, board.ID)
		c.Advance(time.Hour)
		c.restore(file)
		c.Start()
		c.Host.Sees().Offers("Join")
	})
}

func TestBadBackupsAndFilesAreRefusedAndChangeNothing(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(t *testing.T, w *scenario.World) {
		c := gather(t, w)
		c.Host.Command("tribe add", scenario.Values{"role": c.old})
		file := c.backUp()
		if err := app.BackUp(t.Context(), c.Options(), file); err == nil || !strings.Contains(err.Error(), "exists already") {
			t.Errorf("backing up over a file gave %v", err)
		}
		whole, err := os.ReadFile(file)
		must(t, err)
		for name, content := range map[string][]byte{"empty": nil, "text": []byte("Name,Power\n"), "cut short": whole[:len(whole)/2]} {
			must(t, os.WriteFile(file, content, 0o600))
			if _, err := app.Restore(t.Context(), c.Options(), file); err == nil || !strings.Contains(err.Error(), "cannot restore") {
				t.Errorf("restoring a file that is %s gave %v", name, err)
			}
		}
		c.Host.Command("castlist").Says("Coral")
	}, scenario.SQLiteOnly())
}
