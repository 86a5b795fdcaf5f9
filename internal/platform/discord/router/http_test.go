package router_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"muster/internal/practice/scenario"
)

func TestOnlyAFreshSignatureIsAccepted(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(t *testing.T, w *scenario.World) {
		const ping = `{"type":1,"id":"1","application_id":"1","token":"a","version":1}`
		signed := func(age time.Duration) http.Header { return w.Discord.Sign([]byte(ping), w.Now().Add(-age)) }
		redated := signed(time.Hour)
		redated.Set("X-Signature-Timestamp", signed(0).Get("X-Signature-Timestamp"))
		for name, c := range map[string]struct {
			header http.Header
			body   string
			status int
		}{
			"fresh":           {signed(time.Minute), ping, http.StatusOK},
			"stale":           {signed(time.Hour), ping, http.StatusUnauthorized},
			"from the future": {signed(-time.Hour), ping, http.StatusUnauthorized},
			"redated":         {redated, ping, http.StatusUnauthorized},
			"another body":    {signed(0), ping + " ", http.StatusUnauthorized},
			"unsigned":        {http.Header{}, ping, http.StatusUnauthorized},
		} {
			request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, w.App.URL+"/discord/interactions", strings.NewReader(c.body))
			if err != nil {
				t.Fatal(err)
			}
			request.Header = c.header
			response, err := w.Visitor().Client.Do(request)
			if err != nil {
				t.Fatal(err)
			}
			response.Body.Close()
			if response.StatusCode != c.status {
				t.Errorf("%s: got %d, want %d", name, response.StatusCode, c.status)
			}
		}
	}, scenario.SQLiteOnly())
}
