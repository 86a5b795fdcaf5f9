//go:build rugged

package rugged

import (
	"database/sql"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"muster/internal/platform/store/storetest"
	"muster/internal/practice"
	"muster/internal/practice/scenario"
)

// fleet is three replicas on one PostgreSQL, behind a balancer that gives each interaction to the next.
type fleet struct {
	*world
	db *sql.DB

	mu      sync.Mutex
	serving []*process
	turn    int
}

func newFleet(t *testing.T) *fleet {
	t.Helper()
	f := &fleet{world: newWorld(t, storetest.Postgres(t))}
	for range 3 {
		f.add(f.start())
	}
	var err error
	f.db, err = sql.Open("pgx", f.database)
	f.must(err)
	balancer := httptest.NewServer(&httputil.ReverseProxy{Rewrite: f.route})
	t.Cleanup(func() {
		balancer.Close()
		f.db.Close()
	})
	f.awaitGateway()
	f.discord.SetEndpoint(balancer.URL + "/discord/interactions")
	return f
}

func (f *fleet) route(r *httputil.ProxyRequest) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.turn++
	r.SetURL(&url.URL{Scheme: "http", Host: strings.TrimPrefix(f.serving[f.turn%len(f.serving)].url, "http://")})
}

func (f *fleet) add(p *process) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.serving = append(f.serving, p)
}

// withdrawLeader takes the replica that leads from the balancer, as a health check would.
func (f *fleet) withdrawLeader() (p *process) {
	f.until("a leader", func() bool {
		f.mu.Lock()
		defer f.mu.Unlock()
		i := slices.IndexFunc(f.serving, (*process).leads)
		if i >= 0 {
			p = f.serving[i]
			f.serving = slices.Delete(f.serving, i, i+1)
		}
		return i >= 0
	})
	return p
}

func (p *process) leads() bool {
	log := p.log()
	return strings.LastIndex(log, "this replica leads") > strings.LastIndex(log, "this replica no longer leads\"}")
}

// patiently repeats an action that was not acknowledged, as a person would, and returns the last reply.
// A machine that is overloaded can miss Discord's three seconds.
func patiently(act func() reply) reply {
	r := act()
	for began := time.Now(); r.err != nil && time.Since(began) < patience; time.Sleep(100 * time.Millisecond) {
		r = act()
	}
	return r
}

func (f *fleet) do(p person, line string, values practice.Values) reply {
	f.t.Helper()
	return f.answered(patiently(func() reply { return p.command(line, values) }))
}

func (f *fleet) count(query string, args ...any) (n int) {
	f.t.Helper()
	f.must(f.db.QueryRowContext(f.t.Context(), query, args...).Scan(&n))
	return n
}

// requireCalm fails if the replicas together went over Discord's global limit. It looks at three
// seconds at a time, since requests that leave evenly arrive unevenly on a busy machine.
func (f *fleet) requireCalm() {
	const window = 3 * time.Second
	var times []time.Time
	for _, call := range f.discord.Calls() {
		if !strings.HasPrefix(call.Path, "/interactions/") && !strings.HasPrefix(call.Path, "/webhooks/") {
			times = append(times, call.At)
		}
	}
	slices.SortFunc(times, time.Time.Compare)
	allowed := practice.DiscordRateLimits.Global * int(window/time.Second)
	for i := allowed; i < len(times); i++ {
		if times[i].Sub(times[i-allowed]) < window {
			f.t.Fatalf("more than %d requests within %s", allowed, window)
		}
	}
}

// publish publishes a tournament and returns its panel.
func (f *fleet) publish(start time.Time) scenario.Sent {
	preview := f.do(f.host, "wof create", practice.Values{"name": "Winter War", "start": start.UTC().Format(time.RFC3339)}).Frozen()
	f.answered(patiently(func() reply { return f.host.press(preview, "Publish") }))
	f.until("the panel", func() bool { return len(f.sent().In(f.guild.General)) > 0 })
	return f.sent().In(f.guild.General)
}

// strikeAt strikes once, when Discord has a message with this text in it and has not yet answered.
// The function that it returns waits for that, and requires that another replica then connects and sends in time.
func (f *fleet) strikeAt(text string, strike func()) (awaitTakeover func()) {
	var struck, sessions atomic.Int64
	var once sync.Once
	f.discord.Intercept(func(call practice.Call) practice.Trouble {
		if strings.HasPrefix(call.Path, "/channels/") && strings.Contains(string(call.Body), text) {
			once.Do(func() {
				strike()
				sessions.Store(int64(f.discord.Identifies()))
				struck.Store(time.Now().UnixMilli())
			})
		}
		return practice.Trouble{}
	})
	return func() {
		f.t.Helper()
		f.until("a message that says "+text, func() bool { return struck.Load() > 0 })
		at := time.UnixMilli(struck.Load())
		f.until("another replica to take over", func() bool {
			sent := f.sent()
			return f.discord.Identifies() > int(sessions.Load()) && sent[len(sent)-1].At.Sub(at) > time.Second
		})
		took := time.Since(at).Round(100 * time.Millisecond)
		f.t.Logf("another replica took over in %s", took)
		if took > takeover {
			f.t.Errorf("that may take %s", takeover)
		}
	}
}

// awaitQuiet returns once no job is left that could still send something twice.
func (f *fleet) awaitQuiet() {
	f.until("the jobs to run out", func() bool {
		return f.count("SELECT (SELECT count(*) FROM river_job WHERE finalized_at IS NULL) + (SELECT count(*) FROM timers WHERE failures > 0)") == 0
	})
}
