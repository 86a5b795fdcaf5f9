package community

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"muster/internal/platform/i18n"
	"muster/internal/platform/metrics"
	"muster/internal/platform/refusal"
)

// ConflictsMetric counts the writes that were refused because somebody else got there first.
var ConflictsMetric = metrics.Counter{Name: "am_conflicts_total", Help: "Writes refused as stale.", Label: "module"}

// Edit is the latest change to a row.
type Edit struct {
	// Version is the row's version now.
	Version int64
	// By is the account that made the change. It is empty for Muster itself, or when it is not known.
	By string
	// What is a whole sentence on how the row stands now: "Ada is in tower B."
	What i18n.Text
}

// CheckEdit refuses a change that was made against an older version of a row, and says who changed what.
// Discord and the web then offer Refresh & Reapply, which runs the use case again, rules and all:
// that run passes here unless the row has changed once more.
func (a *Attempt) CheckEdit(seen int64, latest Edit) error {
	if seen == latest.Version {
		return nil
	}
	receipt := latest.receipt()
	if slices.Contains(a.Actor.Receipts, receipt) {
		a.Note("reapplied", "true")
		return nil
	}
	a.overtakenBy = latest.By
	return &refusal.Error{
		Code:     refusal.Conflict,
		Reason:   i18n.M("community.stale.someone", "What", latest.What),
		Receipts: append(slices.Clone(a.Actor.Receipts), receipt),
	}
}

// CheckVersion is [Attempt.CheckEdit] for a choice that cannot be reapplied, because it only holds
// for exactly what was shown: a move on a board, or the confirmation of a preview.
func CheckVersion(seen, current int64) error {
	if seen != current {
		return refusal.New(refusal.Conflict, "community.conflict")
	}
	return nil
}

// receipt stands for having been told of this edit. It is no secret: nor is the version that it replaces.
func (e Edit) receipt() string {
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, e.Version, e.By, e.What)))
}

// nameEditor puts into a stale write's refusal who got there first, if the directory knows them.
func (s *Service) nameEditor(ctx context.Context, a *Attempt, refused *refusal.Error) {
	if a.overtakenBy == a.Actor.ID {
		refused.Reason.Key = "community.stale.you"
	} else if name := s.nameOf(ctx, a.Actor.Community, a.overtakenBy); name != "" {
		refused.Reason = i18n.Text{Key: "community.stale.named", Args: append(refused.Reason.Args, "Name", name)}
	}
}
