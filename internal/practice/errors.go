package practice

import (
	"fmt"
	"net/http"
)

// Code is one of Discord's JSON error codes.
type Code int //nolint:errname // It is also the name of a field and a value to inject.

// The codes that the practice Discord knows.
//
//nolint:errname // They keep the names that Discord gives them.
const (
	UnknownChannel      Code = 10003
	UnknownGuild        Code = 10004
	UnknownMember       Code = 10007
	UnknownMessage      Code = 10008
	UnknownRole         Code = 10011
	UnknownUser         Code = 10013
	UnknownWebhook      Code = 10015
	UnknownInteraction  Code = 10062
	UnknownEvent        Code = 10070
	TooManyRoles        Code = 30005
	TooManyEvents       Code = 30038
	OpeningDMsTooFast   Code = 40003
	RequestTooLarge     Code = 40005
	AlreadyAcknowledged Code = 40060
	Blocked             Code = 40333
	MissingAccess       Code = 50001
	NotOwnMessage       Code = 50005
	EmptyMessage        Code = 50006
	CannotDM            Code = 50007
	MissingPermissions  Code = 50013
	WrongChannelType    Code = 50024
	ExpiredToken        Code = 50027
	InvalidForm         Code = 50035
	ThreadArchived      Code = 50083
	InvalidJSON         Code = 50109
	NoSharedGuild       Code = 50278
	AlreadyHasThread    Code = 160004
	ThreadLocked        Code = 160005
	EventFinished       Code = 180000
)

//nolint:gosec // These speak of tokens and hold none.
var codeTexts = map[Code]string{
	UnknownChannel: "Unknown Channel", UnknownGuild: "Unknown Guild", UnknownMember: "Unknown Member",
	UnknownMessage: "Unknown Message", UnknownRole: "Unknown Role", UnknownUser: "Unknown User",
	UnknownWebhook: "Unknown Webhook", UnknownInteraction: "Unknown interaction", UnknownEvent: "Unknown Guild Scheduled Event",
	TooManyRoles: "Too many roles", TooManyEvents: "Too many unfinished events", RequestTooLarge: "Request entity too large",
	AlreadyAcknowledged: "Interaction has already been acknowledged.", MissingAccess: "Missing Access",
	NotOwnMessage: "Cannot edit another user's message", EmptyMessage: "Cannot send an empty message",
	CannotDM: "Cannot send messages to this user", MissingPermissions: "Missing Permissions",
	WrongChannelType: "Cannot execute action on this channel type", ExpiredToken: "Invalid Webhook Token",
	InvalidForm: "Invalid Form Body", ThreadArchived: "Thread is archived", InvalidJSON: "Invalid JSON",
	NoSharedGuild: "No server is shared with this user", AlreadyHasThread: "The message already has a thread",
	EventFinished: "Cannot update a finished event", OpeningDMsTooFast: "You are opening direct messages too fast",
	Blocked: "Cloudflare is blocking your request", ThreadLocked: "Thread is locked",
}

// Error returns the text that goes with the code.
func (c Code) Error() string {
	if text, ok := codeTexts[c]; ok {
		return text
	}
	return fmt.Sprintf("Error %d", int(c))
}

func (c Code) status() int {
	const unknownThings = 10 // codes 10xxx
	switch {
	case c/1000 == unknownThings:
		return http.StatusNotFound
	case c == ExpiredToken:
		return http.StatusUnauthorized
	case c == RequestTooLarge:
		return http.StatusRequestEntityTooLarge
	case c == MissingAccess, c == MissingPermissions, c == NotOwnMessage, c == CannotDM, c == NoSharedGuild, c == Blocked, c == ThreadLocked:
		return http.StatusForbidden
	default:
		return http.StatusBadRequest
	}
}

// isFault reports whether the code blames how a request was written, not the state that it met.
func (c Code) isFault() bool {
	return c == InvalidForm || c == InvalidJSON || c == EmptyMessage || c == RequestTooLarge || c == WrongChannelType
}

func invalid(format string, args ...any) error {
	return fmt.Errorf("%w: %s", InvalidForm, fmt.Sprintf(format, args...))
}
