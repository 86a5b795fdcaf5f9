package frontiers_test

import (
	"net/url"
	"testing"

	"muster/internal/practice/scenario"
)

// bench takes a player out of the tower that they were first given.
func (a alliance) bench(name string) {
	a.t.Helper()
	a.Host.SignIn().Post(a.roundPath()+"tower", url.Values{"item": {a.playerID(name)}, "to": {""}, "version": {"1"}})
}

func TestABenchedPlayerIsToldOnlyIfTheyKnewOfTheirTower(t *testing.T) {
	t.Parallel()
	run(t, func(_ *testing.T, a alliance) {
		told, restored := a.defender("Told", "A"), a.defender("Restored", "A")
		asleep := a.defender("Asleep", "A")
		clock := func(offset string) string { return at(offset).UTC().Format("15:04") }
		changeSettings(asleep, scenario.Values{"zone": "UTC", "quiet_from": clock("30m"), "quiet_until": clock("90m")})
		a.AdvanceTo(at("1h"))
		unaware := a.defender("Unaware", "A")
		a.bench("Told")
		a.bench("Asleep")
		a.bench("Restored")
		a.bench("Unaware")
		a.assign("B", restored)
		a.AdvanceTo(at("2h"))

		sent := a.Sent().Saying("is on the bench")
		a.wantTimes("knew of the tower", sent.In(told.DM()), "1h1m")
		a.wantTimes("in quiet hours", sent.In(asleep.DM()), "90m")
		a.wantTimes("given another within the minute", sent.In(restored.DM()))
		a.wantTimes("never heard of the tower", sent.In(unaware.DM()))
	})
}
