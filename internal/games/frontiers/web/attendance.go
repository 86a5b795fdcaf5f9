package web

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"muster/internal/games/frontiers"
	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/sheet"
	"muster/internal/platform/site"
	"muster/internal/platform/site/ui"
)

var markTones = map[rules.Mark]ui.Tone{
	rules.Unmarked: ui.Neutral, rules.Present: ui.Good, rules.Late: ui.Warn, rules.NoShow: ui.Bad, rules.Excused: ui.Info,
}

// markKeys has the key that gives each mark in the grid.
var markKeys = map[rules.Mark]string{rules.Present: "A", rules.Late: "L", rules.NoShow: "X", rules.Excused: "I"}

// attendance shows every member the heatmap, and leaders the grid of their slots as well.
func (w pages) attendance(ctx context.Context, r *site.Request) (site.Response, error) {
	v, err := w.viewRound(ctx, r)
	if err != nil {
		return nil, err
	}
	heatmap, err := w.wof.Heatmap(ctx, r.Actor, v.Tournament.ID)
	if err != nil {
		return nil, err
	}
	return live(r, v.page(r, "attendance", attendanceBody(v, v.SlotsOf(r.Actor), heatmap)), v.Correctable()), nil
}

// playingFirst puts the slot that is under way at the top, where a phone shows it.
func (v roundView) playingFirst(slots []rules.Slot) []rules.Slot {
	at := max(0, slices.IndexFunc(slots, v.Playing))
	return slices.Concat(slots[at:], slots[:at])
}

// mark takes the grid's marks, each as "player:version:mark".
func (w pages) mark(ctx context.Context, r *site.Request) (site.Response, error) {
	var markings []frontiers.Marking
	for field := range strings.FieldsSeq(r.Value("marks")) {
		id, rest, _ := strings.Cut(field, ":")
		seen, mark, _ := strings.Cut(rest, ":")
		version, _ := strconv.ParseInt(seen, 10, 64)
		markings = append(markings, frontiers.Marking{Who: frontiers.Player(id).Seen(version), Mark: rules.Mark(mark)})
	}
	outcome, err := w.wof.Mark(ctx, r.Actor, roundOf(r), markings...)
	return site.Redirect{Toast: outcome.News}, err
}

func (w pages) exportAttendance(ctx context.Context, r *site.Request) (site.Response, error) {
	content, err := w.wof.AttendanceCSV(ctx, r.Actor, r.Path("tournament"), r.Printer)
	return site.Download{Name: "attendance.csv", Type: sheet.ContentType, Content: content}, err
}

func (w pages) history(ctx context.Context, r *site.Request) (site.Response, error) {
	history, err := w.wof.History(ctx, r.Actor, r.Path("player"))
	if err != nil {
		return nil, err
	}
	return live(r, site.Page{Title: r.Printer.T("frontiers.history.title", "Name", history.Player.Name), Body: historyBody(history)}), nil
}

func historyPath(ctx context.Context, playerID string) string {
	return ui.Path(ctx, "players", playerID, "attendance")
}

func (w pages) appoint(ctx context.Context, r *site.Request) (site.Response, error) {
	to := frontiers.Appointment{Slot: rules.Slot(r.Value("slot")), Seen: new(r.Version())}
	if id := r.Value("leader"); id != "" {
		to.Leader = new(frontiers.Player(id))
	}
	outcome, err := w.wof.Appoint(ctx, r.Actor, roundOf(r), to)
	return site.Redirect{Toast: outcome.News}, err
}

func (w pages) override(ctx context.Context, r *site.Request) (site.Response, error) {
	outcome, err := w.wof.Override(ctx, r.Actor, roundOf(r), frontiers.Player(r.Value("excluded")))
	return site.Redirect{Toast: outcome.News}, err
}

func (w pages) replace(ctx context.Context, r *site.Request) (site.Response, error) {
	outcome, err := w.wof.Replace(ctx, r.Actor, roundOf(r), frontiers.Player(r.Value("substitute")), r.Value("excluded"))
	return site.Redirect{Toast: outcome.News}, err
}
