package app

import (
	"context"
	"errors"
	"fmt"
	"os"

	"muster/internal/platform/community"
	"muster/internal/platform/live"
	"muster/internal/platform/store"
)

// WithCommunities runs an operator's command on the communities of a Muster that may be serving meanwhile.
// It refuses a SQLite file that is not there, since the command would seem to work and change nothing.
func WithCommunities(ctx context.Context, o Options, command func(*community.Service) error) error {
	o, err := o.complete()
	if err != nil {
		return err
	}
	address, err := o.Settings.databaseAddress()
	if err != nil {
		return err
	}
	if !store.IsShared(address) {
		if err := store.CheckFile(address); err != nil {
			return err
		}
		if _, err := os.Stat(address); err != nil {
			return fmt.Errorf("find the database (give the --database that the server has): %w", err)
		}
	}
	p, err := openPlatform(ctx, o, &live.Hub{}, o.Settings.publicURL(o.Settings.Listen), false)
	if err != nil {
		return err
	}
	return errors.Join(command(p.Communities), p.Store.Close())
}
