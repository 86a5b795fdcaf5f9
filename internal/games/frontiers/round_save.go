package frontiers

import (
	"context"

	"muster/internal/games/frontiers/db"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/clock"
	"muster/internal/platform/store"
)

// save gives an entry the part that the rules returned. It writes only the rows that differ,
// so changes to a player's tower, slot and attendance never conflict with each other.
// by is the account that made the change, or empty for Muster itself.
func (r Round) save(ctx context.Context, tx *store.Tx, entry *Entry, part rules.Part, by string) error {
	queries, old := db.New(tx), entry.Part
	entry.Part = part
	countChange(tx, old, part)
	if part.Tower != old.Tower || part.Pinned != old.Pinned || !part.ConfirmedAt.Equal(old.ConfirmedAt) {
		entry.Versions.Assignment++
		err := queries.SaveAssignment(ctx, db.SaveAssignmentParams{
			CommunityID: tx.CommunityID, PhaseID: r.Defence.ID, PlayerID: entry.Player.ID, Tower: string(part.Tower),
			AssignedAt: clock.Millis(part.AssignedAt), AnnounceAt: clock.Millis(part.AnnounceAt),
			ConfirmedAt: clock.Millis(part.ConfirmedAt), Pinned: part.Pinned, Version: entry.Versions.Assignment, UpdatedBy: by,
		})
		if err != nil {
			return err
		}
	}
	if part.Slot != old.Slot {
		entry.Versions.Slot++
		err := queries.SaveSlotChoice(ctx, db.SaveSlotChoiceParams{
			CommunityID: tx.CommunityID, PhaseID: r.Attack.ID, PlayerID: entry.Player.ID, Slot: string(part.Slot),
			ChosenAt: clock.Millis(part.SlotChosenAt), Version: entry.Versions.Slot, UpdatedBy: by,
		})
		if err != nil {
			return err
		}
	}
	if part.AttackedAt.Equal(old.AttackedAt) && part.CheckedInAt.Equal(old.CheckedInAt) && part.Mark == old.Mark {
		return nil
	}
	entry.Versions.Attendance++
	return queries.SaveAttendance(ctx, db.SaveAttendanceParams{
		CommunityID: tx.CommunityID, PhaseID: r.Attack.ID, PlayerID: entry.Player.ID,
		Mark: string(part.Mark), MarkedAt: clock.Millis(part.MarkedAt), CheckedInAt: clock.Millis(part.CheckedInAt),
		AttackedAt: clock.Millis(part.AttackedAt), Version: entry.Versions.Attendance, UpdatedBy: by,
	})
}
