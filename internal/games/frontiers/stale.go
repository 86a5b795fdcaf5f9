package frontiers

import (
	"context"

	"muster/internal/games/frontiers/db"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/community"
	"muster/internal/platform/i18n"
	"muster/internal/platform/store"
)

// checkSeen refuses a change to a row that someone else has changed since the actor looked at it.
func (c change) checkSeen(ctx context.Context, a *community.Attempt, round Round, entry *Entry, seen *int64) (err error) {
	if seen == nil || c.version == nil || *seen == c.version(entry.Versions) {
		return nil
	}
	queries, player := db.New(a), entry.Player
	latest := community.Edit{Version: c.version(entry.Versions)}
	switch {
	case c.phase == rules.Defence:
		latest.What = placeNow(entry)
		latest.By, err = queries.GetAssignmentEditor(ctx, a.CommunityID, round.Defence.ID, player.ID)
	case c.action.Name == pickSlot.Name:
		latest.What = slotNow(entry)
		latest.By, err = queries.GetSlotChoiceEditor(ctx, a.CommunityID, round.Attack.ID, player.ID)
	default:
		latest.What = i18n.M("frontiers.stale.attendance", "Name", player.Name, "Mark", entry.Attendance().Label())
		latest.By, err = queries.GetAttendanceEditor(ctx, a.CommunityID, round.Attack.ID, player.ID)
	}
	if err != nil && !store.Missing(err) {
		return err
	}
	return a.CheckEdit(*seen, latest)
}

func placeNow(entry *Entry) i18n.Text {
	switch {
	case entry.Confirmed():
		return i18n.M("frontiers.stale.confirmed", "Name", entry.Player.Name, "Tower", entry.Tower)
	case entry.Assigned():
		return i18n.M("frontiers.stale.assigned", "Name", entry.Player.Name, "Tower", entry.Tower)
	default:
		return i18n.M("frontiers.stale.benched", "Name", entry.Player.Name)
	}
}

func slotNow(entry *Entry) i18n.Text {
	if entry.Slot == "" {
		return i18n.M("frontiers.stale.no_slot", "Name", entry.Player.Name)
	}
	return i18n.M("frontiers.stale.slot", "Name", entry.Player.Name, "Slot", entry.Slot)
}
