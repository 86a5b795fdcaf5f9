package browser

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
)

// witness keeps the failures that would have failed the test.
type witness struct {
	testing.TB
	failures chan string
}

func (w witness) Errorf(format string, args ...any) { w.failures <- fmt.Sprintf(format, args...) }

// The kit's own checks must be able to fail.
func TestFaultsAreNoticed(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'none'")
		fmt.Fprint(w, `<!doctype html><html lang="en"><title>Faults</title><meta name="viewport" content="width=device-width">
			<p style="color: red">Inline style</p><input name="unlabelled"><canvas width="900"></canvas>`)
	}))
	t.Cleanup(server.Close)
	seen := witness{TB: t, failures: make(chan string, 16)}
	page := New(seen)
	page.Phone()
	page.Open(server.URL)

	if failure := <-seen.failures; !strings.Contains(failure, "Content Security Policy") {
		t.Errorf("the inline style was reported as %q", failure)
	}
	problems := page.problems()
	for _, want := range []string{"label: <input", "scrolls sideways"} {
		if !slices.ContainsFunc(problems, func(problem string) bool { return strings.Contains(problem, want) }) {
			t.Errorf("no problem with %q among %q", want, problems)
		}
	}
}
