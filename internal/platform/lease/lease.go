// Package lease picks the one replica that leads: it holds the gateway and runs the jobs.
// A lease expires on the database's clock, so a leader that dies or freezes is replaced.
package lease

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"muster/internal/platform/ids"
	"muster/internal/platform/lease/db"
	"muster/internal/platform/store"
)

const (
	// term is how long the database keeps a lease that is not renewed.
	term = 10 * time.Second
	// trusted is how much of that its holder relies on. The rest is for requests already on their way.
	trusted    = 8 * time.Second
	renewEvery = 2 * time.Second

	// leadership is the lease that replicas compete for. Each also holds one in its own name, to be counted.
	leadership = "leader"
	// comingsAndGoings has the other replicas look again at once.
	comingsAndGoings = "lease"
)

// Standing is a replica's place among the others.
type Standing struct {
	Leads bool
	// Replicas counts this one too.
	Replicas int
}

// Share is the replica's part of Discord's global limit. The shares add up to one at most.
// Those who do not lead need little, since replies to interactions are outside the limit.
func (s Standing) Share() float64 {
	const others = 0.2
	switch {
	case !s.Leads:
		return others / float64(max(s.Replicas-1, 1))
	case s.Replicas > 1:
		return 1 - others
	default:
		return 1
	}
}

// Config says what a replica does with its standing.
type Config struct {
	Store *store.Store
	Log   *slog.Logger
	// Stand is told the standing after each renewal.
	Stand func(Standing)
	// Lead does the leader's work until its context ends. That context is the one for [Check].
	Lead func(context.Context) error
}

type replica struct {
	Config

	id     string
	tenure *tenure // nil unless it leads
}

// Run takes part until ctx ends, and then makes way at once. On SQLite, where Muster is alone,
// it leads throughout and returns Lead's error. On PostgreSQL a failed Lead is begun again.
func Run(ctx context.Context, config Config) error {
	if !config.Store.Shared() {
		return config.Lead(ctx)
	}
	r := &replica{Config: config, id: ids.New()}
	changed := make(chan struct{}, 1)
	r.Store.Hear(comingsAndGoings, func(string) {
		select {
		case changed <- struct{}{}:
		default:
		}
	})
	for joining := true; ctx.Err() == nil; joining = false {
		if err := r.renew(ctx, joining); err != nil && ctx.Err() == nil {
			r.Log.WarnContext(ctx, "cannot renew the lease", "error", err)
		}
		select {
		case <-ctx.Done():
		case <-changed:
		case <-time.After(renewEvery):
		}
	}
	r.resign(context.WithoutCancel(ctx))
	return nil
}

// renew claims the leases, and begins or ends the leader's work to match.
func (r *replica) renew(ctx context.Context, joining bool) error {
	if r.tenure != nil && r.tenure.over() {
		r.stepDown(ctx)
	}
	until := time.Now().Add(trusted)
	claimCtx, cancel := context.WithDeadline(ctx, until)
	defer cancel()
	standing, err := r.claim(claimCtx)
	if err != nil {
		return err
	}
	r.Stand(standing)
	switch {
	case !standing.Leads:
		r.stepDown(ctx)
	case r.tenure == nil:
		r.Log.InfoContext(ctx, "this replica leads", "replicas", standing.Replicas)
		r.tenure = begin(ctx, until, r.Lead)
	default:
		r.tenure.extend(until)
	}
	if joining {
		return r.Store.Tell(claimCtx, comingsAndGoings, "joined")
	}
	return nil
}

// claim uses no transaction, so a replica that freezes here holds no lock.
func (r *replica) claim(ctx context.Context) (Standing, error) {
	queries := db.New(r.Store.Pool())
	if _, err := queries.Claim(ctx, r.id, r.id, term.Milliseconds()); err != nil {
		return Standing{}, err
	}
	won, err := queries.Claim(ctx, leadership, r.id, term.Milliseconds())
	if err != nil {
		return Standing{}, err
	}
	if err := queries.DeleteExpired(ctx); err != nil {
		return Standing{}, err
	}
	replicas, err := queries.CountReplicas(ctx)
	return Standing{Leads: won > 0, Replicas: int(replicas)}, err
}

func (r *replica) stepDown(ctx context.Context) {
	if r.tenure == nil {
		return
	}
	if err := r.tenure.end(); err != nil {
		r.Log.WarnContext(ctx, "the leader's work was cut short", "error", err)
	}
	r.tenure = nil
	r.Log.InfoContext(ctx, "this replica no longer leads")
}

func (r *replica) resign(ctx context.Context) {
	r.stepDown(ctx)
	ctx, cancel := context.WithTimeout(ctx, renewEvery)
	defer cancel()
	if err := errors.Join(db.New(r.Store.Pool()).Resign(ctx, r.id), r.Store.Tell(ctx, comingsAndGoings, "left")); err != nil {
		r.Log.WarnContext(ctx, "cannot give up the lease, so it is left to expire", "error", err)
	}
}
