package backup

import (
	"database/sql"
	"database/sql/driver"
)

// newCell returns a place to scan a column into, which gives back a value that both databases take.
func newCell(columnType string) any {
	if columnType == "BOOLEAN" {
		return new(sql.NullBool) // SQLite holds 0 or 1, which PostgreSQL refuses
	}
	return new(cell)
}

type cell struct{ value any }

func (c *cell) Scan(value any) error {
	if bytes, ok := value.([]byte); ok {
		value = append([]byte{}, bytes...) // SQLite reads an empty one as nil, which would be written as NULL
	}
	c.value = value
	return nil
}

func (c *cell) Value() (driver.Value, error) { return c.value, nil }
