package frontiers

import (
	"context"
	"time"

	"muster/internal/games/frontiers/db"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/clock"
	"muster/internal/platform/players"
	"muster/internal/platform/store"
)

type accountData struct {
	ReminderLevel rules.Level  `json:"reminderLevel,omitempty"`
	Castles       []castleData `json:"castles"`
}

type castleData struct {
	Name          string         `json:"name"`
	FormerNames   []string       `json:"formerNames,omitempty"`
	GameID        string         `json:"gameId,omitempty"`
	Power         *int64         `json:"power,omitempty"`
	Rank          string         `json:"rank,omitempty"`
	TimeZone      string         `json:"timeZone,omitempty"`
	QuietFrom     string         `json:"quietFrom,omitempty"`
	QuietUntil    string         `json:"quietUntil,omitempty"`
	PreferredSlot rules.Slot     `json:"preferredSlot,omitempty"`
	Phases        []phaseData    `json:"phases,omitempty"`
	Reminders     []reminderData `json:"reminders,omitempty"`
}

type phaseData struct {
	Tournament  string    `json:"tournament"`
	Round       int64     `json:"round"`
	Kind        string    `json:"kind"`
	Start       time.Time `json:"start"`
	Answer      string    `json:"answer,omitempty"`
	Tower       string    `json:"tower,omitempty"`
	ConfirmedAt time.Time `json:"confirmedAt,omitzero"`
	Slot        string    `json:"slot,omitempty"`
	AttackedAt  time.Time `json:"attackedAt,omitzero"`
	Mark        string    `json:"mark,omitempty"`
}

type reminderData struct {
	Topic  string    `json:"topic"`
	DueAt  time.Time `json:"dueAt"`
	State  string    `json:"state"`
	Route  string    `json:"route,omitempty"`
	Reason string    `json:"reason,omitempty"`
}

// Export returns the account's castles, each with its part in every phase and its reminders.
func (Privacy) Export(ctx context.Context, tx *store.Tx, userID string) (any, error) {
	subscribers, err := loadSubscribers(ctx, tx)
	if err != nil {
		return nil, err
	}
	roster, err := players.Load(ctx, tx)
	if err != nil {
		return nil, err
	}
	owned := roster.Where(func(p players.Player) bool { return p.UserID == userID })
	data := accountData{ReminderLevel: subscribers[userID].level, Castles: make([]castleData, len(owned))}
	for i, player := range owned {
		if data.Castles[i], err = exportCastle(ctx, tx, player); err != nil {
			return nil, err
		}
	}
	return data, nil
}

func exportCastle(ctx context.Context, tx *store.Tx, p players.Player) (castle castleData, err error) {
	castle = castleData{Name: p.Name, FormerNames: p.FormerNames, GameID: p.GameID, Power: p.Power, Rank: p.RankLabel, TimeZone: p.ZoneName()}
	castle.QuietFrom, castle.QuietUntil = p.QuietTimes()
	if castle.PreferredSlot, err = preferredSlotOf(ctx, tx, p.ID); err != nil {
		return castle, err
	}
	phases, err := db.New(tx).ListPlayerRounds(ctx, p.ID, tx.CommunityID)
	if err != nil {
		return castle, err
	}
	for _, row := range phases {
		castle.Phases = append(castle.Phases, phaseData{
			Tournament: row.Tournament, Round: row.Round, Kind: row.Kind, Start: clock.FromMillis(row.StartsAt),
			Answer: row.Answer, Tower: row.Tower, ConfirmedAt: clock.FromMillis(row.ConfirmedAt),
			Slot: row.Slot, AttackedAt: clock.FromMillis(row.AttackedAt), Mark: row.Mark,
		})
	}
	reminders, err := db.New(tx).ListPlayerDeliveries(ctx, tx.CommunityID, p.ID)
	for _, row := range reminders {
		castle.Reminders = append(castle.Reminders, reminderData{row.Topic, clock.FromMillis(row.DueAt), row.State, row.Route, row.Reason})
	}
	return castle, err
}
