package limit

import (
	"context"
	"errors"
	"strconv"
	"testing"
	"time"

	"muster/internal/platform/refusal"
)

func expect(t *testing.T, err error, reason string) {
	t.Helper()
	if refused, ok := refusal.From(err); reason == "" && err != nil || reason != "" && (!ok || refused.Reason.Key != reason) {
		t.Fatalf("got %v, want %q", err, reason)
	}
}

func TestARateIsEachCallersOwnAndComesBack(t *testing.T) {
	t.Parallel()
	r, now := Rate{PerSecond: 2, Burst: 3}, time.Unix(1, 0)
	for range r.Burst {
		expect(t, r.Take("a", now), "")
	}
	expect(t, r.Take("a", now), "limit.too_fast")
	expect(t, r.Take("b", now), "")
	now = now.Add(time.Second / 2)
	expect(t, r.Take("a", now), "")
	expect(t, r.Take("a", now), "limit.too_fast")
}

func TestACrowdNeitherFillsARateNorFreesABusyCaller(t *testing.T) {
	t.Parallel()
	r, now := Rate{PerSecond: 1, Burst: 1}, time.Unix(1, 0)
	expect(t, r.Take("busy", now), "")
	for i := range 3 * generation {
		expect(t, r.Take(strconv.Itoa(i), now), "")
		if i%1000 == 0 {
			expect(t, r.Take("busy", now), "limit.too_fast")
		}
	}
	if kept := len(r.recent) + len(r.earlier); kept > 2*generation {
		t.Errorf("it remembers %d callers", kept)
	}
}

func TestSeatsAreCountedForEachAndInAll(t *testing.T) {
	t.Parallel()
	s := Seats{Each: 1, All: 2}
	leave, err := s.Take("a")
	expect(t, err, "")
	for _, step := range [][2]string{{"a", "limit.too_many_at_once"}, {"b", ""}, {"c", "limit.busy"}} {
		_, err = s.Take(step[0])
		expect(t, err, step[1])
	}
	leave()
	_, err = s.Take("a")
	expect(t, err, "")
}

func TestALineRunsOnePieceAndTurnsTheRestAway(t *testing.T) {
	t.Parallel()
	never := func() error { return errors.New("it ran out of turn") }
	left, leave := context.WithCancel(t.Context())
	leave()
	for _, c := range []struct {
		line           *Line
		caller, reason string
	}{
		{NewLine(1, 2, time.Hour), "a", "limit.too_many_at_once"},
		{NewLine(1, 1, time.Hour), "b", "limit.busy"},
		{NewLine(1, 2, 50*time.Millisecond), "b", "limit.busy"},
	} {
		for range 2 { // The second time shows that every place was given back.
			expect(t, c.line.Do(t.Context(), "a", func() error { return c.line.Do(t.Context(), c.caller, never) }), c.reason)
		}
	}
	line := NewLine(1, 2, time.Hour)
	if err := line.Do(t.Context(), "a", func() error { return line.Do(left, "b", never) }); !errors.Is(err, context.Canceled) {
		t.Errorf("someone who left got %v", err)
	}
}
