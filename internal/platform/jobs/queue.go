package jobs

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
	"github.com/riverqueue/river/riverdriver/riversqlite"
	"github.com/riverqueue/river/rivermigrate"

	"muster/internal/platform/clock"
	"muster/internal/platform/live"
	"muster/internal/platform/store"
)

const (
	// workersPerQueue bounds the requests that can stand ahead of a ceremony's at the rate limiter.
	workersPerQueue = 16
	jobTimeout      = 10 * time.Second
	// rescueAfter is when a job counts as abandoned by a replica that died.
	rescueAfter = 15 * time.Second
	// pollInterval matters only for rescued jobs: the alarm wakes the workers for all others.
	pollInterval = 2 * time.Second
	// crashesAllowed is River's limit on attempts. Ordinary failures do not count toward it.
	crashesAllowed = 1000
)

// Config is what a queue works with.
type Config struct {
	Store    *store.Store
	Clock    clock.Clock
	Live     *live.Hub
	Log      *slog.Logger
	Handlers []Handler
	// Only, if set, is the one community whose jobs can be done. The others' are kept for later.
	Only string
}

// Queue runs the jobs that are due.
type Queue struct {
	config   Config
	river    *river.Client[*sql.Tx]
	bell     *bell
	handlers map[string]Handler
	progress progress

	stopAlarm context.CancelFunc
	alarm     sync.WaitGroup
}

// Start begins to run jobs, including those that fell due or were cut short while Muster was down.
func Start(ctx context.Context, config Config) (*Queue, error) {
	q := &Queue{config: config, bell: newBell(), handlers: map[string]Handler{}}
	_, q.progress.watched = config.Clock.(*clock.Fake)
	for _, handler := range config.Handlers {
		if _, taken := q.handlers[handler.name]; taken {
			return nil, fmt.Errorf("two kinds of job are named %s", handler.name)
		}
		q.handlers[handler.name] = handler
	}
	if err := q.openRiver(ctx); err != nil {
		return nil, fmt.Errorf("open the job queue: %w", err)
	}
	ctx = context.WithoutCancel(ctx)
	if err := q.river.Start(ctx); err != nil {
		return nil, fmt.Errorf("start the job queue: %w", err)
	}
	ctx, q.stopAlarm = context.WithCancel(ctx)
	q.alarm.Go(func() { q.runAlarm(ctx) })
	return q, nil
}

// Stop takes no more jobs, and waits for those in hand until ctx ends.
func (q *Queue) Stop(ctx context.Context) error {
	q.stopAlarm()
	q.alarm.Wait()
	return q.river.Stop(ctx)
}

func (q *Queue) openRiver(ctx context.Context) error {
	s := q.config.Store
	var driver riverdriver.Driver[*sql.Tx] = riversqlite.New(s.Pool())
	if s.Shared() {
		driver = riverdatabasesql.New(s.Pool())
	}
	log := slog.New(warningsOnly{q.config.Log.Handler()})
	if err := migrateRiver(ctx, s, driver, log); err != nil {
		return err
	}
	if !s.Shared() {
		// Muster is alone on SQLite, so whatever is marked as running belongs to a process that died.
		const release = "UPDATE river_job SET state = 'available' WHERE state = 'running'; DELETE FROM river_leader"
		if _, err := s.Pool().ExecContext(ctx, release); err != nil {
			return err
		}
	}

	workers := river.NewWorkers()
	river.AddWorker(workers, river.WorkFunc(q.work))
	var err error
	q.river, err = river.NewClient(belledDriver{driver, q.bell}, &river.Config{
		Queues: map[string]river.QueueConfig{
			river.QueueDefault: {MaxWorkers: workersPerQueue},
			string(Ceremony):   {MaxWorkers: workersPerQueue},
		},
		Workers:                     workers,
		Logger:                      log,
		FetchCooldown:               river.FetchCooldownMin,
		FetchPollInterval:           pollInterval,
		JobTimeout:                  jobTimeout,
		RescueStuckJobsAfter:        rescueAfter,
		MaxAttempts:                 crashesAllowed,
		RetryPolicy:                 atOnce{},
		CompletedJobRetentionPeriod: time.Minute,
		ReindexerSchedule:           river.NeverSchedule(),
	})
	return err
}

func migrateRiver(ctx context.Context, s *store.Store, driver riverdriver.Driver[*sql.Tx], log *slog.Logger) error {
	migrator, err := rivermigrate.New(driver, &rivermigrate.Config{Logger: log})
	if err != nil {
		return err
	}
	migrate := func(*store.Tx) error {
		_, err := migrator.Migrate(ctx, rivermigrate.DirectionUp, nil)
		return err
	}
	if s.Shared() {
		return s.Write(ctx, "river", migrate) // only for its lock: replicas may start together
	}
	return migrate(nil)
}

// warningsOnly drops River's routine reports.
type warningsOnly struct{ slog.Handler }

func (warningsOnly) Enabled(_ context.Context, level slog.Level) bool { return level >= slog.LevelWarn }
