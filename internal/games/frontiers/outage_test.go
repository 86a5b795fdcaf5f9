package frontiers_test

import (
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"muster/internal/practice"
	"muster/internal/practice/scenario"
)

func TestRemindersOutlastTenMinutesWithoutDiscord(t *testing.T) {
	t.Parallel()
	run(t, func(t *testing.T, a alliance) {
		players := []*scenario.Person{a.defender("Ada", "A"), a.defender("Bea", "A"), a.defender("Cy", "B"), a.defender("Closed", "B")}
		players[3].AllowDMs(false)
		web := a.Host.SignIn()
		a.AdvanceTo(at("22h59m"))
		before := len(a.Sent())

		var sends atomic.Int32
		a.Discord.Intercept(func(call practice.Call) practice.Trouble {
			if call.Route == practice.RouteSend && sends.Add(1) <= 2 {
				return practice.Trouble{LoseReply: true}
			}
			return practice.Trouble{Status: http.StatusServiceUnavailable}
		})
		a.AdvanceTo(at("23h10m"))
		web.Get(a.roundPath() + "reminders").Says("Ada")
		a.Discord.Intercept(nil)
		a.Advance(time.Minute)

		for _, player := range players {
			if got := a.Sent()[before:].Saying("Last call").To(player); len(got) != 1 {
				t.Errorf("%s should have had one last call, and had:\n%s", player.Name, got)
			}
		}
	})
}
