package castlist

import (
	"context"
	"slices"

	"muster/internal/games/castlist/rules"
	"muster/internal/platform/community"
	"muster/internal/platform/refusal"
	"muster/internal/platform/store"
)

// Status is a ceremony with nothing secret in it. It is all that pages and messages get to see.
type Status struct {
	*rules.Ceremony

	// Stuck lists the role changes that Discord refuses to take back.
	Stuck []rules.RoleChange
	// Held is true while Maintenance Mode keeps a running ceremony from its next step.
	Held bool
}

func (c *ceremony) status(ctx context.Context, tx *store.Tx) (*Status, error) {
	status := &Status{Ceremony: c.Public()}
	held, err := community.Paused(ctx, tx, c.communityID, ID)
	status.Held = held && c.State.Running()
	if err != nil || c.State != rules.RollingBack {
		return status, err
	}
	changes, err := c.roleChanges(ctx, tx, changeStuck)
	if err != nil || len(changes) == 0 {
		return status, err
	}
	for _, change := range changes {
		status.Stuck = append(status.Stuck, change.RoleChange)
	}
	// A host may have placed somebody in a tribe that was added after the swap, and the list must name it too.
	list, err := loadCastlist(ctx, tx, c.communityID, DefaultID)
	added := slices.DeleteFunc(list.tribes, func(t rules.Tribe) bool { return c.Tribe(t.RoleID).RoleID != "" })
	status.NewTribes = slices.Concat(c.NewTribes, added)
	return status, err
}

func loadStatus(ctx context.Context, tx *store.Tx, id string) (*Status, error) {
	c, err := loadCeremony(ctx, tx, tx.CommunityID, id)
	if err != nil {
		return nil, err
	}
	return c.status(ctx, tx)
}

// Verify returns a complete ceremony with its secret, for anybody who can see its channel to check the draw.
func (s *Service) Verify(ctx context.Context, actor community.Actor, id string) (status *Status, err error) {
	err = s.guard.View(ctx, actor, Read, func(a *community.Attempt) (err error) {
		if status, err = loadStatus(ctx, a.Tx, id); err != nil {
			return err
		}
		if err := a.Authorize(community.Subject{ID: id, ChannelID: status.Plan.ChannelID}); err != nil {
			return err
		}
		if status.State != rules.Complete || !status.Shape().Drawn {
			return refusal.New(refusal.Invalid, "castlist.verify.nothing")
		}
		if status.HasErased() {
			return errErasedDraw
		}
		return nil
	})
	return status, err
}
