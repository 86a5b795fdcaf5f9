package scenario

import (
	"slices"
	"strings"
	"sync"
)

// logbook keeps the app's JSON log, one line for each write.
type logbook struct {
	mu       sync.Mutex
	lines    []string
	expected []string
}

func (l *logbook) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.lines = append(l.lines, string(line))
	return len(line), nil
}

// Log returns all that Muster has logged.
func (w *World) Log() string {
	w.log.mu.Lock()
	defer w.log.mu.Unlock()
	return strings.Join(w.log.lines, "")
}

// ExpectError allows error lines that contain the text, and fails the test at its end if there was none.
func (w *World) ExpectError(text string) {
	w.log.mu.Lock()
	defer w.log.mu.Unlock()
	w.log.expected = append(w.log.expected, text)
}

func (w *World) checkLog() {
	w.log.mu.Lock()
	defer w.log.mu.Unlock()
	logged := slices.DeleteFunc(slices.Clone(w.log.lines), func(line string) bool { return !strings.Contains(line, `"level":"ERROR"`) })
	for _, line := range logged {
		if !slices.ContainsFunc(w.log.expected, func(text string) bool { return strings.Contains(line, text) }) {
			w.t.Errorf("Muster logged an error: %s", line)
		}
	}
	for _, text := range w.log.expected {
		if !slices.ContainsFunc(logged, func(line string) bool { return strings.Contains(line, text) }) {
			w.t.Errorf("Muster logged no error with %q", text)
		}
	}
}
