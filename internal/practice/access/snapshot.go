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
var bookkeeping = []string{"audit", "accounts", "sessions"}

// snapshot is a copy of each of Muster's tables, beside it in the same SQLite file.
type snapshot struct {
	t  *testing.T
	db *sql.DB
	// comparison lists the tables that differ from their copies; restoration undoes the difference.
	comparison, restoration string
}

func keep(t *testing.T, w *scenario.World, incidental []string) *snapshot {
	t.Helper()
	s := &snapshot{t: t, db: w.App.Platform.Store.Pool()}
	var copies, comparisons, deletions, insertions []string
	scoped := s.list(`SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name = 'community_id'`)
	for _, name := range s.list(`SELECT name FROM sqlite_schema WHERE type = 'table'
		AND name NOT GLOB 'kept_*' AND name NOT GLOB 'river_*' AND name NOT GLOB 'sqlite_*' AND name NOT GLOB 'goose_*'`) {
		copies = append(copies, fmt.Sprintf("DROP TABLE IF EXISTS kept_%[1]s; CREATE TABLE kept_%[1]s AS SELECT * FROM %[1]s", name))
		deletions = append(deletions, "DELETE FROM "+name)
		insertions = append(insertions, fmt.Sprintf("INSERT INTO %[1]s SELECT * FROM kept_%[1]s", name))
		if slices.Contains(bookkeeping, name) || slices.Contains(incidental, name) {
			continue
		}
		rows := "WHERE $1 = ''"
		if slices.Contains(scoped, name) {
			rows = "WHERE $1 IN ('', community_id)"
		}
		comparisons = append(comparisons, fmt.Sprintf(`SELECT '%[1]s'
			WHERE EXISTS (SELECT * FROM %[1]s %[2]s EXCEPT SELECT * FROM kept_%[1]s)
			OR EXISTS (SELECT * FROM kept_%[1]s %[2]s EXCEPT SELECT * FROM %[1]s)`, name, rows))
	}
	s.comparison = strings.Join(comparisons, " UNION ALL ")
	s.restoration = strings.Join(slices.Concat([]string{"BEGIN", "PRAGMA defer_foreign_keys = ON"}, deletions, insertions, []string{"COMMIT"}), ";")
	// Thousands of denials are audited, and none needs to reach the disk.
	s.exec("PRAGMA synchronous = OFF;" + strings.Join(copies, ";"))
	return s
}

// changed lists the tables that have changed for a community, or for any if the id is empty.
func (s *snapshot) changed(communityID string) []string { return s.list(s.comparison, communityID) }

func (s *snapshot) restore() {
	if len(s.changed("")) > 0 {
		s.exec(s.restoration)
	}
}

func (s *snapshot) exec(statements string) {
	_, err := s.db.ExecContext(s.t.Context(), statements)
	must(s.t, err)
}

func (s *snapshot) list(query string, args ...any) []string {
	statement, err := s.db.PrepareContext(s.t.Context(), query)
	must(s.t, err)
	defer statement.Close()
	rows, err := statement.QueryContext(s.t.Context(), args...)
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
