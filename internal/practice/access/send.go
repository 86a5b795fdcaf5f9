package access

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"

	"muster/internal/practice"
	"muster/internal/practice/scenario"
)

// refusalSign starts each refusal that the router shows.
const refusalSign = "⚠️ "

// pageEvent is the event of a stream that carries a page.
const pageEvent = "page"

var placeholder = regexp.MustCompile(`\{\w+\}`)

// answer is what came back. Its content has the markup, labels and options as well as the text.
type answer struct {
	text, content   string
	refused, public bool
	// page says that the address holds a page, as opposed to a file or a redirect.
	page bool
}

func (table *Table) send(r Request, persona Persona) answer {
	target, input := table.target(r, persona), table.expand(r.input, persona)
	switch r.kind {
	case get:
		return pageAnswer(persona.Web.Get(target), target)
	case post:
		return pageAnswer(persona.Web.Post(target, table.fields(input)), target)
	case suggestion:
		choices := persona.Person.Autocomplete(target, input, "")
		return answer{text: fmt.Sprint(choices), content: fmt.Sprint(choices), refused: len(choices) == 0}
	case command:
		return table.replyAnswer(persona.Person.Command(target, r.options).Interaction)
	default:
		interaction, err := table.operate(persona.Person, r.kind, target, input)
		if err != nil {
			table.t.Fatalf("%s, as %s: %v", r, persona.Name, err)
		}
		table.w.Settle()
		return table.replyAnswer(interaction)
	}
}

func (table *Table) firstEvent(r Request, persona Persona) scenario.Event {
	stream := persona.Web.Follow(table.target(r, persona))
	defer stream.Close()
	return stream.Next()
}

// target returns the request's command, id or path, as this persona sends it.
func (table *Table) target(r Request, persona Persona) string {
	target := table.expand(r.filled(), persona)
	if !r.onWeb() {
		return target
	}
	root := persona.Root
	if r.open {
		root = table.openRoot
	}
	return path.Join("/", root, target)
}

// operate uses a component as if it were on a private message of the person's own.
func (table *Table) operate(person *scenario.Person, how kind, id, input string) (*practice.Interaction, error) {
	screen, opened := table.screens[person]
	if !opened {
		screen = person.Command("menu").Messages()[0]
		table.screens[person] = screen
	}
	ctx := table.t.Context()
	switch how {
	case choice:
		screen.Components = []practice.Component{{Type: practice.StringSelect, CustomID: id, Options: []practice.SelectOption{{Value: input}}}}
		return person.Member.Choose(ctx, screen, id, input)
	case userChoice:
		screen.Components = []practice.Component{{Type: practice.UserSelect, CustomID: id}}
		return person.Member.Choose(ctx, screen, id, input)
	case form:
		modal := practice.Modal{CustomID: id}
		for name, values := range table.fields(input) {
			field := practice.Component{Type: practice.TextInput, CustomID: name, Value: values[0], Required: new(false)}
			modal.Components = append(modal.Components, practice.Component{Type: practice.Label, Component: &field})
		}
		return person.SubmitFrom(ctx, screen, modal, nil)
	default:
		screen.Components = []practice.Component{{Type: practice.Button, CustomID: id}}
		return person.Member.Press(ctx, screen, id)
	}
}

func (table *Table) replyAnswer(interaction *practice.Interaction) answer {
	modal, _ := interaction.Modal()
	shown := modal.Components
	var got answer
	for _, message := range interaction.Messages() {
		shown = append(shown, message.Components...)
		got.text += message.Text
		got.public = got.public || !message.Ephemeral()
	}
	content, err := json.Marshal(shown)
	must(table.t, err)
	got.content, got.refused = modal.Title+got.text+string(content), strings.HasPrefix(got.text, refusalSign)
	return got
}

func pageAnswer(page scenario.Page, target string) answer {
	asked, _, _ := strings.Cut(target, "?")
	return answer{
		text: page.Text(), content: page.Body, refused: page.Status >= http.StatusBadRequest,
		page: page.Path == asked && strings.HasPrefix(page.Header.Get("Content-Type"), "text/html"),
	}
}

func (table *Table) expand(text string, persona Persona) string {
	return placeholder.ReplaceAllStringFunc(text, func(found string) string {
		name := strings.Trim(found, "{}")
		for _, names := range []Names{persona.Names, table.Names} {
			if value, ok := names[name]; ok {
				return value
			}
		}
		table.t.Fatalf("nothing is called %s, in %s", found, text)
		return ""
	})
}

func (table *Table) fields(query string) url.Values {
	fields, err := url.ParseQuery(query)
	must(table.t, err)
	return fields
}
