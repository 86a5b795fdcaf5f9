//go:build rugged

package rugged

import (
	"strings"
	"testing"

	"muster/internal/platform/store/storetest"
)

func TestASecondProcessOnOneSQLiteFileIsRefusedUntilTheFirstIsDead(t *testing.T) {
	t.Parallel()
	w := newWorld(t, storetest.SQLite(t))
	first := w.start()
	first.freeze()
	output, err := w.muster("serve").CombinedOutput()
	if err == nil || !strings.Contains(string(output), w.database) {
		t.Fatalf("the second process ended with %v, and should have named the file in: %s", err, output)
	}
	first.thaw()
	first.kill()

	next := w.start()
	w.awaitGateway()
	w.answered(w.host.command("menu", nil)).Offers("Castlists")
	next.stop()
}
