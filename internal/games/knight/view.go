package knight

import (
	"context"
	"time"

	"muster/internal/games/knight/db"
	"muster/internal/games/knight/rules"
	"muster/internal/platform/clock"
	"muster/internal/platform/community"
	"muster/internal/platform/i18n"
)

// Heading is what names a table.
type Heading struct {
	ID        string
	Number    int64
	ChannelID string
}

// Title is the table's name: "Table 3".
func (h Heading) Title() i18n.Text { return i18n.M("knight.table.title", "Number", h.Number) }

// Table is one viewer's view of a table. It holds nothing that is face down.
type Table struct {
	Heading
	rules.State

	Version int64
	// Seats lists the players in the order of their turns.
	Seats []Seat
	// MayPlay holds when the hero in play is the viewer's.
	MayPlay, MayJoin, MaySkip bool
}

// Seat is a hero and who plays it.
type Seat struct {
	Hero rules.Hero
	// Name is empty for the local owner, and for someone who has left the server.
	Name string
	// Mine holds for the viewer's own heroes.
	Mine bool

	userID string
}

// Status says which round it is, and whether it is day or night.
func (t Table) Status() i18n.Text {
	if t.Time == rules.Night {
		return i18n.M("knight.table.night", "Round", t.Round)
	}
	return i18n.M("knight.table.day", "Round", t.Round)
}

func (t *stored) public() Table {
	table := Table{Heading: Heading{t.ID, t.Number, t.ChannelID}, State: t.game.State(), Version: int64(len(t.actions))}
	for _, figure := range table.Figures {
		table.Seats = append(table.Seats, Seat{Hero: figure.Hero, userID: t.players[figure.Hero]})
	}
	return table
}

// Table returns a table as the actor sees it.
func (s *Service) Table(ctx context.Context, actor community.Actor, id string) (Table, error) {
	var t *stored
	err := s.platform.Communities.View(ctx, actor, watchTable, func(a *community.Attempt) (err error) {
		t, err = loadFor(ctx, a, id)
		return err
	})
	if err != nil {
		return Table{}, err
	}
	table := t.public()
	for i, seat := range table.Seats {
		table.Seats[i].Mine = seat.userID == actor.ID
	}
	table.MayPlay = t.players[table.Turn.Hero] == actor.ID
	table.MayJoin = len(table.FreeHeroes()) > 0 && (actor.ID == t.HostID || !t.seated(actor.ID))
	table.MaySkip = !table.MayPlay && actor.May(skipTurn, t.subject(actor))
	return table, s.name(ctx, actor.Community.ID, table.Seats)
}

// name fills in the players' names. It may call Discord.
func (s *Service) name(ctx context.Context, communityID string, seats []Seat) error {
	if communityID == community.LocalID {
		return nil
	}
	for i, seat := range seats {
		member, _, err := s.platform.Directory.Member(ctx, communityID, seat.userID)
		if err != nil {
			return err
		}
		seats[i].Name = member.Name
	}
	return nil
}

// Summary is a table in a list.
type Summary struct {
	Heading

	Played time.Time
	Heroes []rules.Hero
	// Seated holds if the viewer plays at it.
	Seated bool
}

// Tables lists up to so many of the tables that the actor may see, the latest played first.
func (s *Service) Tables(ctx context.Context, actor community.Actor, limit int) ([]Summary, error) {
	var tables []Summary
	err := s.platform.Communities.View(ctx, actor, watchTable, func(a *community.Attempt) error {
		if err := a.Authorize(community.Subject{}); err != nil {
			return err
		}
		rows, err := db.New(a).ListTables(ctx, a.CommunityID)
		if err != nil {
			return err
		}
		for _, row := range rows {
			if len(tables) == limit || !actor.CanView(row.ChannelID) {
				continue
			}
			seats, err := db.New(a).ListSeats(ctx, a.CommunityID, row.ID)
			if err != nil {
				return err
			}
			table := Summary{Heading: Heading{row.ID, row.Number, row.ChannelID}, Played: clock.FromMillis(row.UpdatedAt)}
			for _, seat := range seats {
				table.Heroes = append(table.Heroes, rules.Hero(seat.Hero))
				table.Seated = table.Seated || seat.UserID == actor.ID
			}
			tables = append(tables, table)
		}
		return nil
	})
	return tables, err
}
