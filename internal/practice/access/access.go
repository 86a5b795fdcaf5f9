// Package access tries each of a game's commands, components, routes and event streams as each kind of person, in
// one scenario on SQLite. The database is put back after every try, so all of them meet the same state.
// What an allowed request posts on Discord stays there.
//
//	table := access.Play(t, w, module.Module)
//	table.Names = access.Names{"board": boardID}
//	table.Personas = []access.Persona{{Name: "R4", Holds: officer, Person: ada, Web: ada.SignIn(), Root: root}}
//	table.Try(officer, access.Press("darts.reset:{board}"), access.Post("/boards/{board}/name", "name=Oche"))
//	table.RequireComplete()
package access

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"muster/internal/platform/discord/router"
	"muster/internal/platform/game"
	"muster/internal/platform/menu"
	"muster/internal/platform/site"
	"muster/internal/practice"
	"muster/internal/practice/scenario"
)

// Standing is a set of bits, one for each ground on which the game's requirements allow something.
type Standing uint

// Names fills in the {placeholders} of a request.
type Names map[string]string

// Persona is a kind of person. One without Person is not tried on Discord, nor one without Web on the web.
type Persona struct {
	Name  string
	Holds Standing
	// Secrets must appear in no answer to this persona, even to a request that is allowed.
	Secrets []string
	// Names takes precedence over the table's, for what each persona has its own of.
	Names Names
	// Elsewhere says that the persona acts in another community. A request that names nothing
	// of the table's may succeed there, as long as it changes nothing here.
	Elsewhere bool
	// Loss, if set, befalls the persona just before each request, and is made good after it. Holds is what remains.
	Loss Loss

	Person *scenario.Person
	Web    *scenario.Web
	// Root is the path below which the game's routes are: /c/{community}/ID, or /l/{link}/ID for a link's holder.
	Root string
}

// String names the persona in a failure.
func (p Persona) String() string {
	return strings.TrimSpace(p.Name + " " + p.Loss.name)
}

// Table is a running game and the people who try it.
type Table struct {
	Personas []Persona
	Names    Names
	// Secrets must appear in no refusal. A persona's own name is no secret from them.
	Secrets []string
	// Incidental lists the game's database tables that a refused request may write to.
	Incidental []string
	// Tidy, if set, takes back what an allowed request has done on Discord, where that would spoil the next try.
	Tidy func()

	t        *testing.T
	w        *scenario.World
	openRoot string
	untried  map[string]bool
	screens  map[*scenario.Person]practice.Message
}

// Play starts a world that is [scenario.Stopped] and [scenario.SQLiteOnly], and notes what the game registers.
func Play(t *testing.T, w *scenario.World, module game.Module) *Table {
	t.Helper()
	table := newTable(t, w)
	w.Play(game.Module{Locales: module.Locales, New: func(p game.Platform) game.Game {
		assembled := module.New(p)
		table.expect(assembled)
		return assembled
	}})
	return table
}

// Platform is [Play] for /menu and the pages that belong to no game, in a running world. A Root is /c/{community}.
func Platform(t *testing.T, w *scenario.World) *Table {
	t.Helper()
	table, launcher := newTable(t, w), menu.New(w.App.Platform, nil)
	table.expect(game.Game{
		Section:  site.Section{Routes: w.App.Platform.Site.SharedRoutes()},
		Commands: []router.Command{launcher.Command()}, Components: launcher.Components(),
	})
	return table
}

func newTable(t *testing.T, w *scenario.World) *Table {
	t.Helper()
	return &Table{t: t, w: w, Names: Names{}, untried: map[string]bool{}, screens: map[*scenario.Person]practice.Message{}}
}

func (table *Table) expect(g game.Game) {
	table.openRoot = g.ID
	for _, entry := range entries(g) {
		table.untried[entry] = true
	}
}

// Try makes each request as each persona. It must succeed for those who hold any of the standings.
// For the others it must be refused, and change and reveal nothing.
func (table *Table) Try(allowed Standing, requests ...Request) {
	table.t.Helper()
	kept := keep(table.t, table.w, table.Incidental)
	for _, request := range requests {
		delete(table.untried, request.entry())
		faults := map[string][]string{}
		for _, persona := range table.Personas {
			if request.reaches(persona) {
				may := persona.Holds&allowed != 0
				fault := table.attempt(request, persona, may, kept)
				if fault != "" {
					faults[fault] = append(faults[fault], persona.String())
				}
				if may && table.Tidy != nil {
					table.Tidy()
					table.w.Settle()
				}
				if may || persona.Elsewhere || fault != "" {
					kept.restore()
				}
			}
		}
		for _, fault := range slices.Sorted(maps.Keys(faults)) {
			table.t.Errorf("%s, as %s: %s", request, strings.Join(faults[fault], ", "), fault)
		}
	}
}

// RequireComplete fails the test for each command, component and route that has not been tried,
// and for each of the personas' cookies and links that is by now in the log or the database.
func (table *Table) RequireComplete() {
	table.t.Helper()
	for _, entry := range slices.Sorted(maps.Keys(table.untried)) {
		table.t.Errorf("no row says who may use %s", entry)
	}
	RequireUnrecorded(table.t, table.w, table.tokens()...)
}

// attempt is [Table.judge] with the persona's loss, if any, around it. A page that they had open must end with it.
func (table *Table) attempt(request Request, persona Persona, allowed bool, kept *snapshot) string {
	if persona.Loss.take == nil {
		return table.judge(request, persona, allowed, kept)
	}
	var watched *scenario.Stream
	if request.kind == get && !allowed {
		watched = persona.Web.Follow(table.target(request, persona))
		defer watched.Close()
		watched.Next()
	}
	persona.Loss.take()
	defer func() {
		persona.Loss.giveBack()
		table.w.Settle()
		kept.restore()
	}()
	table.w.Settle()
	kept.restore()
	if watched != nil && watched.Next().Name == pageEvent {
		return "a page that was open is still sent"
	}
	return table.judge(request, persona, allowed, kept)
}

// judge makes one request, and returns what was wrong with the outcome.
func (table *Table) judge(request Request, persona Persona, allowed bool, kept *snapshot) string {
	sent := len(table.w.Sent())
	got := table.send(request, persona)
	if request.kind == get {
		event := table.firstEvent(request, persona)
		if shown := event.Name == pageEvent; shown != (got.page && !got.refused) {
			return fmt.Sprintf("the event stream begins with %q, unlike the page: %.300s", event.Name, got.text)
		}
		got.content += event.Data
	}
	secrets := persona.Secrets
	if got.refused && !allowed {
		secrets = slices.Concat(secrets, table.Secrets)
	}
	if i := slices.IndexFunc(secrets, func(secret string) bool {
		return secret != persona.Name && strings.Contains(got.content, secret)
	}); i >= 0 {
		return fmt.Sprintf("the answer reveals %q", secrets[i])
	}
	switch {
	case allowed && got.refused:
		return fmt.Sprintf("refused: %.300s", got.text)
	case allowed:
		return ""
	case persona.Elsewhere && (request.harmless || !request.namesSomething()):
		return describeChanges(kept.changed(table.w.Guild.ID.String()))
	case !got.refused:
		return "not refused"
	case got.public || len(table.w.Sent()) > sent:
		return "others can see the refusal"
	default:
		return describeChanges(kept.changed(""))
	}
}

func describeChanges(tables []string) string {
	if len(tables) == 0 {
		return ""
	}
	return "changed " + strings.Join(tables, ", ")
}
