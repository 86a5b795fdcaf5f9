package store

import (
	"context"
	"log/slog"

	"muster/internal/platform/live"
)

// OpenOther opens a SQLite file that nobody serves, on this store's clock.
func (s *Store) OpenOther(ctx context.Context, path string) (*Store, error) {
	return Open(ctx, Config{Address: path, Clock: s.config.Clock, Live: &live.Hub{}, Log: slog.New(slog.DiscardHandler)})
}

// WriteAlone is [Store.Write] for all communities at once: it waits for the writes in hand, and later ones wait for it.
func (s *Store) WriteAlone(ctx context.Context, fn func(*Tx) error) error {
	return s.write(ctx, "", "SELECT pg_advisory_xact_lock(0, 0), pg_advisory_xact_lock(hashtextextended($1, 0))", fn)
}
