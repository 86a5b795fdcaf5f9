package frontiers_test

import (
	"net/http"
	"testing"
	"time"

	"muster/internal/platform/store"
	"muster/internal/practice"
	"muster/internal/practice/scenario"
)

func TestTheDefenceLadderReachesOnlyThoseWhoNeedIt(t *testing.T) {
	t.Parallel()
	run(t, func(t *testing.T, a alliance) {
		waiting, prompt, closed, leaver := a.defender("Waiting", "A"), a.defender("Prompt", "A"), a.defender("Closed", "A"), a.defender("Leaver", "A")
		silent, benched := a.fill("B"), a.AddMember("Benched")
		benched.Press(a.panel("Defence"), "Going")
		closed.AllowDMs(false)

		a.AdvanceTo(at("19h"))
		prompt.Press(a.panel("Defence"), "Confirm March Sent")
		leaver.Leave()
		late := a.defender("Late", "C")
		a.AdvanceTo(at("25h"))

		sent := a.Sent()
		thread := sent.In(a.thread("Defence"))
		a.wantTimes("unconfirmed", sent.In(waiting.DM()), "0s", "18h", "23h", "24h")
		a.wantTimes("confirmed in between", sent.To(prompt), "0s", "18h", "24h")
		a.wantTimes("left in between", sent.To(leaver), "0s", "18h")
		a.wantTimes("assigned in between", sent.To(late), "19h1m", "23h", "24h")
		a.wantTimes("closed DMs", thread.To(closed), "3s", "18h3s", "23h3s", "24h3s")
		a.wantTimes("never used Muster", thread.To(silent[9]), "0s", "18h", "23h", "24h")
		a.wantTimes("no tower", sent.To(benched))
		a.wantTimes("ten silent players share a message", thread.Saying("Last call"), "23h", "23h3s")
		if early := sent.Saying("Last call")[0]; early.At.Before(at("23h")) {
			t.Errorf("another message says Last call: %s", early.Text)
		}
		a.Host.SignIn().Get(a.roundPath()+"reminders").Says(
			"Had confirmed Prompt", "Discord refused the DM Closed", "before they were due it Late")
	})
}

func TestTheSlotLadderFollowsThePlayersChoice(t *testing.T) {
	t.Parallel()
	run(t, func(_ *testing.T, a alliance) {
		a.AdvanceTo(at("1h"))
		steady, mover, done, closed := a.attacker("Steady", "10:00"), a.attacker("Mover", "10:00"), a.attacker("Done", "10:00"), a.attacker("Closed", "10:00")
		absent := a.defender("Absent", "B")
		a.pickSlot(absent, "10:00")
		closed.AllowDMs(false)

		a.AdvanceTo(at("33h10m"))
		done.In(done.DM()).Press(done.DMs(), "I've Attacked Already").Says("no more slot reminders")
		a.pickSlot(mover, "15:00")
		absent.Press(a.panel("Attack"), "I've Attacked Already").Says("no confirmed march")
		a.AdvanceTo(at("42h20m"))
		a.pickSlot(mover, "19:00")
		a.AdvanceTo(at("46h"))

		sent := a.Sent().Saying("Your attack slot")
		a.wantTimes("kept the slot", sent.To(steady), "33h", "33h30m", "33h45m", "34h")
		a.wantTimes("changed twice", sent.To(mover), "33h", "38h", "38h30m", "38h45m", "39h", "42h30m", "42h45m", "43h")
		a.wantTimes("attacked already", sent.To(done), "33h")
		a.wantTimes("never marched", sent.To(absent))
		a.wantTimes("mentioned once an hour", sent.In(a.thread("Attack")).To(closed), "33h3s", "34h3s")
		a.panel("Attack").Says("Can attack: 4", "Attacked: 1")
	})
}

