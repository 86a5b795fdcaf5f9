package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

// migrate brings the schema up to date, and reports whether that changed it.
// Before it changes a database that has data, it calls prepare, if there is one, with the old format.
func (s *Store) migrate(
	ctx context.Context, db *sql.DB, dialect goose.Dialect, prepare func(context.Context, *sql.DB, int64) error, options ...goose.ProviderOption,
) (changed bool, err error) {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return false, err
	}
	provider, err := goose.NewProvider(dialect, db, files, options...)
	if err != nil {
		return false, err
	}
	stored, known, err := provider.GetVersions(ctx)
	if err != nil {
		return false, err
	}
	if stored > known {
		return false, fmt.Errorf("a newer Muster wrote it (format %d; this one reads up to %d): upgrade Muster", stored, known)
	}
	older := 0 < stored && stored < known
	if older && s.config.KeepFormat {
		return false, fmt.Errorf("an older Muster wrote it (format %d): use that one, or let this one's `muster serve` upgrade it first", stored)
	}
	if older && prepare != nil {
		if err := prepare(ctx, db, stored); err != nil {
			return false, err
		}
	}
	applied, err := provider.Up(ctx)
	return len(applied) > 0, err
}
