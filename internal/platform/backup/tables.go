package backup

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"muster/internal/platform/store"
)

// leftOut is what belongs to the processes that serve a database, and sign-in links, which a restore would unspend.
var leftOut = []string{"leases", "interactions", "stale_writes", "signin_links"}

type table struct {
	name           string
	columns, types []string
}

// readSchema lists the tables of a backup that hold Muster's data, each after those that it refers to.
func readSchema(ctx context.Context, file *store.Tx) ([]table, error) {
	names, err := file.Strings(ctx, `
		WITH RECURSIVE lineage (name, depth) AS (
			SELECT name, 0 FROM sqlite_schema
			WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name NOT GLOB 'goose_*' AND name NOT GLOB 'river_*'
			UNION
			SELECT child.name, depth + 1 FROM lineage, sqlite_schema child, pragma_foreign_key_list(child.name) reference
			WHERE reference."table" = lineage.name AND child.name <> lineage.name AND depth < 20
		)
		SELECT name FROM lineage GROUP BY name ORDER BY max(depth), name`)
	if err != nil {
		return nil, err
	}
	var tables []table
	for _, name := range names {
		if slices.Contains(leftOut, name) {
			continue
		}
		t := table{name: name}
		if t.columns, err = file.Strings(ctx, "SELECT name FROM pragma_table_info($1) ORDER BY cid", name); err != nil {
			return nil, err
		}
		if t.types, err = file.Strings(ctx, "SELECT type FROM pragma_table_info($1) ORDER BY cid", name); err != nil {
			return nil, err
		}
		tables = append(tables, t)
	}
	return tables, nil
}

// copyRows holds one row in memory at a time.
func (t table) copyRows(ctx context.Context, from, to *store.Tx) error {
	names, places, cells := make([]string, len(t.columns)), make([]string, len(t.columns)), make([]any, len(t.columns))
	for i, column := range t.columns {
		names[i], places[i], cells[i] = quote(column), fmt.Sprintf("$%d", i+1), newCell(t.types[i])
	}
	columns := strings.Join(names, ", ")
	insert := fmt.Sprintf("INSERT INTO %s (%s) VALUES (%s)", quote(t.name), columns, strings.Join(places, ", "))
	rows, err := from.QueryContext(ctx, fmt.Sprintf("SELECT %s FROM %s", columns, quote(t.name)))
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(cells...); err != nil {
			return err
		}
		if _, err := to.ExecContext(ctx, insert, cells...); err != nil {
			return err
		}
	}
	return rows.Err()
}

func quote(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }
