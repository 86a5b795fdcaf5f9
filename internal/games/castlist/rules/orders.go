package rules

import (
	"fmt"
	"time"
)

// Orders are what a host has asked of a running ceremony. They can be given at any moment, and take effect once
// Discord has answered the request that is in flight.
type Orders struct {
	// Paused stops the ceremony each time it comes to Waiting.
	Paused bool
	// Cancelling rolls it back.
	Cancelling bool
}

// Chosen reports whether a host asked for the rollback.
func (f Failure) Chosen() bool { return f == Cancelled || f == Undone }

// CanCancel reports whether the ceremony is still heading for its end.
func (c *Ceremony) CanCancel() bool {
	return c.State.Running() && c.State != RollingBack && !c.Cancelling
}

// paced reports whether the ceremony is in a pause between reveals, or has one to come.
func (c *Ceremony) paced() bool { return c.CanCancel() && c.State != Closing && c.Shape().Drawn }

// CanPause reports whether there are reveals to hold up.
func (c *Ceremony) CanPause() bool { return c.paced() && !c.Paused }

// CanResume reports whether a host has paused the reveals.
func (c *Ceremony) CanResume() bool { return c.paced() && c.Paused }

// CanRevealNow reports whether there is a pause to cut short.
func (c *Ceremony) CanRevealNow() bool { return c.paced() && c.State == Waiting }

// CanRetry reports whether the same draw can be run again. It cannot if it names a role that is gone, or if its
// secret is out.
func (c *Ceremony) CanRetry() bool {
	return c.State == RolledBack && c.Failure != RoleDeleted && c.Failure != Undone
}

// Resume lets the reveals go on, after a whole pause in which the players can come back.
func (c *Ceremony) Resume(now time.Time) {
	c.Paused, c.DueAt = false, now.Add(c.Pace)
}

// Undo starts the rollback of a complete ceremony, which no failure can.
func (c *Ceremony) Undo() error {
	if c.State != Complete {
		return fmt.Errorf("ceremony %s cannot be undone while %s", c.ID, c.State)
	}
	c.State, c.Failure, c.Orders = RollingBack, Undone, Orders{}
	return nil
}
