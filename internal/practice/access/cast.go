package access

import (
	"regexp"
	"slices"
	"strings"

	"muster/internal/practice"
	"muster/internal/practice/scenario"
)

var linkRoot = regexp.MustCompile(`/l/([\w-]+)/\w+`)

// Loss takes something from a person on Discord. The zero value is none.
type Loss struct {
	name           string
	take, giveBack func()
}

// OfRole is the loss of a role.
func OfRole(person *scenario.Person, role practice.Role) Loss {
	return Loss{"without " + role.Name, func() { person.RemoveRole(role.ID) }, func() { person.AddRole(role.ID) }}
}

// OfSight is the loss of View Channel in the server's #general. On Discord, the persona must act in another channel.
func OfSight(server *scenario.Server, person *scenario.Person) Loss {
	deny := func(denied practice.Permissions) func() {
		return func() { server.Guild.SetOverwrite(server.Channel, person.ID, 0, denied) }
	}
	return Loss{"out of sight", deny(practice.ViewChannel), deny(0)}
}

// AddOutsiders adds the head of another community, who brings this one's ids home or comes to its pages,
// and someone who is not signed in. Those who come here hold only what the whole world does.
func (table *Table) AddOutsiders(rival *scenario.Person, root string, world Standing) {
	table.t.Helper()
	web := rival.SignIn()
	table.Personas = append(table.Personas,
		Persona{Name: "Rival at home", Secrets: table.Secrets, Elsewhere: true, Person: rival, Web: web, Root: web.Home + "/" + table.openRoot},
		Persona{Name: "Rival here", Holds: world, Secrets: table.Secrets, Web: web, Root: root},
		Persona{Name: "Stranger", Holds: world, Secrets: table.Secrets, Web: table.w.Visitor(), Root: root},
	)
}

// AddLinkHolder adds whoever holds the link that a page has just issued.
func (table *Table) AddLinkHolder(name string, holds Standing, secrets []string, issued scenario.Page) {
	table.t.Helper()
	root := linkRoot.FindString(issued.Body)
	if root == "" {
		table.t.Fatalf("no link on %s", issued.Text())
	}
	table.Personas = append(table.Personas, Persona{Name: name, Holds: holds, Secrets: secrets, Web: table.w.Visitor(), Root: root})
}

// LookUp reads an id or a version from the database.
func (table *Table) LookUp(query string, args ...any) (value string) {
	table.t.Helper()
	if err := table.w.App.Platform.Store.Pool().QueryRowContext(table.t.Context(), query, args...).Scan(&value); err != nil {
		table.t.Fatalf("%s: %v", query, err)
	}
	return value
}

// ArgsOf returns what follows the route in the id of a screen's component.
func ArgsOf(screen scenario.Screen, route string) string {
	for _, message := range screen.Messages() {
		for _, component := range practice.Flatten(message.Components) {
			if args, found := strings.CutPrefix(component.CustomID, route+":"); found {
				return args
			}
		}
	}
	return ""
}

// Persona returns the first persona with this name.
func (table *Table) Persona(name string) *Persona {
	return &table.Personas[slices.IndexFunc(table.Personas, func(p Persona) bool { return p.Name == name })]
}
