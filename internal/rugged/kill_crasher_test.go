//go:build rugged

package rugged

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	_ "github.com/jackc/pgx/v5/stdlib"
	_ "modernc.org/sqlite"

	"muster/internal/practice"
	"muster/internal/practice/scenario"
)

// How soon after a restart work must be under way again.
const (
	resumeOnSQLite   = 10 * time.Second
	resumeOnPostgres = time.Minute
)

// crasher kills Muster in the middle of some work. Whenever the test then waits or acts through it, it starts Muster again.
type crasher struct {
	w      *world
	random *rand.Rand
	db     *sql.DB
	limit  time.Duration

	muster *process
	trap   *trap // nil unless a kill is to come
	kills  int
}

// trap is one kill, at one of Muster's requests to Discord.
type trap struct {
	moment string
	// ahead counts down the requests until the kill. Below one, it is on its way.
	ahead atomic.Int64
	// resumed is called after the kill, and returns the sign that the interrupted work is under way again.
	resumed func() func() bool
}

func newCrasher(w *world, random *rand.Rand) *crasher {
	c := &crasher{w: w, random: random, limit: resumeOnSQLite, muster: w.start()}
	driver, address := "sqlite", "file:"+w.database+"?mode=ro&_pragma=busy_timeout(10000)"
	if strings.HasPrefix(w.database, "postgres") {
		driver, address, c.limit = "pgx", w.database, resumeOnPostgres
	}
	var err error
	c.db, err = sql.Open(driver, address)
	w.must(err)
	c.db.SetMaxIdleConns(0) // an open connection would spare SQLite its recovery
	w.t.Cleanup(func() { c.db.Close() })
	w.awaitGateway()
	return c
}

// run plays rounds until Muster has been killed so many times, and then checks every round.
func (c *crasher) run(play work, kills int) {
	var checks []func()
	for c.kills < kills {
		checks = append(checks, play(c, c.w.withNewServer()))
		c.disarm()
	}
	c.until("the jobs to run out", func() bool {
		return c.count(`SELECT (SELECT count(*) FROM river_job WHERE finalized_at IS NULL) + (SELECT count(*) FROM timers WHERE failures > 0)`) == 0
	})
	for _, check := range checks {
		check()
	}
}

// arm has Muster killed at one of its next so many requests: with the request lost, with its reply lost, or a moment later.
func (c *crasher) arm(requests int, resumed func() func() bool) {
	const longestDelay = 100 * time.Millisecond
	nth, delay := 1+c.random.IntN(requests), time.Duration(c.random.Int64N(int64(longestDelay)))
	victim, t := c.muster, &trap{resumed: resumed}
	strike, trouble := victim.kill, practice.Trouble{}
	switch c.random.IntN(4) {
	case 0:
		t.moment = fmt.Sprintf("before request %d arrived", nth)
		trouble.Status = http.StatusBadGateway
	case 1:
		t.moment = fmt.Sprintf("before request %d was answered", nth)
	default:
		t.moment = fmt.Sprintf("%s after request %d", delay.Round(time.Millisecond), nth)
		strike = func() { time.AfterFunc(delay, victim.kill) }
	}
	t.ahead.Store(int64(nth))
	c.trap = t
	c.w.discord.Intercept(func(practice.Call) practice.Trouble {
		if t.ahead.Add(-1) == 0 {
			strike()
			return trouble
		}
		return practice.Trouble{}
	})
}

// disarm calls off a kill that the round was too short for, or sees through one that is on its way.
func (c *crasher) disarm() {
	if c.trap != nil && c.trap.ahead.Swap(0) <= 0 {
		c.until("the kill", func() bool { return c.trap == nil })
	}
	c.trap = nil
}

// revive restarts Muster if it is dead, and requires that it answers and takes up its work in time.
func (c *crasher) revive() {
	w, t := c.w, c.trap
	if c.muster.running() {
		return
	}
	if t == nil {
		w.t.Fatalf("Muster ended by itself: %s", c.muster.command.ProcessState)
	}
	w.until("Discord to notice the kill", func() bool { return !w.discord.Connected() })
	c.trap = nil
	c.kills++

	resumed, restarted := t.resumed(), time.Now()
	c.muster = w.start()
	w.awaitGateway()
	w.until("an answer after a kill "+t.moment, func() bool { return w.host.command("menu", nil).err == nil })
	w.until("work to resume after a kill "+t.moment, resumed)
	took := time.Since(restarted).Round(10 * time.Millisecond)
	w.t.Logf("killed %s; resumed in %s", t.moment, took)
	if took > c.limit {
		w.t.Errorf("resuming took %s, and may take %s", took, c.limit)
	}
}

func (c *crasher) until(what string, holds func() bool) {
	c.w.t.Helper()
	c.w.until(what, func() bool {
		c.revive()
		return holds()
	})
}

// insist repeats a harmless action until Muster answers it.
func (c *crasher) insist(what string, act func() reply) (r reply) {
	c.w.t.Helper()
	c.until("an answer to "+what, func() bool {
		r = act()
		return r.err == nil
	})
	return r
}

func (c *crasher) command(p person, line string, values practice.Values) reply {
	c.w.t.Helper()
	return c.insist("/"+line, func() reply { return p.command(line, values) })
}

// click acts on a screen as a person would: again and again until the screen changes, and never after that.
// So an acknowledged click that is lost, and an unacknowledged one that counts twice, both show in the outcome.
func (c *crasher) click(screen scenario.View, label string, act func(scenario.Screen, string) reply) reply {
	c.w.t.Helper()
	before := screen.Frozen()
	return c.insist(label, func() reply {
		r := act(before, label)
		changed := func() bool { return len(r.Messages()) > 0 && r.Text() != before.Text() }
		if r.err == nil && r.interaction.Deferred() {
			c.w.until("the deferred answer to "+label, func() bool { return changed() || !c.muster.running() })
			if !changed() {
				r.err = practice.ErrNoAnswer
			}
		}
		return r
	})
}

// count reads a number from Muster's database.
func (c *crasher) count(query string, args ...any) (n int) {
	c.w.t.Helper()
	c.w.must(c.db.QueryRowContext(c.w.t.Context(), query, args...).Scan(&n))
	return n
}
