package rules_test

import (
	"testing"
	"time"

	"muster/internal/games/frontiers/rules"
	"muster/internal/platform/i18n"
	"muster/internal/platform/refusal"
)

func TestMovingAPhase(t *testing.T) {
	t.Parallel()
	schedule := published(t, after("-1h"))
	for name, c := range map[string]struct {
		move         rules.Move
		now, refused string
		moved        int
	}{
		"with all later phases":     {move: rules.Move{Start: after("30h"), AndLater: true}, moved: 11},
		"shorter, leaving gaps":     {move: rules.Move{Start: after("25h"), End: after("47h")}, moved: 1},
		"a live one, to later":      {move: rules.Move{Start: after("40h"), AndLater: true}, now: "30h", moved: 11},
		"into the next":             {move: rules.Move{Start: after("30h")}, refused: "frontiers.move.overlap"},
		"into the one before":       {move: rules.Move{Start: after("23h"), AndLater: true}, refused: "frontiers.move.overlap"},
		"ending before it starts":   {move: rules.Move{Start: after("30h"), End: after("25h")}, refused: "frontiers.move.length"},
		"ending in the past":        {move: rules.Move{Start: after("24h"), End: after("26h")}, now: "30h", refused: "frontiers.move.past"},
		"once it is over":           {move: rules.Move{Start: after("50h"), AndLater: true}, now: "48h", refused: "frontiers.move.over"},
		"to where it is":            {move: rules.Move{Start: after("24h")}, refused: "frontiers.move.same"},
		"to a year typed by a slip": {move: rules.Move{Start: after("9000h"), AndLater: true}, refused: "frontiers.start.too_far"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			now := opening
			if c.now != "" {
				now = after(c.now)
			}
			moved, err := schedule.Move(schedule[0].Attack, c.move, now)
			wantRefusal(t, err, c.refused)
			if err == nil && len(moved) != c.moved {
				t.Errorf("moved %d phases, want %d", len(moved), c.moved)
			}
		})
	}
}

func TestAPhaseIsNotReinstatedIntoAnothersTime(t *testing.T) {
	t.Parallel()
	schedule := published(t, after("-1h"))
	schedule[0].Attack.CancelledAt = opening
	schedule[1].Defence.Start = after("30h")
	_, err := schedule.Reinstate(schedule[0].Attack, opening)
	wantRefusal(t, err, "frontiers.move.overlap")
}

func TestSettingsAreReadAsPeopleWriteThem(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ key, typed, shown, refused string }{
		{key: "slots", typed: "19–20; 1:30 - 2:30\n23-24, 19:00-20:00", shown: "01:30-02:30, 19:00-20:00, 23:00-00:00"},
		{key: "slots", typed: "25-26", refused: "frontiers.template.slot"},
		{key: "slots", typed: "9-9", refused: "frontiers.template.slot"},
		{key: "slots", typed: " ", refused: "frontiers.template.slot_count"},
		{key: "slot_ladder", typed: "0, 90 min, 2H", shown: "2h, 90m, 0"},
		{key: "slot_ladder", typed: "", shown: ""},
		{key: "slot_ladder", typed: "30", refused: "frontiers.template.rung"},
		{key: "slot_ladder", typed: "1m,2m,3m,4m,5m,6m,7m", refused: "frontiers.template.rung_count"},
		{key: "defence_ladder", typed: "1h, 0", refused: "frontiers.template.rung_at_lock"},
		{key: "opens_behind", typed: "a: b, c; b: g", shown: "A: B C; B: G"},
		{key: "opens_behind", typed: "A: B; B: A", refused: "frontiers.template.map_closed"},
		{key: "opens_behind", typed: "A: Z", refused: "frontiers.template.map"},
		{key: "tiles", typed: "0", refused: "frontiers.template.number"},
		{key: "mirror", typed: "perhaps", refused: "frontiers.template.switch"},
	} {
		template, err := rules.DefaultTemplate().With(map[string]string{c.key: c.typed})
		if refused, ok := refusal.From(err); ok {
			if reason, _ := refused.Reason.Args[3].(i18n.Text); reason.Key != c.refused {
				t.Errorf("%s %q: refused with %s, want %q", c.key, c.typed, reason.Key, c.refused)
			}
			continue
		}
		for _, setting := range rules.Settings() {
			if got := setting.In(template); setting.Key == c.key && (got != c.shown || c.refused != "") {
				t.Errorf("%s %q: got %q, want %q%s", c.key, c.typed, got, c.shown, c.refused)
			}
		}
	}
}

func TestEveryDefaultSurvivesItsForm(t *testing.T) {
	t.Parallel()
	for _, setting := range rules.Settings() {
		shown := setting.In(rules.DefaultTemplate())
		if template, err := rules.DefaultTemplate().With(map[string]string{setting.Key: shown}); err != nil || setting.In(template) != shown {
			t.Errorf("%s: %q came back as %q, %v", setting.Key, shown, setting.In(template), err)
		}
	}
}

func TestTheMirrorsNextStep(t *testing.T) {
	t.Parallel()
	from := func(start string) rules.Listing {
		return rules.Listing{Title: "War", Window: rules.Window{Start: after(start), End: after(start).Add(24 * time.Hour)}}
	}
	soon, later, far, live := from("1h"), from("2h"), from("49h"), from("-1h")
	for name, c := range map[string]struct {
		mirror rules.Mirror
		want   rules.MirrorStep
	}{
		"new":                   {rules.Mirror{Wanted: soon}, rules.CreateEvent},
		"its reply was lost":    {rules.Mirror{Wanted: soon, Found: soon}, rules.RecordEvent},
		"a minute out":          {rules.Mirror{Wanted: soon, Written: soon, Found: from("61m")}, rules.LeaveEvent},
		"moved by Muster":       {rules.Mirror{Wanted: later, Written: soon, Found: soon}, rules.UpdateEvent},
		"moved after it began":  {rules.Mirror{Wanted: later, Written: live, Found: live}, rules.ReplaceEvent},
		"cancelled":             {rules.Mirror{Written: soon, Found: soon}, rules.DeleteEvent},
		"played":                {rules.Mirror{Written: from("-24h")}, rules.LeaveEvent},
		"moved by somebody":     {rules.Mirror{Wanted: soon, Written: soon, Found: from("61m1s")}, rules.ReportDrift},
		"deleted":               {rules.Mirror{Wanted: soon, Written: soon}, rules.ReportDrift},
		"deleted, but far off":  {rules.Mirror{Wanted: far, Written: far}, rules.LeaveEvent},
		"reported already":      {rules.Mirror{Wanted: soon, Written: soon, Reported: true}, rules.LeaveEvent},
		"restored on request":   {rules.Mirror{Wanted: soon, Written: soon, Reported: true, Restoring: true}, rules.CreateEvent},
		"the phase followed it": {rules.Mirror{Wanted: later, Written: soon, Found: later, Reported: true}, rules.RecordEvent},
	} {
		if got := c.mirror.Step(opening); got != c.want {
			t.Errorf("%s: got step %d, want %d", name, got, c.want)
		}
	}
}
