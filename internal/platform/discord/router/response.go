package router

import (
	"muster/internal/platform/discord/ui"
)

type responseKind int

const (
	private responseKind = iota
	public
	replace
	update
	modal
	suggestions
)

// Response is a handler's answer.
type Response struct {
	kind        responseKind
	message     ui.Message
	modal       ui.Modal
	suggestions []Suggestion

	redraw Handler
	topics []string
}

// Private answers with a new message that only the actor sees.
func Private(message ui.Message) Response { return Response{kind: private, message: message} }

// Public answers with a new message for the whole channel.
func Public(message ui.Message) Response { return Response{kind: public, message: message} }

// Replace takes the place of the private reply that holds the component. From any other message,
// and from a command, it is [Private]. Use it for the screens of a private menu.
func Replace(message ui.Message) Response { return Response{kind: replace, message: message} }

// Update changes the message that holds the component, for everyone who sees it.
func Update(message ui.Message) Response { return Response{kind: update, message: message} }

// Open shows a form. Discord cannot defer one, so the handler must be quick, and it cannot answer another form.
func Open(form ui.Modal) Response { return Response{kind: modal, modal: form} }

// Following keeps a private reply current. After a change to any of the topics, redraw runs with the
// same input and a fresh actor, and its message replaces the reply. That ends with the actor's next
// [Replace], with a restart, or when Discord's 15 minutes for edits are over.
func (r Response) Following(redraw Handler, topics ...string) Response {
	r.redraw, r.topics = redraw, topics
	return r
}
