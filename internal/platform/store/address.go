package store

import (
	"errors"
	"net/url"
	"strings"

	"github.com/jackc/pgx/v5"
)

// These errors leave the address out, since it may hold a password.
var (
	errNotAFile = errors.New("the address must be a SQLite file's path, or begin with postgres://")
	errBadURL   = errors.New("the address must look like postgres://USER:PASSWORD@HOST:PORT/NAME, " +
		"with any / ? # @ or % in the password percent-encoded")
)

// CheckFile refuses a mistyped server's address, which would else become a file with a password in its name.
func CheckFile(address string) error {
	lower := strings.ToLower(address)
	if strings.Contains(lower, "://") || strings.Contains(lower, "password=") || strings.HasPrefix(lower, "postgres") && strings.Contains(lower, "@") {
		return errNotAFile
	}
	return nil
}

func parsePostgres(address string) (*pgx.ConnConfig, error) {
	// A / ? or # cuts a password short. Its parts would be taken for a port and a name, and be quoted in errors.
	parsed, err := url.Parse(address)
	if err != nil || strings.Contains(parsed.Path+parsed.Fragment, "@") || parsed.User == nil && parsed.Path == "" && strings.Contains(parsed.RawQuery, "@") {
		return nil, errBadURL
	}
	return pgx.ParseConfig(address) // its errors mask the password of an address that parses
}
