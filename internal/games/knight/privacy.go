package knight

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"muster/internal/games/knight/db"
	"muster/internal/games/knight/rules"
	"muster/internal/platform/store"
)

// erasedNote stands in the log for a note whose writer was erased.
const erasedNote = "…"

// Privacy is what the game holds about people: their seats, the tables that they opened, and their notes.
type Privacy struct{}

// Accounts lists the players, hosts and writers of notes.
func (Privacy) Accounts(ctx context.Context, tx *store.Tx) ([]string, error) {
	accounts, err := db.New(tx).ListAccounts(ctx, tx.CommunityID)
	return slices.DeleteFunc(accounts, func(id string) bool { return id == "" || isGuest(id) }), err
}

type heldSeat struct {
	Table int64  `json:"table"`
	Hero  string `json:"hero"`
}

type personalData struct {
	Seats  []heldSeat `json:"seats,omitempty"`
	Opened []int64    `json:"tables_opened,omitempty"`
	Notes  []string   `json:"notes,omitempty"`
}

// Export returns somebody's seats, the numbers of the tables that they opened, and their notes.
func (Privacy) Export(ctx context.Context, tx *store.Tx, userID string) (any, error) {
	var data personalData
	seats, err := db.New(tx).SeatsOf(ctx, tx.CommunityID, userID)
	if err != nil {
		return nil, err
	}
	for _, seat := range seats {
		data.Seats = append(data.Seats, heldSeat{seat.Number, seat.Hero})
	}
	if data.Opened, err = db.New(tx).TablesHostedBy(ctx, tx.CommunityID, userID); err != nil {
		return nil, err
	}
	err = eachNote(ctx, tx, userID, func(_ db.NotesByRow, note rules.Action) error {
		data.Notes = append(data.Notes, note.Text)
		return nil
	})
	return data, err
}

// Erase frees somebody's seats and blanks their notes. Their heroes' moves name nobody, and stay.
func (Privacy) Erase(ctx context.Context, tx *store.Tx, userID string) error {
	err := eachNote(ctx, tx, userID, func(row db.NotesByRow, note rules.Action) error {
		note.Text = erasedNote
		encoded, err := json.Marshal(note)
		if err != nil {
			return err
		}
		tx.Publish(TableTopic(row.TableID))
		return db.New(tx).ReplaceNote(ctx, db.ReplaceNoteParams{
			CommunityID: tx.CommunityID, TableID: row.TableID, Number: row.Number, Action: string(encoded),
		})
	})
	if err != nil {
		return err
	}
	seats, err := db.New(tx).SeatsOf(ctx, tx.CommunityID, userID)
	if err != nil {
		return err
	}
	for _, seat := range seats {
		t, err := load(ctx, tx, tx.CommunityID, seat.TableID)
		if err != nil {
			return err
		}
		if err := t.vacate(ctx, tx, rules.Hero(seat.Hero)); err != nil {
			return err
		}
		if err := t.show(ctx, tx); err != nil {
			return err
		}
	}
	return db.New(tx).ForgetHost(ctx, tx.CommunityID, userID)
}

// Left keeps a leaver's seat until they are erased, in case they come back. The host can free it sooner.
func (Privacy) Left(context.Context, *store.Tx, string) error { return nil }

// Returned has nothing to put back.
func (Privacy) Returned(context.Context, *store.Tx, string, time.Time) error { return nil }

func eachNote(ctx context.Context, tx *store.Tx, userID string, visit func(db.NotesByRow, rules.Action) error) error {
	rows, err := db.New(tx).NotesBy(ctx, tx.CommunityID, userID)
	if err != nil {
		return err
	}
	for _, row := range rows {
		var note rules.Action
		if err := json.Unmarshal([]byte(row.Action), &note); err != nil {
			return err
		}
		if err := visit(row, note); err != nil {
			return err
		}
	}
	return nil
}
