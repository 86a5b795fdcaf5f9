package castlist

import (
	"context"

	"muster/internal/games/castlist/db"
	"muster/internal/games/castlist/rules"
	"muster/internal/platform/community"
	"muster/internal/platform/refusal"
	"muster/internal/platform/store"
)

var (
	pauseSwap  = community.Action{Game: ID, Name: "swap_pause", Hosts: true}
	resumeSwap = community.Action{Game: ID, Name: "swap_resume", Hosts: true}
	revealNow  = community.Action{Game: ID, Name: "swap_reveal_now", Hosts: true}
	cancelSwap = community.Action{Game: ID, Name: "swap_cancel", Hosts: true}
)

var errNoReveals = refusal.New(refusal.Conflict, "castlist.control.over")

// Pause holds up a ceremony's reveals until [Service.Resume]. One that is on its way is still posted and granted.
// The channel is told. Pausing again does nothing.
func (s *Service) Pause(ctx context.Context, actor community.Actor, id string) error {
	return s.control(ctx, actor, pauseSwap, id, func(tx *store.Tx, c *ceremony) error {
		switch {
		case c.CanResume():
			return nil
		case !c.CanPause():
			return errNoReveals
		}
		c.Paused = true
		if err := c.post(ctx, tx, PausedPost); err != nil {
			return err
		}
		return c.saveOrders(ctx, tx)
	})
}

// Resume lets a paused ceremony go on. Resuming again does nothing.
func (s *Service) Resume(ctx context.Context, actor community.Actor, id string) error {
	return s.control(ctx, actor, resumeSwap, id, func(tx *store.Tx, c *ceremony) error {
		switch {
		case c.CanPause():
			return nil
		case !c.CanResume():
			return errNoReveals
		}
		c.Resume(tx.Now)
		return c.saveOrders(ctx, tx)
	})
}

// RevealNow cuts the present pause short; after the last reveal, that ends the ceremony. A paused ceremony stays
// paused. seen is how many reveals the host had seen, so that a double tap or a second host never reveals two.
func (s *Service) RevealNow(ctx context.Context, actor community.Actor, id string, seen int) error {
	return s.control(ctx, actor, revealNow, id, func(tx *store.Tx, c *ceremony) error {
		switch done, _ := c.Reveals(); {
		case !c.CanPause() && !c.CanResume():
			return errNoReveals
		case !c.CanRevealNow() || done != seen:
			return refusal.New(refusal.Conflict, "castlist.control.just_revealed")
		}
		if err := actor.Community.CheckPublishing(); err != nil {
			return err
		}
		c.DueAt = tx.Now
		if err := c.save(ctx, tx); err != nil {
			return err
		}
		return stepJob.Now(ctx, tx, step{CeremonyID: c.ID, Version: c.version})
	})
}

// Cancel stops a ceremony and takes back its role changes. Cancelling again does nothing.
func (s *Service) Cancel(ctx context.Context, actor community.Actor, id string) error {
	return s.control(ctx, actor, cancelSwap, id, func(tx *store.Tx, c *ceremony) error {
		switch {
		case c.State == rules.Complete:
			return refusal.New(refusal.Conflict, "castlist.cancel.too_late")
		case !c.CanCancel():
			return nil
		}
		c.Cancelling = true
		return c.saveOrders(ctx, tx)
	})
}

func (s *Service) control(ctx context.Context, actor community.Actor, action community.Action, id string, fn func(*store.Tx, *ceremony) error) error {
	return s.do(ctx, actor, action, id, func(a *community.Attempt) error {
		c, err := loadCeremony(ctx, a.Tx, a.CommunityID, id)
		if err != nil {
			return err
		}
		if c.State.Running() && !mayFollow(actor, c.Plan.ChannelID) {
			return a.Authorize(community.Subject{ID: id, ChannelID: c.Plan.ChannelID})
		}
		return fn(a.Tx, c)
	})
}

// saveOrders puts a host's orders into effect at once during a pause. At any other time Discord may have a request
// in flight, which a rollback could overtake. Then the orders are only noted, under the same version, and whatever
// waits for the answer finds them.
func (c *ceremony) saveOrders(ctx context.Context, tx *store.Tx) error {
	if c.State == rules.Waiting {
		return c.commit(ctx, tx)
	}
	tx.Publish(Topic(c.communityID))
	return db.New(tx).SetCeremonyOrders(ctx, db.SetCeremonyOrdersParams{
		CommunityID: c.communityID, ID: c.ID, Paused: c.Paused, Cancelling: c.Cancelling,
	})
}
