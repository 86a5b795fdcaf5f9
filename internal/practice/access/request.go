package access

import (
	"net/http"
	"strings"

	"muster/internal/platform/game"
	"muster/internal/practice"
	"muster/internal/practice/scenario"
)

type kind string

const (
	command    kind = "command"
	suggestion kind = "suggestions of"
	button     kind = "button"
	choice     kind = "select"
	userChoice kind = "user select"
	form       kind = "form"
	get        kind = http.MethodGet
	post       kind = http.MethodPost
)

// Request is one way in, with input that suits it. Any of its text may hold {placeholders}.
type Request struct {
	kind kind
	// target is a command, a component's id or a route's pattern.
	target  string
	input   string
	options scenario.Values
	byLink  bool
	open    bool
	// harmless says that another community may send it at home, though it carries an id.
	harmless bool
	// placeholder, if set, stands for another in the target.
	placeholder, instead string
}

// Command runs a slash command.
func Command(line string, options scenario.Values) Request {
	return Request{kind: command, target: line, options: options}
}

// Suggest starts typing a command's option. No suggestions count as a refusal.
func Suggest(line, option string) Request {
	return Request{kind: suggestion, target: line, input: option}
}

// Press presses a button, whether or not the persona was ever shown it.
func Press(id string) Request { return Request{kind: button, target: id} }

// Choose picks an option of a select.
func Choose(id, value string) Request { return Request{kind: choice, target: id, input: value} }

// ChooseUser picks a member in a user select.
func ChooseUser(id, userID string) Request {
	return Request{kind: userChoice, target: id, input: userID}
}

// Submit sends a modal. Its fields are written as in a URL's query.
func Submit(id, fields string) Request { return Request{kind: form, target: id, input: fields} }

// Get fetches a route, by the pattern with which it is registered, and then follows it as an event stream.
func Get(pattern string) Request { return Request{kind: get, target: pattern} }

// Post sends a form to a route. Its fields are written as in a URL's query.
func Post(pattern, fields string) Request { return Request{kind: post, target: pattern, input: fields} }

// ByLink says that the route is one below /l/{link}. Only the holders of links try it.
func (r Request) ByLink() Request {
	r.byLink = true
	return r
}

// Open says that the route is one that needs no sign-in, and lies outside every community.
func (r Request) Open() Request {
	r.open = true
	return r
}

// HarmlessElsewhere says that another community need not refuse the request's ids, where they mean nothing.
// It must still change and reveal nothing here.
func (r Request) HarmlessElsewhere() Request {
	r.harmless = true
	return r
}

// For fills in one of the pattern's placeholders differently.
func (r Request) For(placeholder, instead string) Request {
	r.placeholder, r.instead = placeholder, instead
	return r
}

// String names the request in a failure.
func (r Request) String() string {
	return strings.TrimSpace(string(r.kind) + " " + r.target + " " + r.input)
}

func (r Request) onWeb() bool { return r.kind == get || r.kind == post }

func (r Request) reaches(persona Persona) bool {
	if r.onWeb() {
		return persona.Web != nil && (!r.open || !persona.Elsewhere) && r.byLink == strings.HasPrefix(persona.Root, "/l/")
	}
	return persona.Person != nil && (!persona.Elsewhere || !r.picksRole())
}

// picksRole reports whether a command is given a role, which Discord allows only on the role's own server.
func (r Request) picksRole() bool {
	for _, value := range r.options {
		if _, is := value.(practice.Role); is {
			return true
		}
	}
	return false
}

// filled is the target after [Request.For].
func (r Request) filled() string {
	return strings.ReplaceAll(r.target, "{"+r.placeholder+"}", r.instead)
}

// namesSomething reports whether the request carries an id. A command finds its subject by itself.
func (r Request) namesSomething() bool { return strings.Contains(r.filled()+r.input, "{") }

// entry is what the request tries, as [entries] lists it.
func (r Request) entry() string {
	switch {
	case r.onWeb():
		pattern, _, _ := strings.Cut(r.target, "?")
		return routeEntry(string(r.kind)+" "+pattern, r.byLink, r.open)
	case r.kind == command:
		return "/" + r.target
	case r.kind == suggestion:
		return "/" + r.target + " " + r.input + ":"
	default:
		route, _, _ := strings.Cut(r.target, ":")
		return route
	}
}

// entries lists every way into a game.
func entries(g game.Game) []string {
	var all []string
	for _, c := range g.Commands {
		all = append(all, "/"+c.Path)
		for _, option := range c.Options {
			if option.Suggest != nil {
				all = append(all, "/"+c.Path+" "+option.Name+":")
			}
		}
	}
	for route := range g.Components {
		all = append(all, string(route))
	}
	for _, route := range g.Routes {
		all = append(all, routeEntry(route.Pattern, route.Link != nil, route.Open))
	}
	return all
}

func routeEntry(pattern string, byLink, open bool) string {
	switch {
	case byLink:
		return pattern + " by link"
	case open:
		return pattern + " in the open"
	default:
		return pattern
	}
}
