package router_test

import (
	"testing"
	"time"

	"muster/internal/platform/discord/router"
	"muster/internal/practice/scenario"
)

func TestSomeoneWhoAsksTooFastIsToldToWait(t *testing.T) {
	bothWays(t, func(_ *testing.T, w *scenario.World) {
		play(w, router.Command{Handle: always(router.Private(say("Done")))}, nil)
		for w.App.Platform.People.Take(w.Host.ID.String(), w.Clock.Now()) == nil {
			continue // until the allowance is spent
		}
		w.Host.Command("try", nil).Says("Wait a few seconds").Lacks("Done")
		w.Advance(time.Second)
		w.Host.Command("try", nil).Says("Done")
	})
}
