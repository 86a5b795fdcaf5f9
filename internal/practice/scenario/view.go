package scenario

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"muster/internal/practice"
)

// Screen is any list of messages on which a person can act: a [View], a [Reply] or [Sent].
type Screen interface {
	Messages() []practice.Message
}

// View is some messages. It stays current as the bot sends and edits them.
type View struct {
	t        *testing.T
	messages func() []practice.Message
}

// Messages returns the messages as they are now, oldest first.
func (v View) Messages() []practice.Message { return v.messages() }

// Text returns the messages' text as a reader sees it. Labels are not part of it.
func (v View) Text() string {
	var texts []string
	for _, message := range v.messages() {
		texts = append(texts, message.Text)
	}
	return strings.Join(texts, "\n")
}

// Says requires each of the texts.
func (v View) Says(texts ...string) View {
	v.t.Helper()
	for _, text := range texts {
		v.require(strings.Contains(v.Text(), text), "expected %q", text)
	}
	return v
}

// Lacks forbids each of the texts.
func (v View) Lacks(texts ...string) View {
	v.t.Helper()
	for _, text := range texts {
		v.require(!strings.Contains(v.Text(), text), "did not expect %q", text)
	}
	return v
}

// Offers requires an enabled button, or an option of an enabled select, for each label.
func (v View) Offers(labels ...string) View {
	v.t.Helper()
	for _, label := range labels {
		_, _, offered := find(v.messages(), label, allLabels)
		v.require(offered, "expected an enabled %q", label)
	}
	return v
}

// OffersNo is the opposite of [View.Offers].
func (v View) OffersNo(labels ...string) View {
	v.t.Helper()
	for _, label := range labels {
		_, _, offered := find(v.messages(), label, allLabels)
		v.require(!offered, "did not expect an enabled %q", label)
	}
	return v
}

// IsPrivate requires that there are messages, and that all are ephemeral.
func (v View) IsPrivate() View {
	v.t.Helper()
	v.require(v.all(practice.Message.Ephemeral), "expected only private messages")
	return v
}

// IsPublic requires that there are messages, and that none is ephemeral.
func (v View) IsPublic() View {
	v.t.Helper()
	v.require(v.all(func(m practice.Message) bool { return !m.Ephemeral() }), "expected only public messages")
	return v
}

// Button returns the enabled button with this label, for instance to read a link's URL.
func (v View) Button(label string) practice.Component {
	v.t.Helper()
	_, button, offered := find(v.messages(), label, buttonLabels)
	v.require(offered, "expected an enabled button %q", label)
	return button
}

// Newest narrows the view to the newest message that now says the text, and follows its edits.
func (v View) Newest(text string) View {
	v.t.Helper()
	saying := Sent(v.messages()).Saying(text)
	v.require(len(saying) > 0, "expected a message with %q", text)
	return View{v.t, func() []practice.Message {
		return Sent(v.messages()).where(func(m practice.Message) bool { return m.ID == saying[len(saying)-1].ID })
	}}
}

// Frozen returns the messages as they are now, for a person whose screen will not catch up.
func (v View) Frozen() View {
	messages := v.messages()
	return View{v.t, func() []practice.Message { return messages }}
}

func (v View) all(matches func(practice.Message) bool) bool {
	messages := Sent(v.messages())
	return len(messages) > 0 && len(messages.where(matches)) == len(messages)
}

func (v View) require(ok bool, format string, args ...any) {
	v.t.Helper()
	if !ok {
		v.t.Fatalf("%s in:\n%s", fmt.Sprintf(format, args...), describe(v.messages()))
	}
}

// Reply is what the bot said to one interaction: its reply or the message it updated, and any follow-ups.
type Reply struct {
	View
	Interaction *practice.Interaction
}

// Modal requires that the bot answered with a modal, and returns it.
func (r Reply) Modal() practice.Modal {
	r.t.Helper()
	modal, opened := r.Interaction.Modal()
	r.require(opened, "expected a modal")
	return modal
}

func buttonLabels(c practice.Component) []string {
	if c.Type != practice.Button {
		return nil
	}
	return []string{c.Label}
}

func optionLabels(c practice.Component) []string {
	var labels []string
	for _, option := range c.Options {
		labels = append(labels, option.Label)
	}
	return labels
}

func allLabels(c practice.Component) []string { return append(buttonLabels(c), optionLabels(c)...) }

// find returns the enabled component whose labels best match the text, preferring newer messages.
func find(messages []practice.Message, text string, labelsOf func(practice.Component) []string) (practice.Message, practice.Component, bool) {
	type place struct {
		message   practice.Message
		component practice.Component
	}
	var labels []string
	var places []place
	for _, message := range slices.Backward(messages) {
		for _, c := range practice.Flatten(message.Components) {
			for _, label := range labelsOf(c) {
				if !c.Disabled {
					labels, places = append(labels, label), append(places, place{message, c})
				}
			}
		}
	}
	at := bestMatch(labels, text)
	if at < 0 {
		return practice.Message{}, practice.Component{}, false
	}
	return places[at].message, places[at].component, true
}

// describe shows messages in a failure, with their controls.
func describe(messages []practice.Message) string {
	if len(messages) == 0 {
		return "(no messages)"
	}
	var shown strings.Builder
	for _, message := range messages {
		fmt.Fprintf(&shown, "\n--- %s\n%s\n", message.At.Format("Mon 2 Jan 15:04:05"), message.Text)
		for _, c := range practice.Flatten(message.Components) {
			switch {
			case c.Disabled:
				fmt.Fprintf(&shown, "(disabled: %s%s) ", c.Label, c.Placeholder)
			case c.Type == practice.Button:
				fmt.Fprintf(&shown, "[%s] ", c.Label)
			case c.IsSelect():
				fmt.Fprintf(&shown, "<%s %q> ", c.Placeholder, optionLabels(c))
			}
		}
	}
	return strings.TrimSpace(shown.String())
}
