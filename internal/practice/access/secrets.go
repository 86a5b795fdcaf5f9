package access

import (
	"net/url"
	"os"
	"strings"
	"testing"

	"muster/internal/practice/scenario"
)

// RequireUnrecorded fails the test if the bot's token, or one of these, is in the log or
// anywhere in the bytes of the SQLite database, where deleted rows linger too.
func RequireUnrecorded(t *testing.T, w *scenario.World, tokens ...string) {
	t.Helper()
	file := w.Options().Settings.Database
	records := map[string]string{"the log": w.Log()}
	for _, name := range []string{file, file + "-wal"} {
		content, err := os.ReadFile(name)
		must(t, err)
		records[name] = string(content)
	}
	for where, record := range records {
		for _, token := range append([]string{w.Discord.Token()}, tokens...) {
			if at := strings.Index(record, token); at >= 0 {
				t.Errorf("%s holds a secret, after %q", where, record[max(0, at-100):at])
			}
		}
	}
}

// tokens lists the personas' sessions and links.
func (table *Table) tokens() (tokens []string) {
	for _, persona := range table.Personas {
		if link := linkRoot.FindStringSubmatch(persona.Root); link != nil {
			tokens = append(tokens, link[1])
		}
		if persona.Web != nil {
			tokens = append(tokens, Sessions(table.t, table.w, persona.Web)...)
		}
	}
	return tokens
}

// Sessions returns the value of the visitor's session cookie, if they have one.
func Sessions(t *testing.T, w *scenario.World, web *scenario.Web) (tokens []string) {
	t.Helper()
	address, err := url.Parse(w.App.URL)
	must(t, err)
	for _, cookie := range web.Client.Jar.Cookies(address) {
		if cookie.Name == "muster_session" {
			tokens = append(tokens, cookie.Value)
		}
	}
	return tokens
}
