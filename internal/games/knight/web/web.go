// Package web holds the pages of the Mage Knight table: the list of tables, and the live board.
package web

import (
	"context"
	"embed"
	"strconv"

	"muster/internal/games/knight"
	"muster/internal/games/knight/rules"
	"muster/internal/platform/i18n"
	"muster/internal/platform/refusal"
	"muster/internal/platform/site"
	"muster/internal/platform/site/ui"
)

//go:embed assets
var assets embed.FS

const listedTables = 100

type pages struct {
	tables *knight.Service
}

// Section returns the game's part of the web app.
func Section(tables *knight.Service) site.Section {
	p := pages{tables}
	return site.Section{
		ID: knight.ID, Title: i18n.M("knight.title"), Blurb: i18n.M("knight.blurb"),
		Icon: "swords", Accent: "amethyst", Assets: assets,
		Routes: []site.Route{
			{Pattern: "GET /", Handle: p.list},
			{Pattern: "POST /tables", Handle: p.open},
			{Pattern: "GET /tables/{table}", Handle: p.table},
			{Pattern: "POST /tables/{table}/seats", Handle: p.join},
			{Pattern: "POST /tables/{table}/actions", Handle: p.play},
			{Pattern: "POST /tables/{table}/skip", Handle: p.skip},
		},
	}
}

func (p pages) list(ctx context.Context, r *site.Request) (site.Response, error) {
	tables, err := p.tables.Tables(ctx, r.Actor, listedTables)
	if err != nil {
		return nil, err
	}
	return site.Page{
		Title: r.Printer.T("knight.title"), Intro: r.Printer.T("knight.about"),
		Body: tableList(r.Actor.Community, tables), Topics: []string{knight.ListTopic(r.Actor.Community.ID)},
	}, nil
}

// The maps that a table can start from, besides a dealt one.
const (
	wallsMap    = "walls"
	uploadedMap = "file"
)

func (p pages) open(ctx context.Context, r *site.Request) (site.Response, error) {
	var opening knight.Opening
	switch r.Value("map") {
	case wallsMap:
		opening.Position = knight.WallsPosition
	case uploadedMap:
		var err error
		if opening.Position, err = r.File("position"); err != nil {
			return nil, err
		}
		if len(opening.Position) == 0 {
			return nil, refusal.New(refusal.Invalid, "knight.open.empty_file")
		}
	}
	id, err := p.tables.Open(ctx, r.Actor, opening)
	return site.Redirect{To: ui.Path(ctx, "tables", id)}, err
}

func (p pages) table(ctx context.Context, r *site.Request) (site.Response, error) {
	table, err := p.tables.Table(ctx, r.Actor, r.Path("table"))
	if err != nil {
		return nil, err
	}
	view, err := newTableView(table, r.Value("at"), r.Value("fight") != "")
	if err != nil {
		return nil, err
	}
	return site.Page{
		Title: r.Printer.Print(table.Title()), Actions: roundBadges(table), Body: tablePage(view),
		Wide: true, Topics: []string{knight.TableTopic(table.ID)},
	}, nil
}

func (p pages) join(ctx context.Context, r *site.Request) (site.Response, error) {
	hero, err := p.tables.Join(ctx, r.Actor, r.Path("table"), rules.Hero(r.Value("hero")))
	return site.Done("knight.join.done", "Hero", hero), err
}

func (p pages) play(ctx context.Context, r *site.Request) (site.Response, error) {
	action, err := readAction(r)
	if err != nil {
		return nil, err
	}
	// The table's bare address drops the hex that was picked.
	done := site.Redirect{To: ui.Path(ctx, "tables", r.Path("table"))}
	return done, p.tables.Play(ctx, r.Actor, r.Path("table"), r.Version(), action)
}

func (p pages) skip(ctx context.Context, r *site.Request) (site.Response, error) {
	return site.Done("knight.turn.skipped"), p.tables.Skip(ctx, r.Actor, r.Path("table"), r.Version())
}

func readAction(r *site.Request) (action rules.Action, err error) {
	action = rules.Action{Kind: rules.ActionKind(r.Value("kind")), Hero: rules.Hero(r.Value("hero"))}
	if action.Path, err = rules.ParseHexes(r.Values("path")); err != nil {
		return action, err
	}
	if action.Targets, err = rules.ParseHexes(r.Values("target")); err != nil {
		return action, err
	}
	for _, value := range r.Values("defeated") {
		foe, err := strconv.Atoi(value)
		if err != nil {
			return action, refusal.New(refusal.Invalid, "knight.fight.no_such_foe")
		}
		action.Defeated = append(action.Defeated, foe)
	}
	if action.Kind == rules.Explore {
		action.Slot, err = rules.ParseHex(r.Value("slot"))
	}
	return action, err
}
