//go:build rugged

package rugged

import (
	"bufio"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"

	"muster/internal/practice"
)

// livePage is all that a page's event stream has sent.
type livePage struct {
	f      *fleet
	stream *bufio.Scanner
	text   strings.Builder
}

// watch signs the host in on one replica, and opens a page's event stream on another.
func (f *fleet) watch(signInOn, watchOn *process, path string) *livePage {
	var token string
	f.until("a sign-in link", func() bool {
		for _, message := range f.host.press(f.host.command("menu", nil), "Open Web App").Messages() {
			for _, c := range practice.Flatten(message.Components) {
				if _, after, found := strings.Cut(c.URL, "/signin#"); found {
					token = after
				}
			}
		}
		return token != ""
	})
	jar, err := cookiejar.New(nil)
	f.must(err)
	browser := &http.Client{Jar: jar, Timeout: 2 * patience}
	send := func(method, address, body, header, value string) *http.Response {
		request, err := http.NewRequestWithContext(f.t.Context(), method, address, strings.NewReader(body))
		f.must(err)
		request.Header.Set(header, value)
		response, err := browser.Do(request)
		f.must(err)
		f.t.Cleanup(func() { response.Body.Close() })
		return response
	}
	form := url.Values{"token": {token}}.Encode()
	send(http.MethodPost, signInOn.url+"/signin/continue", form, "Content-Type", "application/x-www-form-urlencoded") //nolint:bodyclose // send closes it.
	events := send(http.MethodGet, watchOn.url+"/c/"+f.guild.ID.String()+path, "", "Accept", "text/event-stream")     //nolint:bodyclose // send closes it.
	page := &livePage{f: f, stream: bufio.NewScanner(events.Body)}
	page.stream.Buffer(nil, 1<<20)
	page.await("event: page")
	return page
}

func (p *livePage) await(text string) {
	for !strings.Contains(p.text.String(), text) {
		if !p.stream.Scan() {
			p.f.t.Fatalf("the page's stream ended (%v) without %q", p.stream.Err(), text)
		}
		p.text.WriteString(p.stream.Text())
	}
}
