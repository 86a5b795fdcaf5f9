package router

import (
	"context"
	"reflect"
	"time"
)

// followFor ends a little before Discord's token does.
const followFor = 14 * time.Minute

// follower keeps one reply current.
type follower struct {
	stop context.CancelFunc
	done chan struct{}
}

func (x *exchange) actorKey() string { return x.in.Actor.Community.ID + " " + x.in.Actor.ID }

// unfollow stops redrawing the actor's reply, and waits so that no late edit covers their next screen.
func (r *Router) unfollow(x *exchange) {
	r.followMu.Lock()
	f := r.followed[x.actorKey()]
	r.followMu.Unlock()
	if f != nil {
		f.stop()
		<-f.done
	}
}

func (r *Router) follow(ctx context.Context, x *exchange, response Response) {
	r.followMu.Lock()
	defer r.followMu.Unlock()
	if r.followed == nil {
		return // closed
	}
	key := x.actorKey()
	if earlier := r.followed[key]; earlier != nil {
		earlier.stop()
	}
	ctx, stop := context.WithTimeout(context.WithoutCancel(ctx), followFor)
	f := &follower{stop: stop, done: make(chan struct{})}
	r.followed[key] = f
	r.inHand.add(1)
	r.followers.Go(func() {
		defer close(f.done)
		r.keepCurrent(ctx, x, response)
		stop()
		r.followMu.Lock()
		defer r.followMu.Unlock()
		if r.followed[key] == f {
			delete(r.followed, key)
		}
	})
}

// keepCurrent redraws once at the start, since the state may have moved on while the reply was on its way.
// A redraw counts as an interaction in hand; the caller has counted the first.
func (r *Router) keepCurrent(ctx context.Context, x *exchange, response Response) {
	changes, unsubscribe := r.config.Live.Subscribe(response.topics...)
	defer unsubscribe()
	expires := r.config.Clock.Now().Add(followFor)
	for {
		next, err := r.run(ctx, x, response.redraw)
		if next = x.adapt(next); err == nil && !reflect.DeepEqual(next.message, response.message) {
			response.message = next.message
			err = x.edit(context.WithoutCancel(ctx), next.message)
		}
		r.inHand.add(-1)
		if err != nil {
			return // it was dismissed, or its reader may no longer see it
		}
		select {
		case <-ctx.Done():
			return
		case <-changes:
		}
		if r.config.Clock.Now().After(expires) {
			return
		}
		r.inHand.add(1)
	}
}
