package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
)

func (s *Store) openSQLite(ctx context.Context) error {
	if err := CheckFile(s.config.Address); err != nil {
		return err
	}
	path := s.config.Address
	if err := createPrivateFile(path); err != nil {
		return err
	}
	if s.config.Serving {
		lock := flock.New(path + "-lock")
		locked, err := lock.TryLock()
		if err != nil {
			return err
		}
		if !locked {
			return fmt.Errorf("another Muster is serving %s: stop it, or give this one its own --database", path)
		}
		s.closers = append(s.closers, lock.Close)
	}
	if err := s.migrateSQLite(ctx, path); err != nil {
		return err
	}

	var err error
	if s.writer, err = connectSQLite(path, 1, "_txlock=immediate&_pragma=foreign_keys(1)&_pragma=secure_delete(1)"); err != nil {
		return err
	}
	s.closers = append(s.closers, s.writer.Close)
	if s.reader, err = connectSQLite(path, max(4, runtime.GOMAXPROCS(0)), "_pragma=query_only(1)"); err != nil {
		return err
	}
	s.closers = append(s.closers, s.reader.Close)
	return nil
}

// createPrivateFile makes the database before SQLite does, which would let every local user read it.
func createPrivateFile(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	// Closing any handle on an open database drops its POSIX locks, so an existing file is not opened.
	file, err := os.OpenFile(filepath.Clean(path), os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, os.ErrExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return file.Close()
}

// migrateSQLite works with foreign keys off, or rebuilding a table would delete its children.
func (s *Store) migrateSQLite(ctx context.Context, path string) error {
	db, err := connectSQLite(path, 1, "_txlock=immediate")
	if err != nil {
		return err
	}
	defer db.Close()
	changed, err := s.migrate(ctx, db, goose.DialectSQLite3, s.backUpBeforeUpgrade)
	if err != nil || !changed {
		return err
	}
	var table string
	err = db.QueryRowContext(ctx, `SELECT "table" FROM pragma_foreign_key_check`).Scan(&table)
	if Missing(err) {
		return nil
	}
	return errors.Join(fmt.Errorf("a migration left a broken reference in %s", table), err)
}

func connectSQLite(path string, connections int, options string) (*sql.DB, error) {
	// The busy timeout comes first, since switching to WAL may have to wait for a lock.
	const always = "?_pragma=busy_timeout(10000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&"
	connector, err := sqlite.NewConnector("file:" + url.PathEscape(path) + always + options)
	if err != nil {
		return nil, err
	}
	db := sql.OpenDB(keepingConnector{connector})
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}
