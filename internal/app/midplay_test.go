package app_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"muster/internal/platform/store"
	"muster/internal/practice"
	"muster/internal/practice/scenario"
)

// club is a server that plays all three games.
type club struct {
	*scenario.World

	t       *testing.T
	players []*scenario.Person
	old     practice.Role
	tribes  []practice.Role
}

// gather sets up Discord alone. In a world that has not started, it gives the same ids each time.
func gather(t *testing.T, w *scenario.World) *club {
	t.Helper()
	c := &club{World: w, t: t, old: w.AddRole("Coral"), tribes: []practice.Role{w.AddRole("Osprey"), w.AddRole("Kestrel")}}
	for _, name := range []string{"Ada", "Bo", "Cleo", "Dev"} {
		c.players = append(c.players, w.AddMember(name, c.old))
	}
	return c
}

// playHalfway leaves a Defence with its reminders to come, a swap with one player revealed, and a table in its second turn.
func (c *club) playHalfway() {
	c.t.Helper()
	host, bo := c.Host, c.players[1]
	host.Press(host.Command("wof create", scenario.Values{"name": "Winter Crown", "start": "2027-01-01 00:00"}), "Publish")
	for _, player := range c.players {
		player.Press(player.Sees(), "Going")
		host.Command("wof assign", scenario.Values{"tower": "A", "user": player})
	}
	c.players[3].AllowDMs(false)

	host.Command("knight new", scenario.Values{"map": "walls"})
	bo.Press(bo.Sees(), "Join")
	host.Press(host.Command("knight play"), "End turn")

	host.Command("tribe add", scenario.Values{"role": c.old})
	hub := host.Choose(host.Press(host.Command("menu"), "Castlists"), "Default")
	host.Press(host.Submit(host.Press(hub, "Swap/Merge"), scenario.Values{"new_tribe_roles": c.tribes, "archive_name": "First tribes"}), "Start")
	for !slices.ContainsFunc(c.players, c.hasNewTribe) {
		c.Advance(5 * time.Second)
	}
}

func (c *club) hasNewTribe(p *scenario.Person) bool {
	return p.HasRole(c.tribes[0].ID) != p.HasRole(c.tribes[1].ID)
}

// playOn goes from halfway to the Defence's last minutes, and checks each game.
func (c *club) playOn() {
	c.t.Helper()
	c.AdvanceTo(time.Date(2027, time.January, 1, 23, 55, 0, 0, time.UTC))
	for _, player := range c.players {
		if calls := c.Sent().To(player).Saying("Last call"); len(calls) != 1 || !c.hasNewTribe(player) {
			c.t.Errorf("%s has the roles %v, and these last calls:\n%s", player.Name, player.Roles(), calls)
		}
	}
	if ends := c.Sent().Saying("Swap complete"); len(ends) != 1 {
		c.t.Errorf("the swap ended %d times", len(ends))
	}
	c.Host.Command("castlist", scenario.Values{"name": "First tribes"}).Says("Coral", "Ada", "Dev")
	c.Host.Command("knight board")
	c.Host.Sees().Newest("Table 1").Says("**Arythea** · Bo · 👑 to play")
}

// rows returns every row of Muster's own tables as text, by table.
func (c *club) rows() map[string][]string {
	c.t.Helper()
	s, ctx, all := c.App.Platform.Store, c.t.Context(), map[string][]string{}
	must(c.t, s.Read(ctx, func(tx *store.Tx) error {
		tables, err := s.Tables(ctx, tx)
		for _, table := range tables {
			// River keeps a finished job for a minute.
			if !strings.HasPrefix(table, "river_") && !strings.HasPrefix(table, "goose_") && !strings.HasPrefix(table, "sqlite_") {
				all[table] = readTable(c.t, tx, table)
			}
		}
		return err
	}))
	return all
}

func readTable(t *testing.T, tx *store.Tx, table string) (lines []string) {
	t.Helper()
	rows, err := tx.QueryContext(t.Context(), "SELECT * FROM "+table)
	must(t, err)
	defer rows.Close()
	columns, err := rows.Columns()
	must(t, err)
	cells, places := make([]any, len(columns)), make([]any, len(columns))
	for i := range cells {
		places[i] = &cells[i]
	}
	for rows.Next() {
		must(t, rows.Scan(places...))
		for i, cell := range cells {
			switch cell := cell.(type) {
			case []byte:
				cells[i] = string(cell)
			case bool:
				cells[i] = map[bool]int{true: 1}[cell] // as SQLite has it
			}
		}
		lines = append(lines, fmt.Sprintln(cells...))
	}
	must(t, rows.Err())
	slices.Sort(lines)
	return lines
}

// wantNoTrace searches every column of every table.
func (c *club) wantNoTrace(of ...any) {
	c.t.Helper()
	for table, rows := range c.rows() {
		for _, row := range rows {
			for _, trace := range of {
				if strings.Contains(row, fmt.Sprint(trace)) {
					c.t.Errorf("%s still has %v: %s", table, trace, row)
				}
			}
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
