package site_test

import (
	"bufio"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"muster/internal/platform/site/testdata/sample"
	"muster/internal/platform/store/storetest"
)

// watcher reads a page's event stream.
type watcher struct {
	t     *testing.T
	lines *bufio.Scanner
}

func (v *visitor) watch(path, shown string) watcher {
	v.t.Helper()
	response := v.open(http.MethodGet, path+"?shown="+shown, "", "Accept", "text/event-stream")
	v.t.Cleanup(func() { response.Body.Close() })
	lines := bufio.NewScanner(response.Body)
	lines.Buffer(nil, 1<<20)
	return watcher{v.t, lines}
}

// watchFromNow loads a page and watches it, as a browser does.
func (v *visitor) watchFromNow(path string) watcher {
	v.t.Helper()
	return v.watch(path, v.digestOf(path))
}

func (v *visitor) digestOf(path string) string {
	v.t.Helper()
	return regexp.MustCompile(`data-digest="(\w+)" data-live`).FindStringSubmatch(v.get(path).is(http.StatusOK).text)[1]
}

// expect checks the next event. The name "" stands for the end of the stream.
func (w watcher) expect(name, text string) {
	w.t.Helper()
	var event, data string
	for w.lines.Scan() && (w.lines.Text() != "" || event == "") {
		switch field, value, _ := strings.Cut(w.lines.Text(), ": "); field {
		case "event":
			event = value
		case "data":
			data += value + "\n"
		}
	}
	if event != name || !strings.Contains(data, text) || w.lines.Err() != nil {
		w.t.Fatalf("got the event %q (%v), want %q with %q:\n%s", event, w.lines.Err(), name, text, data)
	}
}

func setNote(note string) func(*sample.State) {
	return func(s *sample.State) { s.Note, s.Version = note, s.Version+1 }
}

func TestAStreamSendsChangesAndNothingElse(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	w := r.signedIn().watchFromNow(camp)
	r.game.Change(func(*sample.State) {})
	r.game.Change(setNote("Pegs"))
	w.expect("page", "Note: Pegs")

	r.game.Change(setNote("a\r\revent: gone\n\nb"))
	w.expect("page", "Note: a\n\nevent: gone\n\nb")
}

func TestAStreamCatchesUp(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	v := r.signedIn()
	shown := v.digestOf(camp)
	r.game.Change(setNote("Missed"))
	v.watch(camp, shown).expect("page", "Note: Missed")
}

func TestAStreamFollowsTheClock(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	w := r.signedIn().watchFromNow(camp)
	r.game.Change(setNote("Under way"))
	w.expect("page", "Closes")
	r.clock.SkipTo(dusk)
	w.expect("page", "Closed since")
}

func TestAStreamEndsWithAccess(t *testing.T) {
	t.Parallel()
	for name, takeAway := range map[string]func(*rig, *visitor){
		"refused":               func(r *rig, _ *visitor) { r.game.Change(func(s *sample.State) { s.Barred = true }) },
		"signed out":            func(_ *rig, v *visitor) { v.post("/signout", nil) },
		"signed out everywhere": func(r *rig, _ *visitor) { r.signedIn().post("/signout/everywhere", nil) },
		"expired":               func(r *rig, _ *visitor) { r.clock.SkipTo(noon.AddDate(0, 0, 30)) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t)
			v := r.signedIn()
			w := v.watchFromNow(camp)
			takeAway(r, v)
			w.expect("gone", "")
			w.expect("", "")
			v.watch(camp, "").expect("gone", "")
		})
	}
}

func TestSigningOutReachesAnotherReplica(t *testing.T) {
	t.Parallel()
	database := storetest.Postgres(t)
	first, second := rigOn(t, database, "http"), rigOn(t, database, "http")
	w := first.signedIn().watchFromNow(camp)
	first.game.Change(setNote("Under way"))
	w.expect("page", "Under way")
	second.signedIn().post("/signout/everywhere", nil)
	w.expect("gone", "")
}

func TestAPageThatIsNotLiveIsSentOnce(t *testing.T) {
	t.Parallel()
	w := newRig(t).signedIn().watch("/communities", "")
	w.expect("page", "This computer")
	w.expect("end", "")
	w.expect("", "")
}

func TestCloseStreamsLeavesTheBrowserToReconnect(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	w := r.signedIn().watchFromNow(camp)
	r.site.CloseStreams()
	w.expect("", "")
}
