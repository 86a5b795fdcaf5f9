// Package access tries each of a game's commands, components and routes as each kind of person, in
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

	"muster/internal/platform/game"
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

	Person *scenario.Person
	Web    *scenario.Web
	// Root is the path below which the game's routes are: /c/{community}/ID, or /l/{link}/ID for a link's holder.
	Root string
}

// Table is a running game and the people who try it.
type Table struct {
	Personas []Persona
	Names    Names
	// Secrets must appear in no refusal. A persona's own name is no secret from them.
	Secrets []string
	// Incidental lists the game's database tables that a refused request may write to.
	Incidental []string

	t       *testing.T
	w       *scenario.World
	untried map[string]bool
	screens map[*scenario.Person]practice.Message
}

// Play starts a world that is [scenario.Stopped] and [scenario.SQLiteOnly], and notes what the game registers.
func Play(t *testing.T, w *scenario.World, module game.Module) *Table {
	t.Helper()
	table := &Table{t: t, w: w, Names: Names{}, untried: map[string]bool{}, screens: map[*scenario.Person]practice.Message{}}
	w.Play(game.Module{Locales: module.Locales, New: func(p game.Platform) game.Game {
		assembled := module.New(p)
		for _, entry := range entries(assembled) {
			table.untried[entry] = true
		}
		return assembled
	}})
	return table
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
				fault := table.judge(request, persona, may, kept)
				if fault != "" {
					faults[fault] = append(faults[fault], persona.Name)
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

// RequireComplete fails the test for each command, component and route that has not been tried.
func (table *Table) RequireComplete() {
	table.t.Helper()
	for _, entry := range slices.Sorted(maps.Keys(table.untried)) {
		table.t.Errorf("no row says who may use %s", entry)
	}
}

// judge makes one request, and returns what was wrong with the outcome.
func (table *Table) judge(request Request, persona Persona, allowed bool, kept *snapshot) string {
	sent := len(table.w.Sent())
	got := table.send(request, persona)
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
	case persona.Elsewhere && !request.namesSomething():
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
