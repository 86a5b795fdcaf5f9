package access

import (
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"testing"

	"muster/internal/practice/scenario"
)

// bookkeeping is what the platform writes about anyone who turns up, allowed or not.
var bookkeeping = []string{"audit", "accounts", "stale_writes"}

// snapshot is a copy of each of Muster's tables, beside it in the same SQLite file.
// Triggers note which tables have been written to since, and for which community.
type snapshot struct {
	t  *testing.T
	db *sql.DB
}

func keep(t *testing.T, w *scenario.World, incidental []string) *snapshot {
	t.Helper()
	s := &snapshot{t: t, db: w.App.Platform.Store.Pool()}
	// Thousands of denials are audited, and none needs to reach the disk.
	s.exec("PRAGMA synchronous = OFF; CREATE TABLE IF NOT EXISTS kept_writes (name TEXT, community TEXT); DELETE FROM kept_writes")
	scoped := s.list(`SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name = 'community_id'`)
	for _, name := range s.list(`SELECT name FROM sqlite_schema WHERE type = 'table'
		AND name NOT GLOB 'kept_*' AND name NOT GLOB 'river_*' AND name NOT GLOB 'sqlite_*' AND name NOT GLOB 'goose_*'`) {
		if slices.Contains(bookkeeping, name) || slices.Contains(incidental, name) {
			continue
		}
		s.exec(fmt.Sprintf(`CREATE TABLE IF NOT EXISTS kept_%[1]s AS SELECT * FROM %[1]s;
			DELETE FROM kept_%[1]s; INSERT INTO kept_%[1]s SELECT * FROM %[1]s`, name))
		for event, row := range map[string]string{"INSERT": "NEW", "UPDATE": "OLD", "DELETE": "OLD"} {
			community := "''"
			if slices.Contains(scoped, name) {
				community = row + ".community_id"
			}
			s.exec(fmt.Sprintf(`CREATE TRIGGER IF NOT EXISTS kept_%[1]s_%[2]s AFTER %[2]s ON %[1]s
				BEGIN INSERT INTO kept_writes VALUES ('%[1]s', %[3]s); END`, name, event, community))
		}
	}
	return s
}

// changed lists the tables that have been written to for a community, or for any if the id is empty.
func (s *snapshot) changed(communityID string) []string {
	return s.list("SELECT DISTINCT name FROM kept_writes WHERE $1 IN ('', community) ORDER BY name", communityID)
}

func (s *snapshot) restore() {
	var copying []string
	for _, name := range s.changed("") {
		copying = append(copying, fmt.Sprintf("DELETE FROM %[1]s; INSERT INTO %[1]s SELECT * FROM kept_%[1]s;", name))
	}
	if len(copying) > 0 {
		s.exec("PRAGMA foreign_keys = OFF; BEGIN;" + strings.Join(copying, "") + "DELETE FROM kept_writes; COMMIT; PRAGMA foreign_keys = ON")
	}
}

func (s *snapshot) exec(statements string) {
	_, err := s.db.ExecContext(s.t.Context(), statements)
	must(s.t, err)
}

func (s *snapshot) list(query string, args ...any) []string {
	rows, err := s.db.QueryContext(s.t.Context(), query, args...)
	must(s.t, err)
	defer rows.Close()
	var names []string
	for rows.Next() {
		var name string
		must(s.t, rows.Scan(&name))
		names = append(names, name)
	}
	must(s.t, rows.Err())
	return names
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
