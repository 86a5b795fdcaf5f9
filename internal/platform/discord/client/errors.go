package client

import (
	"errors"
	"net/http"

	"github.com/disgoorg/disgo/rest"
)

// Code is one of Discord's JSON error codes.
type Code int

// The codes that Muster acts on.
const (
	UnknownChannel     Code = 10003
	UnknownServer      Code = 10004
	UnknownMember      Code = 10007
	UnknownMessage     Code = 10008
	UnknownRole        Code = 10011
	UnknownUser        Code = 10013
	UnknownWebhook     Code = 10015
	TooManyRoles       Code = 30005
	Acknowledged       Code = 40060
	MissingAccess      Code = 50001
	MissingPermissions Code = 50013
	InvalidForm        Code = 50035
	ThreadArchived     Code = 50083
	ThreadExists       Code = 160004
)

// requestError names the route of a request that failed.
type requestError struct {
	endpoint *rest.Endpoint
	cause    error
}

func (e requestError) Error() string {
	return e.endpoint.Method + " " + e.endpoint.Route + ": " + e.cause.Error()
}

func (e requestError) Unwrap() error { return e.cause }

// Temporary tells the job queue that this is Discord's trouble, and no fault of Muster's.
func (e requestError) Temporary() bool {
	_, refused := Refused(e)
	return !refused
}

// Refused reports whether Discord turned a request down for good, and with what code.
// Any other error may pass, and leaves it unknown whether the request was carried out.
func Refused(err error) (Code, bool) {
	switch status := statusOf(err); status {
	case http.StatusUnauthorized, http.StatusRequestTimeout, http.StatusTooManyRequests:
		return 0, false // a bad token is the operator's to mend, and must not undo anyone's game
	default:
		answer, ok := errors.AsType[*rest.Error](err)
		if !ok || status >= http.StatusInternalServerError {
			return 0, false
		}
		return Code(answer.Code), true
	}
}

// RefusedWith reports whether Discord turned a request down with this code.
func RefusedWith(err error, code Code) bool {
	got, refused := Refused(err)
	return refused && got == code
}

func statusOf(err error) int {
	if answer, ok := errors.AsType[*rest.Error](err); ok {
		return answer.Response.StatusCode
	}
	return 0
}
