package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"muster/internal/platform/community"
	"muster/internal/platform/jobs"
	"muster/internal/platform/outbox"
	"muster/internal/platform/store"
)

var errNoBackup = errors.New("neither `muster backup` nor Muster's own backups wrote it")

// Restore replaces a database's data with a backup's, in one transaction, and leaves the backup as it is.
// If the database has any community, it is first backed up beside the file, and displaced says where.
func Restore(ctx context.Context, target *store.Store, path string) (displaced string, err error) {
	folder, err := os.MkdirTemp("", "muster-restore-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(folder)
	staged := filepath.Join(folder, "backup.db")
	if err := copyFile(path, staged); err != nil {
		return "", err
	}
	source, err := target.OpenOther(ctx, staged)
	if err != nil {
		return "", fmt.Errorf("cannot restore %s: %w", path, err)
	}
	defer source.Close()
	err = source.Read(ctx, func(from *store.Tx) error {
		if stamped, err := outbox.AwaitsResuming(ctx, from); err != nil || !stamped {
			return errors.Join(errNoBackup, err)
		}
		tables, err := readSchema(ctx, from)
		if err != nil {
			return err
		}
		return target.WriteAlone(ctx, func(to *store.Tx) (err error) {
			if displaced, err = setAside(ctx, target, to, filepath.Dir(path)); err != nil {
				return fmt.Errorf("save the data that it would replace: %w", err)
			}
			if err := empty(ctx, tables, target, to); err != nil {
				return err
			}
			if err := copyAll(ctx, tables, source, from, to); err != nil {
				return err
			}
			return outbox.ForgetShown(ctx, to)
		})
	})
	if err != nil {
		return "", fmt.Errorf("cannot restore %s: %w", path, err)
	}
	return displaced, nil
}

func setAside(ctx context.Context, target *store.Store, tx *store.Tx, folder string) (path string, err error) {
	if communities, err := community.IDs(ctx, tx); err != nil || len(communities) == 0 {
		return "", err
	}
	path = filepath.Join(folder, "before-restore-"+tx.Now.UTC().Format("20060102-150405")+".db")
	return path, write(ctx, target, tx, path)
}

func empty(ctx context.Context, tables []table, target *store.Store, tx *store.Tx) error {
	for _, t := range slices.Backward(tables) {
		if _, err := tx.ExecContext(ctx, "DELETE FROM "+quote(t.name)); err != nil {
			return err
		}
	}
	return jobs.Discard(ctx, target, tx)
}

func copyFile(from, to string) error {
	source, err := os.Open(filepath.Clean(from))
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.Create(filepath.Clean(to))
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}
