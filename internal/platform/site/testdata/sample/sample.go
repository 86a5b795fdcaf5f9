// Package sample is a small game, kept in memory, that uses all that the site offers.
package sample

import (
	"context"
	"embed"
	"errors"
	"io"
	"maps"
	"strings"
	"sync"
	"time"

	"github.com/a-h/templ"

	"muster/internal/platform/community"
	"muster/internal/platform/i18n"
	"muster/internal/platform/live"
	"muster/internal/platform/refusal"
	"muster/internal/platform/site"
)

// Files holds the game's messages and its stylesheet.
//
//go:embed locales assets
var Files embed.FS

const (
	topic    = "sample"
	tentSize = 2
)

// State is all that the game knows.
type State struct {
	Note    string
	Version int64
	// Tents says where each camper is.
	Tents map[string]string
	// Dusk is when the camp closes.
	Dusk time.Time
	// Barred refuses every reader.
	Barred bool
}

// Game is the game.
type Game struct {
	hub   *live.Hub
	mu    sync.Mutex
	state State
}

// New returns a game with Ada and Bo in the north tent, and Cy in the south.
func New(hub *live.Hub, dusk time.Time) *Game {
	return &Game{hub: hub, state: State{Dusk: dusk, Tents: map[string]string{"Ada": "north", "Bo": "north", "Cy": "south"}}}
}

// State returns a copy of the state.
func (g *Game) State() State {
	g.mu.Lock()
	defer g.mu.Unlock()
	state := g.state
	state.Tents = maps.Clone(state.Tents)
	return state
}

// Change edits the state and tells its watchers.
func (g *Game) Change(edit func(*State)) {
	g.mu.Lock()
	defer g.mu.Unlock()
	edit(&g.state)
	g.hub.Publish(topic)
}

// Section is the game's part of the site.
func (g *Game) Section() site.Section {
	return site.Section{
		ID: "sample", Title: i18n.M("sample.title"), Blurb: i18n.M("sample.blurb"), Icon: "flame", Accent: "ember", Assets: Files,
		Routes: []site.Route{
			{Pattern: "GET /", Handle: g.camp},
			{Pattern: "GET /poster", Handle: g.camp, Open: true},
			{Pattern: "POST /note", Handle: g.saveNote},
			{Pattern: "POST /move", Handle: g.move},
			{Pattern: "POST /upload", Handle: upload, MaxBody: 1 << 20},
			{Pattern: "GET /refuse/{code}", Handle: refuse},
			{Pattern: "POST /refuse/{code}", Handle: refuse},
			{Pattern: "GET /files/{name}", Handle: download},
			{Pattern: "POST /leave", Handle: leave},
		},
	}
}

func (g *Game) camp(_ context.Context, r *site.Request) (site.Response, error) {
	state := g.State()
	if state.Barred {
		return nil, refusal.New(refusal.Forbidden, "community.denied.channel")
	}
	return site.Page{Title: "Camp", Body: camp(state, r.Now, r.Value("view")), Topics: []string{topic}, RefreshAt: state.Dusk}, nil
}

func (g *Game) saveNote(_ context.Context, r *site.Request) (site.Response, error) {
	state, note := g.State(), r.Value("note")
	if err := community.CheckVersion(r.Version(), state.Version); err != nil {
		return nil, err
	}
	if strings.HasSuffix(note, "!") {
		return nil, refusal.New(refusal.Invalid, "sample.shouting", "Note", note, "Until", state.Dusk)
	}
	g.Change(func(s *State) { s.Note, s.Version = note, s.Version+1 })
	return site.Done("sample.saved"), nil
}

func (g *Game) move(_ context.Context, r *site.Request) (site.Response, error) {
	if len(g.State().campers(r.Value("to"))) >= tentSize {
		return nil, refusal.New(refusal.Invalid, "sample.full")
	}
	g.Change(func(s *State) { s.Tents[r.Value("item")] = r.Value("to") })
	return site.Done("sample.moved", "Name", r.Value("item")), nil
}

func upload(_ context.Context, r *site.Request) (site.Response, error) {
	content, err := r.File("file")
	if err != nil {
		return nil, err
	}
	copies, err := r.Int("copies")
	return site.Page{Title: "Preview", Body: preview(len(content) * copies)}, err
}

func refuse(_ context.Context, r *site.Request) (site.Response, error) {
	switch code := r.Path("code"); code {
	case "error":
		return nil, errors.New("the disk is on fire")
	case "panic":
		panic("the disk is on fire")
	case "template":
		return site.Page{Body: templ.ComponentFunc(func(context.Context, io.Writer) error { panic("the disk is on fire") })}, nil
	default:
		return nil, refusal.New(refusal.Code(code), "sample.full")
	}
}

func download(_ context.Context, r *site.Request) (site.Response, error) {
	return site.Download{Name: r.Path("name"), Type: "text/csv", Content: []byte("name\nAda\n")}, nil
}

func leave(_ context.Context, r *site.Request) (site.Response, error) {
	return site.Redirect{To: site.Path(r.Actor.Community.ID), Toast: i18n.M("sample.moved", "Name", "Åsa; <b>")}, nil
}
