// Package storetest gives tests an empty database of each kind.
package storetest

import (
	"context"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"muster/internal/platform/ids"
	"muster/internal/platform/store"
)

// Each runs test as two parallel subtests, "sqlite" and "postgres", each with the address of a new database.
func Each(t *testing.T, test func(t *testing.T, address string)) {
	t.Helper()
	t.Run("sqlite", func(t *testing.T) {
		t.Parallel()
		test(t, SQLite(t))
	})
	t.Run("postgres", func(t *testing.T) {
		t.Parallel()
		test(t, Postgres(t))
	})
}

// Open opens a store, and closes it after the test.
func Open(tb testing.TB, config store.Config) *store.Store {
	tb.Helper()
	s, err := store.Open(tb.Context(), config)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := s.Close(); err != nil {
			tb.Error(err)
		}
	})
	return s
}

// SQLite returns the path of a database that is removed after the test. Under -short it skips.
func SQLite(tb testing.TB) string {
	tb.Helper()
	if testing.Short() {
		tb.Skip("-short leaves out SQLite")
	}
	return filepath.Join(tb.TempDir(), "muster.db")
}

// Postgres returns the address of a database that is dropped after the test, on the server that
// MUSTER_TEST_POSTGRES names. Without one it skips, unless MUSTER_TEST_REQUIRE lists "postgres".
func Postgres(tb testing.TB) string {
	tb.Helper()
	server := os.Getenv("MUSTER_TEST_POSTGRES")
	if server == "" {
		if strings.Contains(os.Getenv("MUSTER_TEST_REQUIRE"), "postgres") {
			tb.Fatal("PostgreSQL is required: set MUSTER_TEST_POSTGRES")
		}
		tb.Skip("needs PostgreSQL: set MUSTER_TEST_POSTGRES")
	}
	address, err := url.Parse(server)
	if err != nil {
		tb.Fatalf("MUSTER_TEST_POSTGRES: %v", err)
	}
	address.Path = "muster_test_" + ids.New()
	execute(tb, server, "CREATE DATABASE "+address.Path)
	tb.Cleanup(func() { execute(tb, server, "DROP DATABASE "+address.Path+" WITH (FORCE)") })
	return address.String()
}

func execute(tb testing.TB, server, statement string) {
	tb.Helper()
	ctx := context.WithoutCancel(tb.Context())
	conn, err := pgx.Connect(ctx, server)
	if err != nil {
		tb.Fatal(err)
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, statement); err != nil {
		tb.Fatal(err)
	}
}
