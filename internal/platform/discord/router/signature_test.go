package router_test

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"muster/internal/platform/discord/router"
	"muster/internal/practice/scenario"
)

func TestARealCommandRunsOnlyFreshSignedAndOnce(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(t *testing.T, w *scenario.World) {
		var runs atomic.Int32
		play(w, router.Command{Handle: func(context.Context, *router.Input) (router.Response, error) {
			runs.Add(1)
			return router.Private(say("Done")), nil
		}}, nil)
		body := undelivered(t, w)
		post := func(what string, header http.Header, body []byte, status int, wantRuns int32) {
			t.Helper()
			request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, w.App.URL+"/discord/interactions", bytes.NewReader(body))
			if err != nil {
				t.Fatal(err)
			}
			request.Header = header
			response, err := w.Visitor().Client.Do(request)
			if err != nil {
				t.Fatal(err)
			}
			response.Body.Close()
			w.Settle()
			if response.StatusCode != status || runs.Load() != wantRuns {
				t.Errorf("%s: got %d after %d runs, want %d after %d", what, response.StatusCode, runs.Load(), status, wantRuns)
			}
		}
		signed := w.Discord.Sign(body, w.Now())
		cut := signed.Clone()
		cut.Set("X-Signature-Ed25519", signed.Get("X-Signature-Ed25519")[:64])

		post("stale", w.Discord.Sign(body, w.Now().Add(-6*time.Minute)), body, http.StatusUnauthorized, 0)
		post("half a signature", cut, body, http.StatusUnauthorized, 0)
		post("another sender", signed, bytes.ReplaceAll(body, []byte(w.Host.ID.String()), []byte(w.Owner.ID.String())), http.StatusUnauthorized, 0)
		post("as signed", signed, body, http.StatusOK, 1)
		w.Advance(4 * time.Minute)
		post("again", signed, body, http.StatusConflict, 1)
		w.Advance(time.Hour)
		post("again, once its id is forgotten", signed, body, http.StatusUnauthorized, 1)
	}, scenario.Stopped(), scenario.SQLiteOnly())
}

// undelivered returns the body of a /try that Muster has not been sent.
func undelivered(t *testing.T, w *scenario.World) []byte {
	t.Helper()
	bodies := make(chan []byte, 1)
	sink := httptest.NewServer(http.HandlerFunc(func(answer http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body)
		bodies <- body
		answer.WriteHeader(http.StatusBadGateway)
	}))
	defer sink.Close()
	w.Discord.SetEndpoint(sink.URL)
	if _, err := w.Host.Member.Command(t.Context(), w.Channel, "try", nil); err == nil {
		t.Fatal("the command was answered")
	}
	return <-bodies
}
