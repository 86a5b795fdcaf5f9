//go:build bench

package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"muster/internal/platform/store/storetest"
)

// BenchmarkCommandLine times whole runs of the binary. None of these commands opens the database.
func BenchmarkCommandLine(b *testing.B) {
	w := newWorld(b, storetest.SQLite(b))
	for _, rows := range []int{100, 10_000} {
		w.timeRun(fmt.Sprint(rows, " rows/roster check"), "roster", "check", w.file("roster.csv", rosterCSV(rows)))
	}
	for _, tiles := range []int{3, 21} {
		size, file := fmt.Sprint(tiles, " tiles/knight "), w.file("map.json", w.position(tiles))
		w.timeRun(size+"step", "knight", "step", file, "--to=1,-1")
		w.timeRun(size+"reach", "knight", "reach", file, "--move=99")
		w.timeRun(size+"approaches", "knight", "approaches", file, "--at=1,-1")
		w.timeRun(size+"solve", "knight", "solve", file, "--to=1,-1", "--hand=siege 4, attack 2 / block 5, card, card")
		w.timeRun(size+"draw svg", "knight", "draw", file)
		w.timeRun(size+"draw png", "knight", "draw", file, "--out="+filepath.Join(b.TempDir(), "board.png"))
	}
}

func (w *world) file(name string, content []byte) string {
	path := filepath.Join(w.b.TempDir(), name)
	w.must(os.WriteFile(path, content, 0o600))
	return path
}

func (w *world) timeRun(name string, args ...string) {
	w.measureSlow(name, func(int) time.Duration {
		began := time.Now()
		if output, err := w.muster(args...).CombinedOutput(); err != nil {
			w.b.Fatalf("%v: %.500s", err, output)
		}
		return time.Since(began)
	})
}
