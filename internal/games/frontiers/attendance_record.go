package frontiers

import (
	"cmp"
	"context"

	"muster/internal/games/frontiers/db"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/store"
)

// loadRecords returns each player's marks over every Attack that is kept, by player id.
func loadRecords(ctx context.Context, tx *store.Tx) (map[string]rules.Record, error) {
	rows, err := db.New(tx).CountMarks(ctx, tx.CommunityID)
	records := map[string]rules.Record{}
	for _, row := range rows {
		record := records[row.PlayerID]
		// A row without a mark is there because the player attacked or checked in.
		record.Add(cmp.Or(rules.Mark(row.Mark), rules.Present), int(row.Times))
		records[row.PlayerID] = record
	}
	return records, err
}

// Marked returns those whose attendance is this mark.
func (e Entries) Marked(mark rules.Mark) Entries {
	return e.Where(func(entry *Entry) bool { return entry.Attendance() == mark })
}

// Record counts the entries' attendance.
func (e Entries) Record() (record rules.Record) {
	for _, entry := range e {
		record.Add(entry.Attendance(), 1)
	}
	return record
}
