package rules_test

import (
	"testing"

	"muster/internal/games/frontiers/rules"
)

func marched() rules.Part {
	return rules.Part{Tower: "A", AssignedAt: after("-1h"), ConfirmedAt: after("1h")}
}

func TestAssignRefusals(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		tower    rules.Tower
		others   int
		now, key string
	}{
		{"B", 9, "-24h", ""},
		{"B", 9, "23h59m59s", ""},
		{"B", 10, "2h", "frontiers.tower.full"},
		{"H", 0, "2h", "frontiers.tower.unknown"},
		{"B", 0, "24h", "frontiers.tower.locked"},
		{rules.Bench, 0, "24h", "frontiers.tower.locked"},
	} {
		_, err := firstRound(t).Assign(marched(), c.tower, c.others, after(c.now))
		wantRefusal(t, err, c.key)
	}
}

func TestOnlyAMoveClearsTheConfirmation(t *testing.T) {
	t.Parallel()
	for tower, kept := range map[rules.Tower]bool{"A": true, "B": false, rules.Bench: false} {
		part, err := firstRound(t).Assign(marched(), tower, 9, after("2h"))
		if err != nil || part.Tower != tower || part.Confirmed() != kept {
			t.Errorf("to %q: got %+v, %v", tower, part, err)
		}
	}
}

func TestChangesWithinAMinuteAreAnnouncedAsOne(t *testing.T) {
	t.Parallel()
	var part rules.Part
	for _, move := range []struct {
		tower         rules.Tower
		now, announce string
	}{{"A", "-10s", "0s"}, {"B", "2h", "2h1m"}, {"C", "2h59s", "2h1m"}, {"D", "2h1m1s", "2h2m5s"}} {
		part, _ = firstRound(t).Assign(part, move.tower, 0, after(move.now))
		if due := firstRound(t).Reminders(part)[0].Start; !due.Equal(after(move.announce)) {
			t.Errorf("%+v: due at %v", move, due)
		}
	}
}

func TestConfirmRefusals(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		part     rules.Part
		seen     rules.Tower
		now, key string
	}{
		{rules.Part{Tower: "A"}, "A", "0s", ""},
		{rules.Part{Tower: "A"}, "", "-1s", "frontiers.phase.not_open"},
		{rules.Part{Tower: "A"}, "", "24h", ""},
		{rules.Part{Tower: "A"}, "", "48h", "frontiers.phase.over"},
		{rules.Part{Tower: "B"}, "A", "1h", "frontiers.confirm.moved"},
		{rules.Part{}, "", "1h", "frontiers.confirm.no_tower"},
		{marched(), "", "30h", ""},
	} {
		_, err := firstRound(t).Confirm(c.part, c.seen, after(c.now))
		wantRefusal(t, err, c.key)
	}
}

func TestASlotBelongsToThePhaseInWhichItStarts(t *testing.T) {
	t.Parallel()
	phase := rules.Window{Start: after("10h30m"), End: after("34h30m")}
	for slot, want := range map[rules.Slot]rules.Window{
		"10:00-11:00": {Start: after("34h"), End: after("35h")},
		"10:30-11:00": {Start: after("10h30m"), End: after("11h")},
		"23:30-00:30": {Start: after("23h30m"), End: after("24h30m")},
	} {
		if got, ok := slot.In(phase); !ok || got != want {
			t.Errorf("%s: got %v, %t", slot, got, ok)
		}
	}
	phase.End = after("20h")
	for _, slot := range []rules.Slot{"22:00-23:00", "noon"} {
		if _, ok := slot.In(phase); ok {
			t.Errorf("%s is in a phase from 10:30 to 20:00", slot)
		}
	}
}

func TestPickSlotRefusals(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		slot     rules.Slot
		now, key string
	}{
		{"10:00-11:00", "1h", ""},
		{"10:00-11:00", "34h59m", ""},
		{"10:00-11:00", "35h", "frontiers.slot.over"},
		{"11:00-12:00", "1h", "frontiers.slot.unknown"},
		{"22:00-23:00", "48h", "frontiers.phase.over"},
	} {
		_, err := firstRound(t).PickSlot(rules.Part{}, c.slot, after(c.now))
		wantRefusal(t, err, c.key)
	}
}

func TestPrefillNeverReplacesAChoice(t *testing.T) {
	t.Parallel()
	for chosen, want := range map[rules.Slot]rules.Slot{"": "19:00-20:00", "01:00-02:00": "01:00-02:00"} {
		if got := firstRound(t).Prefill(rules.Part{Tower: "A", Slot: chosen}, "19:00-20:00", opening).Slot; got != want {
			t.Errorf("after choosing %q: got %q", chosen, got)
		}
	}
}

func TestOnlyThoseWhoMarchedCanHaveAttacked(t *testing.T) {
	t.Parallel()
	_, err := firstRound(t).MarkAttacked(rules.Part{Tower: "A"}, true, after("25h"))
	wantRefusal(t, err, "frontiers.attacked.not_eligible")
	_, err = firstRound(t).MarkAttacked(marched(), true, after("23h"))
	wantRefusal(t, err, "frontiers.phase.not_open")
	if part, err := firstRound(t).MarkAttacked(marched(), true, after("25h")); err != nil || !part.Attacked() {
		t.Errorf("got %+v, %v", part, err)
	}
}
