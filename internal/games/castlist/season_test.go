package castlist_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"muster/internal/games/castlist/rules"
	"muster/internal/platform/store"
	"muster/internal/practice"
	"muster/internal/practice/scenario"
)

const pace = rules.DefaultPace

var playerNames = strings.Fields("Aldric Brenna Cosimo Dagny Evander Fenna Gideon Hestia Ignatz Jorunn Kasimir Liesel Matthias Nerys Osric Perpetua Quillon Rosalind")

// season is a server whose players are dealt round two tribes, with three roles ready for a swap.
type season struct {
	*scenario.World

	t          *testing.T
	old, fresh []practice.Role
	cast       []*scenario.Person
	// forgotten counts the messages of earlier ceremonies that Sent leaves out.
	forgotten int
}

// Sent returns what Muster has sent since the last call of forget.
func (s *season) Sent() scenario.Sent { return s.World.Sent()[s.forgotten:] }

func (s *season) forget() { s.forgotten = len(s.World.Sent()) }

// play runs a test on a new season with this many players.
func play(t *testing.T, players int, test func(t *testing.T, s *season), options ...scenario.Option) {
	t.Helper()
	scenario.Run(t, func(t *testing.T, w *scenario.World) {
		test(t, newSeason(t, w, players))
	}, options...)
}

func newSeason(t *testing.T, w *scenario.World, players int) *season {
	t.Helper()
	s := &season{World: w, t: t}
	role := func(name string, colour int) practice.Role {
		return w.Guild.AddRole(practice.Role{Name: name, Color: colour})
	}
	s.old = []practice.Role{role("Pagong", 0xF2C230), role("Tagi", 0xE8731A)}
	s.fresh = []practice.Role{role("Solana", 0x9B59B6), role("Luzon", 0x2ECC71), role("Aparri", 0x3498DB)}
	for i, name := range playerNames[:players] {
		s.cast = append(s.cast, w.AddMember(name, s.old[i%2]))
	}
	for _, tribe := range s.old {
		w.Host.Command("tribe add", scenario.Values{"role": tribe}).Says(tribe.Name)
	}
	return s
}

func (s *season) hub(person *scenario.Person) scenario.Reply {
	s.t.Helper()
	return person.Choose(person.Press(person.Command("menu"), "Castlists"), "Default")
}

// preview fills in the form for a swap into these roles. fields alternates ids and values.
func (s *season) preview(roles []practice.Role, fields ...string) scenario.Reply {
	s.t.Helper()
	values := scenario.Values{"new_tribe_roles": roles, "archive_name": "OG Tribes"}
	for field := range slices.Chunk(fields, 2) {
		values[field[0]] = field[1]
	}
	return s.Host.Submit(s.Host.Press(s.hub(s.Host), "Swap/Merge"), values)
}

// start returns the hub that takes the preview's place.
func (s *season) start(roles []practice.Role, fields ...string) scenario.Reply {
	s.t.Helper()
	return s.Host.Press(s.preview(roles, fields...), "Start")
}

// playOut lets more time pass than a ceremony of the whole cast needs.
func (s *season) playOut() {
	s.t.Helper()
	s.Advance(time.Duration(len(s.cast)+4) * pace)
}

// castlist returns the text of every page of a castlist.
func (s *season) castlist(name string) []string {
	s.t.Helper()
	values := scenario.Values{}
	if name != "" {
		values["name"] = name
	}
	reply := s.Host.Command("castlist", values).IsPublic()
	pages := []string{reply.Text()}
	for slices.ContainsFunc(practice.Flatten(reply.Messages()[0].Components), func(c practice.Component) bool { return c.Label == "Next" && !c.Disabled }) {
		pages = append(pages, s.Host.Press(reply, "Next").Text())
	}
	return pages
}

// reveals returns the reveals so far, each with the player whom it names.
func (s *season) reveals() (posts scenario.Sent, players []*scenario.Person) {
	for _, message := range s.Sent() {
		if i := slices.IndexFunc(s.cast, func(p *scenario.Person) bool { return strings.Contains(message.Text, "\n# "+p.Name) }); i >= 0 {
			posts, players = append(posts, message), append(players, s.cast[i])
		}
	}
	return posts, players
}

// roles returns the names of the roles that each player holds.
func (s *season) roles() map[string]string {
	held := map[string]string{}
	for _, player := range s.cast {
		for _, role := range player.Roles() {
			held[player.Name] += role.Name + " "
		}
	}
	return held
}

func (s *season) wantRoles(want map[string]string) {
	s.t.Helper()
	if got := s.roles(); !maps.Equal(got, want) {
		s.t.Errorf("the players hold %v, want %v", got, want)
	}
}

// wantSizes checks how many players hold each role, from fewest to most.
func (s *season) wantSizes(roles []practice.Role, want ...int) {
	s.t.Helper()
	sizes := make([]int, len(roles))
	for i, role := range roles {
		for _, player := range s.cast {
			if player.HasRole(role.ID) {
				sizes[i]++
			}
		}
	}
	if slices.Sort(sizes); !slices.Equal(sizes, want) {
		s.t.Errorf("the tribes' sizes are %v, want %v", sizes, want)
	}
}

// wantComplete checks that the swap ended once, and that each of these players was revealed once, after a full
// pause, into the one new tribe that they hold.
func (s *season) wantComplete(tribes []practice.Role, players []*scenario.Person) {
	s.t.Helper()
	posts, revealed := s.reveals()
	if len(s.Sent().Saying("Swap complete")) != 1 || len(revealed) != len(players) {
		s.t.Fatalf("want %d reveals and one summary, got:\n%s", len(players), s.Sent())
	}
	for _, player := range players {
		held := slices.DeleteFunc(slices.Clone(tribes), func(role practice.Role) bool { return !player.HasRole(role.ID) })
		i := slices.Index(revealed, player)
		if i < 0 || len(held) != 1 || !strings.Contains(posts[i].Text, held[0].Name) {
			s.t.Fatalf("%s holds %v after:\n%s", player.Name, held, posts)
		}
		if i > 0 && posts[i].At.Sub(posts[i-1].At) < pace {
			s.t.Errorf("reveal %d came %s after the last", i+1, posts[i].At.Sub(posts[i-1].At))
		}
	}
}

// write changes the database directly, for data that the test needs as given. $1 is the community.
func (s *season) write(query string, args ...any) {
	s.t.Helper()
	id := fmt.Sprint(s.Guild.ID)
	err := s.App.Platform.Store.Write(s.t.Context(), id, func(tx *store.Tx) error {
		_, err := tx.ExecContext(s.t.Context(), query, append([]any{id}, args...)...)
		return err
	})
	if err != nil {
		s.t.Fatal(err)
	}
}

func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}
