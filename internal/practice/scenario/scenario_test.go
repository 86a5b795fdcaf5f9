package scenario_test

import (
	"net/http"
	"testing"
	"time"

	"muster/internal/practice/scenario"
)

func TestASignInOutlastsARestart(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(_ *testing.T, w *scenario.World) {
		w.Host.Command("menu").IsPrivate().Offers("Open Web App")
		web := w.Host.SignIn()
		w.Downtime(time.Hour)
		web.Get(web.Home).Is(http.StatusOK).Says("Test server")
		w.Visitor().Get(web.Home).Lacks("Test server")
	})
}

func TestTheLocalOwnerSignsInWithoutDiscord(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(t *testing.T, w *scenario.World) {
		web := w.SignInAsOwner()
		web.Get(web.Home).Is(http.StatusOK)
		if calls := w.Discord.Calls(); len(calls) > 0 {
			t.Errorf("Discord was called: %+v", calls)
		}
	}, scenario.Local())
}
