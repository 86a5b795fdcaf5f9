package site_test

import (
	"bytes"
	"io"
	"log/slog"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"muster/internal/platform/clock"
	"muster/internal/platform/community"
	"muster/internal/platform/i18n"
	"muster/internal/platform/limit"
	"muster/internal/platform/live"
	"muster/internal/platform/site"
	"muster/internal/platform/site/testdata/sample"
	"muster/internal/platform/store"
	"muster/internal/platform/store/storetest"
)

const (
	home = "/c/local"
	camp = home + "/sample"
)

var (
	noon = time.Date(2027, time.January, 1, 12, 0, 0, 0, time.UTC)
	dusk = noon.Add(6 * time.Hour)
)

// rig is a site for the local community, with the sample game.
type rig struct {
	t      *testing.T
	site   *site.Site
	server *httptest.Server
	store  *store.Store
	clock  *clock.Fake
	game   *sample.Game
	people *limit.Rate
	owner  community.Actor
	// down has a proxy answer in the site's place.
	down atomic.Bool

	mu  sync.Mutex
	log bytes.Buffer
}

func newRig(t *testing.T) *rig {
	t.Helper()
	return rigOn(t, storetest.SQLite(t), "http")
}

func rigOn(t *testing.T, database, scheme string) *rig {
	t.Helper()
	r := &rig{t: t, people: limit.PerPerson(), clock: clock.StoppedAt(noon), server: httptest.NewUnstartedServer(nil)}
	hub, log := &live.Hub{}, slog.New(slog.NewJSONHandler(r, nil))
	r.store = must(store.Open(t.Context(), store.Config{Address: database, Clock: r.clock, Live: hub, Log: log}))(t)
	communities := community.New(r.store, nil, log)
	r.owner = must(communities.OpenLocal(t.Context()))(t)
	r.site = site.New(site.Config{
		Store: r.store, Clock: r.clock, Communities: communities, Live: hub, Log: log, People: r.people,
		Catalog:   must(i18n.Load(log, site.Locales, limit.Locales, community.Locales, sample.Files))(t),
		PublicURL: scheme + "://" + r.server.Listener.Addr().String(),
	})
	r.game = sample.New(hub, dusk)
	r.site.Mount(r.game.Section())
	r.server.Config.Handler = r
	if scheme == "https" {
		r.server.EnableHTTP2 = true
		r.server.StartTLS()
	} else {
		r.server.Start()
	}
	t.Cleanup(func() {
		r.site.CloseStreams()
		r.server.Close()
		r.store.Close()
		if strings.Contains(r.logged(), "cannot print") {
			t.Errorf("a message is missing: %s", r.logged())
		}
	})
	return r
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func (r *rig) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	if r.down.Load() {
		http.Error(w, "Bad gateway", http.StatusBadGateway)
		return
	}
	r.site.ServeHTTP(w, request)
}

func (r *rig) Write(line []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.log.Write(line)
}

func (r *rig) logged() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.log.String()
}

func (r *rig) link(path string) string {
	r.t.Helper()
	return must(r.site.SignInLink(r.t.Context(), r.owner, path))(r.t)
}

func (r *rig) stranger() *visitor {
	return newVisitor(r.t, r.server.URL, r.server.Client().Transport)
}

func (r *rig) signedIn() *visitor {
	r.t.Helper()
	v := r.stranger()
	v.post("/signin/continue", tokenOf(r.link(""))).is(http.StatusSeeOther)
	return v
}

func tokenOf(link string) url.Values {
	_, token, _ := strings.Cut(link, "#")
	return url.Values{"token": {token}}
}

// visitor is a browser without scripts, which follows no redirect.
type visitor struct {
	t      *testing.T
	origin string
	client *http.Client
}

func newVisitor(t *testing.T, origin string, transport http.RoundTripper) *visitor {
	t.Helper()
	return &visitor{t, origin, &http.Client{
		Transport: transport, Jar: must(cookiejar.New(nil))(t), Timeout: time.Minute,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// get takes headers as names and values in turn, as do the others.
func (v *visitor) get(path string, headers ...string) answer {
	v.t.Helper()
	return v.fetch(http.MethodGet, path, "", headers...)
}

func (v *visitor) post(path string, form url.Values, headers ...string) answer {
	v.t.Helper()
	return v.fetch(http.MethodPost, path, form.Encode(), append(headers, "Content-Type", "application/x-www-form-urlencoded")...)
}

func (v *visitor) fetch(method, path, body string, headers ...string) answer {
	v.t.Helper()
	response := v.open(method, path, body, headers...)
	defer response.Body.Close()
	return answer{t: v.t, Response: response, text: string(must(io.ReadAll(response.Body))(v.t))}
}

func (v *visitor) open(method, path, body string, headers ...string) *http.Response {
	v.t.Helper()
	request := must(http.NewRequestWithContext(v.t.Context(), method, v.origin+path, strings.NewReader(body)))(v.t)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	return must(v.client.Do(request))(v.t)
}

type answer struct {
	*http.Response

	t    *testing.T
	text string
}

func (a answer) is(status int) answer {
	a.t.Helper()
	if a.StatusCode != status {
		a.t.Fatalf("%s answered %d, want %d:\n%s", a.Request.URL, a.StatusCode, status, a.text)
	}
	return a
}

func (a answer) says(text string) answer {
	a.t.Helper()
	if !strings.Contains(a.text, text) {
		a.t.Errorf("%s does not say %q:\n%s", a.Request.URL, text, a.text)
	}
	return a
}

func (a answer) lacks(text string) {
	a.t.Helper()
	if strings.Contains(a.text, text) {
		a.t.Errorf("%s says %q:\n%s", a.Request.URL, text, a.text)
	}
}

func (a answer) header(name, part string) answer {
	a.t.Helper()
	if value := a.Header.Get(name); !strings.Contains(value, part) {
		a.t.Errorf("%s has %s: %q, which lacks %q", a.Request.URL, name, value, part)
	}
	return a
}