func TestTheNextRoundIsPrefilledFromThePreference(t *testing.T) {
	t.Parallel()
	run(t, func(_ *testing.T, a alliance) {
		a.AdvanceTo(at("1h"))
		ada := a.attacker("Ada", "10:00")
		a.Host.Command("wof assign", scenario.Values{"tower": "D", "user": ada, "round": 2})
		a.pickSlot(ada, "22:00")
		a.AdvanceTo(at("48h"))
		ada.DMs().Newest("You have a tower").Says("Group round 2", "Tower D", "22:00-23:00 UTC")
	})
}

func TestAfterDowntimeOnlyTheNewestValidRungIsSent(t *testing.T) {
	t.Parallel()
	run(t, func(_ *testing.T, a alliance) {
		a.AdvanceTo(at("1h"))
		waiting, ready, missed := a.defender("Waiting", "B"), a.attacker("Ready", "10:00"), a.attacker("Missed", "01:00")
		a.AdvanceTo(at("2h"))

		a.Downtime(at("23h20m").Sub(a.Now()))
		a.Restart()
		a.wantTimes("the Defence ladder", a.Sent().To(waiting), "1h1m", "23h20m")
		waiting.DMs().Says("Last call").Lacks("not confirmed yet")

		a.Downtime(at("33h50m").Sub(a.Now()))
		a.AdvanceTo(at("36h"))
		a.wantTimes("the slot ladder", a.Sent().To(ready).Saying("Your attack slot"), "33h50m", "34h")
		a.wantTimes("a slot that ended meanwhile", a.Sent().To(missed).Saying("Your attack slot"))
	})
}

func TestAReminderIsCheckedAgainWhenItIsSent(t *testing.T) {
	t.Parallel()
	run(t, func(_ *testing.T, a alliance) {
		prompt, slow := a.defender("Prompt", "A"), a.defender("Slow", "A")
		a.AdvanceTo(at("17h59m"))
		a.Discord.Disturb("POST /channels/{channel}/messages", 1000, practice.Trouble{Status: http.StatusBadGateway})
		a.AdvanceTo(at("18h"))
		prompt.Press(a.panel("Defence"), "Confirm March Sent")
		a.Discord.Intercept(nil)
		a.Downtime(5 * time.Minute)

		a.wantTimes("confirmed during the outage", a.Sent().To(prompt), "0s")
		a.wantTimes("still waiting", a.Sent().To(slow), "0s", "18h5m")
	})
}

func TestAPlayerChoosesHowManyRemindersTheyGet(t *testing.T) {
	t.Parallel()
	run(t, func(_ *testing.T, a alliance) {
		urgent, none := a.defender("Urgent", "A"), a.defender("None", "A")
		a.AdvanceTo(at("1h"))
		urgent.In(urgent.DM()).Choose(urgent.DMs(), "Last call and Start only").Lacks("Last call")
		none.Choose(none.Press(a.panel("Defence"), "My Round"), "None")
		none.AllowDMs(false)
		a.AdvanceTo(at("24h"))
		a.wantTimes("urgent only", a.Sent().To(urgent), "0s", "23h")
		a.wantTimes("none", a.Sent().To(none), "0s")
	})
}

func TestQuietHoursHoldAReminderUntilTheyEndOrItExpires(t *testing.T) {
	t.Parallel()
	run(t, func(t *testing.T, a alliance) {
		napper, sleeper := a.defender("Napper", "A"), a.defender("Sleeper", "A")
		// Tokyo is nine hours ahead, so T-6h falls at 03:00 there and T-1h at 08:00.
		for name, until := range map[string]int{"Napper": 4 * 60, "Sleeper": 8*60 + 30} {
			err := a.App.Platform.Store.Write(t.Context(), a.Guild.ID.String(), func(tx *store.Tx) error {
				_, err := tx.ExecContext(t.Context(), "UPDATE players SET zone = 'Asia/Tokyo', quiet_from = 1380, quiet_until = $1 WHERE name = $2", until, name)
				return err
			})
			if err != nil {
				t.Fatal(err)
			}
		}
		a.AdvanceTo(at("24h"))
		a.wantTimes("awake before the next rung", a.Sent().To(napper), "0s", "19h", "23h", "24h")
		a.wantTimes("asleep through both", a.Sent().To(sleeper), "0s", "23h30m", "24h")
	})
}
