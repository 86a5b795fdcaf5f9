package jobs_test

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"testing"
	"time"

	"muster/internal/platform/clock"
	"muster/internal/platform/jobs"
	"muster/internal/platform/live"
	"muster/internal/platform/store"
	"muster/internal/platform/store/storetest"
)

var (
	start = time.Date(2027, 1, 4, 0, 0, 0, 0, time.UTC)
	note  = jobs.Kind[int64]{Name: "note"}
)

// bench is a queue whose one kind of job notes its argument, after calling before.
type bench struct {
	t      *testing.T
	config jobs.Config
	clock  *clock.Fake
	queue  *jobs.Queue
	before func(jobs.Job[int64]) error

	mu    sync.Mutex
	noted []int64
}

func newBench(t *testing.T, address string, c *clock.Fake) *bench {
	t.Helper()
	b := &bench{t: t, clock: c, before: func(jobs.Job[int64]) error { return nil }}
	hub, log := &live.Hub{}, slog.New(slog.DiscardHandler)
	b.config = jobs.Config{
		Store: storetest.Open(t, store.Config{Address: address, Clock: c, Live: hub, Log: log}), Clock: c, Live: hub, Log: log,
		Handlers: []jobs.Handler{note.Handler(func(_ context.Context, job jobs.Job[int64]) error {
			if err := b.before(job); err != nil {
				return err
			}
			b.mu.Lock()
			defer b.mu.Unlock()
			b.noted = append(b.noted, job.Args)
			return nil
		})},
	}
	return b
}

func (b *bench) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *bench) start() {
	queue, err := jobs.Open(b.t.Context(), b.config)
	b.must(err)
	b.must(queue.Start(b.t.Context()))
	b.queue = queue
	b.t.Cleanup(func() { b.must(queue.Stop(context.WithoutCancel(b.t.Context()))) })
}

func (b *bench) schedule(kind jobs.Kind[int64], after time.Duration, arg int64) {
	b.must(b.config.Store.Write(b.t.Context(), "a", func(tx *store.Tx) error { return kind.At(b.t.Context(), tx, tx.Now.Add(after), arg) }))
}

func (b *bench) expectAt(elapsed time.Duration, want ...int64) {
	b.t.Helper()
	b.clock.SkipTo(start.Add(elapsed))
	b.must(b.queue.Settle(b.t.Context()))
	b.mu.Lock()
	defer b.mu.Unlock()
	if !slices.Equal(b.noted, want) {
		b.t.Fatalf("after %s the jobs done are %v, want %v", elapsed, b.noted, want)
	}
}

func TestAJobRunsOnceAndNeverEarly(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, address string) {
		const beyondFloats = 1<<53 + 1
		b := newBench(t, address, clock.StoppedAt(start))
		b.schedule(note, time.Hour, beyondFloats) // while no queue runs
		b.start()
		b.expectAt(time.Hour - time.Millisecond)
		b.expectAt(time.Hour, beyondFloats)
		b.expectAt(48*time.Hour, beyondFloats)
	})
}

func TestCoalescedJobsShareATimerWhileItWaits(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, address string) {
		b := newBench(t, address, clock.StoppedAt(start))
		ask := func(after time.Duration, arg int64) {
			b.must(b.config.Store.Write(t.Context(), "a", func(tx *store.Tx) error { return note.Coalesce(t.Context(), tx, start.Add(after), arg) }))
		}
		b.start()
		ask(time.Hour, 1)
		ask(time.Hour, 1)
		ask(2*time.Hour, 1)
		b.expectAt(time.Hour, 1)
		ask(time.Hour, 1)
		b.expectAt(time.Hour, 1, 1)
		b.expectAt(2*time.Hour, 1, 1, 1)
	})
}

func TestAJobThatFailsOrPanicsIsTriedAgain(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, address string) {
		b := newBench(t, address, clock.StoppedAt(start))
		b.before = func(job jobs.Job[int64]) error {
			switch job.Failures {
			case 0:
				return errors.New("not yet")
			case 1:
				panic("still not")
			}
			return nil
		}
		b.start()
		b.schedule(note, 0, 1)
		b.expectAt(0)
		b.expectAt(time.Second)
		b.expectAt(3*time.Second, 1)
	})
}

func TestAnotherCommunitysJobsAreKeptWithoutDiscord(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, address string) {
		b := newBench(t, address, clock.StoppedAt(start))
		b.config.Only = "local"
		b.start()
		b.schedule(note, 0, 1)
		b.expectAt(0)
		b.must(b.queue.Stop(t.Context()))

		b.config.Only = ""
		b.start()
		b.expectAt(time.Hour, 1)
	})
}

func TestAJobCutShortRunsAgainAtStartOnSQLite(t *testing.T) {
	t.Parallel()
	b := newBench(t, storetest.SQLite(t), clock.StoppedAt(start))
	b.start()
	b.schedule(note, 0, 1)
	b.expectAt(0, 1)
	b.must(b.queue.Stop(t.Context()))

	_, err := b.config.Store.Pool().ExecContext(t.Context(), "UPDATE river_job SET state = 'running', finalized_at = NULL")
	b.must(err)
	b.start()
	b.expectAt(0, 1, 1)
}

// This runs on a moving clock, with nothing but the alarm to start the jobs.
func TestACeremonyDoesNotWaitBehindABurst(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, address string) {
		b := newBench(t, address, clock.Running())
		revealed := make(chan struct{})
		release := sync.OnceFunc(func() { close(revealed) })
		defer release()
		b.before = func(job jobs.Job[int64]) error {
			if job.Args == 0 {
				release()
			}
			<-revealed
			return nil
		}
		b.start()
		for range 20 {
			b.schedule(jobs.Kind[int64]{Name: note.Name, Lane: jobs.Personal}, 0, 1)
		}
		b.schedule(jobs.Kind[int64]{Name: note.Name, Lane: jobs.Ceremony}, 50*time.Millisecond, 0)
		select {
		case <-revealed:
		case <-time.After(8 * time.Second): // before the alarm's longest sleep is over
			t.Fatal("the ceremony's step did not run while the other workers were busy")
		}
	})
}
