package site_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"muster/internal/platform/site"
)

func TestAVisitorsRateIsCountedByAddress(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	status := func(peer, forwarded string) int {
		request, w := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/manifest.webmanifest", nil), httptest.NewRecorder()
		request.RemoteAddr = peer
		request.Header.Set("X-Forwarded-For", forwarded)
		r.site.ServeHTTP(w, request)
		return w.Code
	}
	for i := range 1000 {
		if got := status("[2001:db8::1]:1", ""); got != http.StatusOK {
			t.Fatalf("request %d got %d", i, got)
		}
	}
	for name, c := range map[string]struct {
		peer, forwarded string
		want            int
	}{
		"the same address":         {"[2001:db8::1]:2", "", http.StatusTooManyRequests},
		"the same network":         {"[2001:db8::2]:1", "", http.StatusTooManyRequests},
		"claiming to be a proxy":   {"[2001:db8::1]:1", "192.0.2.1", http.StatusTooManyRequests},
		"through two proxies":      {"127.0.0.1:1", "192.0.2.1, 2001:db8::1, 10.0.0.1", http.StatusTooManyRequests},
		"another network":          {"[2001:db8:1::1]:1", "", http.StatusOK},
		"another, through a proxy": {"127.0.0.1:1", "192.0.2.1", http.StatusOK},
	} {
		if got := status(c.peer, c.forwarded); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}

func TestAnAccountThatAsksTooFastWaitsButKeepsItsLivePage(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	v := r.signedIn()
	w := v.watchFromNow(camp)
	for r.people.Take(r.owner.ID, noon) == nil {
		continue // until the allowance is spent
	}
	v.post(camp+"/note", url.Values{"note": {"Lost"}}).is(http.StatusTooManyRequests).says("Wait a few seconds")
	v.get(camp, "Accept", "text/event-stream").is(http.StatusTooManyRequests)
	r.stranger().get("/sample/poster").is(http.StatusOK)
	r.game.Change(setNote("Pegs"))
	w.expect("page", "Note: Pegs")
	r.clock.SkipTo(noon.Add(time.Second))
	v.get(camp).is(http.StatusOK)
}

func TestOpenStreamsAreLimitedAndGivenBack(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	v := r.stranger()
	open := func() *http.Response {
		return v.open(http.MethodGet, "/sample/poster", "", "Accept", "text/event-stream")
	}
	for range 199 {
		v.watch("/sample/poster", "")
	}
	last := open()
	v.get("/sample/poster", "Accept", "text/event-stream").is(http.StatusTooManyRequests)
	r.signedIn().watch(camp, "").expect("page", "Note")
	last.Body.Close()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(100 * time.Millisecond) {
		next := open()
		if next.Body.Close(); last.StatusCode == http.StatusOK && next.StatusCode == http.StatusOK {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("the last stream got %d, and the one after it closed %d", last.StatusCode, next.StatusCode)
		}
	}
}

func TestALongAddressIsRefused(t *testing.T) {
	t.Parallel()
	newRig(t).stranger().get("/sample/poster?q=" + strings.Repeat("x", site.MaxQuery)).is(http.StatusRequestEntityTooLarge).says("32 KB")
}

func TestAReadTimeoutEndsAStalledBodyAndSparesAStream(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	server := httptest.NewUnstartedServer(r.site)
	server.Config.ReadTimeout = 2 * time.Second
	server.Start()
	t.Cleanup(server.Close)
	w := newVisitor(t, server.URL, server.Client().Transport).watchFromNow("/sample/poster")

	conn := must(new(net.Dialer).DialContext(t.Context(), "tcp", server.Listener.Addr().String()))(t)
	defer conn.Close()
	fmt.Fprint(conn, "POST /signin HTTP/1.1\r\nHost: muster\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: 99\r\n\r\ntoken=")
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if text := must(io.ReadAll(response.Body))(t); !strings.Contains(string(text), "took too long to arrive") {
		t.Errorf("got %d:\n%s", response.StatusCode, text)
	}
	r.game.Change(setNote("Pegs"))
	w.expect("page", "Note: Pegs")
}
