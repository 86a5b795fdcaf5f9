package client_test

import (
	"errors"
	"net/http"
	"testing"

	"muster/internal/app"
	"muster/internal/platform/discord/client"
	"muster/internal/practice"
	"muster/internal/practice/scenario"
)

// startToFail returns why Muster gave up connecting. The scenario fails if it is also logged as an error.
func startToFail(t *testing.T, options app.Options) error {
	t.Helper()
	muster, err := app.Start(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	defer muster.Close()
	return muster.Ready(t.Context())
}

func TestARejectedTokenIsNotTriedAgain(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(t *testing.T, w *scenario.World) {
		options := w.Options()
		options.Settings.DiscordToken = "wrong"
		if err := startToFail(t, options); !errors.Is(err, client.ErrToken) {
			t.Errorf("got %v, want the advice about the token", err)
		}
		if calls := len(w.Discord.Calls()); calls != 1 || w.Discord.Identifies() != 0 {
			t.Errorf("%d requests and %d sessions, want 1 and 0", calls, w.Discord.Identifies())
		}
	}, scenario.SQLiteOnly(), scenario.Stopped())
}

func TestAMissingIntentIsNotTriedAgain(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(t *testing.T, w *scenario.World) {
		w.Discord.AllowMembersIntent(false)
		if err := startToFail(t, w.Options()); !errors.Is(err, client.ErrIntent) {
			t.Errorf("got %v, want the advice about the intent", err)
		}
		if sessions := w.Discord.Identifies(); sessions != 1 {
			t.Errorf("%d sessions, want 1", sessions)
		}
	}, scenario.SQLiteOnly(), scenario.Stopped(), scenario.RealGateway())
}

func TestAnIntentSwitchedOffLaterStopsMuster(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(t *testing.T, w *scenario.World) {
		w.ExpectError("4014")
		w.Discord.AllowMembersIntent(false)
		w.Discord.EndSessions()
		if err := w.App.Wait(t.Context()); !errors.Is(err, client.ErrIntent) || w.Discord.Identifies() != 2 {
			t.Errorf("got %v after %d sessions, want the advice about the intent after 2", err, w.Discord.Identifies())
		}
	}, scenario.SQLiteOnly(), scenario.RealGateway())
}

func TestAnOutageAtStartUpIsWaitedOut(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(_ *testing.T, w *scenario.World) {
		w.Discord.Disturb("GET /gateway/bot", 1, practice.Trouble{Status: http.StatusBadGateway})
		w.Start()
		w.Host.Command("menu").Offers("Open Web App")
	}, scenario.SQLiteOnly(), scenario.Stopped())
}
