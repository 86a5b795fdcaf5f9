// Package refusal is how Muster says no: an error with a code, and a reason that the user can act on.
package refusal

import (
	"errors"

	"muster/internal/platform/i18n"
)

// Code says what kind of refusal this is.
type Code string

const (
	// Invalid means that the input, or the state of the game, does not allow the action.
	Invalid Code = "invalid"
	// Forbidden means that this person may not do it.
	Forbidden Code = "forbidden"
	// NotFound means that the thing does not exist in this community.
	NotFound Code = "not_found"
	// Conflict means that somebody else changed the thing first.
	Conflict Code = "conflict"
	// Unavailable means that it may work later, or once Muster is set up for it.
	Unavailable Code = "unavailable"
	// TooMany means that this caller, or everyone together, is asking too much at the moment.
	TooMany Code = "too_many"
)

// Error is a refusal. Any other error is a fault, which users never see in detail.
type Error struct {
	Code   Code
	Reason i18n.Text
	// Receipts is set for a stale write. The same request passes if its actor brings them back.
	Receipts []string
}

// Reapplicable reports whether Refresh & Reapply should be offered.
func (e *Error) Reapplicable() bool { return len(e.Receipts) > 0 }

// New returns a refusal whose reason is the message with this key.
func New(code Code, key string, args ...any) error {
	return &Error{Code: code, Reason: i18n.M(key, args...)}
}

// Error names the refusal for logs. It leaves out the arguments, which may hold users' text.
func (e *Error) Error() string {
	return "refused: " + e.Reason.Key
}

// From returns the refusal in err, if there is one.
func From(err error) (*Error, bool) {
	return errors.AsType[*Error](err)
}

// Is reports whether err is a refusal with this code.
func Is(err error, code Code) bool {
	refused, ok := From(err)
	return ok && refused.Code == code
}
