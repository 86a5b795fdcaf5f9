package community

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"muster/internal/platform/clock"
	"muster/internal/platform/community/db"
	"muster/internal/platform/ids"
	"muster/internal/platform/store"
)

// AuditPage is how many entries [Service.Audit] returns.
const AuditPage = 200

// ReadAudit is the action of reading the audit trail.
var ReadAudit = Action{Name: "audit_read", Rank: R5}

// AuditEntry records a privileged action or a denial.
type AuditEntry struct {
	At             time.Time
	UserID         string
	Module, Action string
	SubjectID      string
	Allowed        bool
	Detail         map[string]string
}

// Audit returns the community's latest entries, newest first.
func (s *Service) Audit(ctx context.Context, actor Actor) ([]AuditEntry, error) {
	var rows []db.Audit
	err := s.View(ctx, actor, ReadAudit, func(a *Attempt) (err error) {
		if err := a.Authorize(Subject{}); err != nil {
			return err
		}
		rows, err = db.New(a).ListAudit(ctx, a.CommunityID, AuditPage)
		return err
	})
	if err != nil {
		return nil, err
	}
	entries := make([]AuditEntry, len(rows))
	for i, row := range rows {
		entries[i] = AuditEntry{
			At: clock.FromMillis(row.CreatedAt), UserID: row.UserID, Module: row.Module, Action: row.Action,
			SubjectID: row.SubjectID, Allowed: row.Allowed,
		}
		if err := json.Unmarshal([]byte(row.Detail), &entries[i].Detail); err != nil {
			return nil, fmt.Errorf("read audit entry %s: %w", row.ID, err)
		}
	}
	return entries, nil
}

func (a *Attempt) audit(ctx context.Context, tx *store.Tx, allowed bool) error {
	detail, err := json.Marshal(a.detail)
	if err != nil {
		return err
	}
	return db.New(tx).AddAudit(ctx, db.AddAuditParams{
		ID: ids.New(), CommunityID: tx.CommunityID, CreatedAt: tx.Now.UnixMilli(), UserID: a.Actor.ID,
		Module: a.action.module(), Action: a.action.Name, SubjectID: a.subject.ID, Allowed: allowed, Detail: string(detail),
	})
}
