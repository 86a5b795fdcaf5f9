package chat_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"muster/internal/demo/chat"
	"muster/internal/platform/clock"
	"muster/internal/platform/i18n"
	"muster/internal/platform/site"
	"muster/internal/practice"
	"muster/internal/practice/browser"
)

// bot is a scripted application behind the chat page, so that every component can be tried, whether Muster uses it or not.
type bot struct {
	*practice.Discord

	t     *testing.T
	url   string
	guild *practice.Guild
	clock *clock.Fake
	page  *browser.Page
	// answers holds the callback for each interaction to come. Without one, the bot replies with the interaction's id.
	answers chan string
	heard   chan exchange
}

// exchange is an interaction's data, and the text of the reply if it was not scripted.
type exchange struct {
	data, reply string
}

// idleClock has no reminders.
type idleClock struct{ *clock.Fake }

func (c idleClock) SkipTo(_ context.Context, t time.Time) error {
	c.Fake.SkipTo(t)
	return nil
}

func (idleClock) SkipToReminder(context.Context) error { return nil }

// suggested answers every autocomplete request.
const suggested = `{"type":8,"data":{"choices":[{"name":"Winter cup","value":"cup-1"}]}}`

func newBot(t *testing.T) *bot {
	t.Helper()
	b := &bot{t: t, clock: clock.StoppedAt(time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC)), answers: make(chan string, 9), heard: make(chan exchange, 9)}
	var err error
	b.Discord, err = practice.Start(b.clock)
	must(t, err)
	t.Cleanup(func() { b.Close() })
	b.SetRateLimits(practice.RateLimits{})
	b.guild = b.AddGuild("Island")

	endpoint := httptest.NewServer(http.HandlerFunc(b.answer))
	t.Cleanup(endpoint.Close)
	b.SetEndpoint(endpoint.URL)

	log := slog.New(slog.NewTextHandler(failOnLog{t}, &slog.HandlerOptions{Level: slog.LevelWarn}))
	catalog, err := i18n.Load(log, site.Locales, chat.Locales)
	must(t, err)
	server := httptest.NewUnstartedServer(nil)
	b.url = "http://" + server.Listener.Addr().String()
	server.Config.Handler = chat.New(t.Context(), chat.Config{
		Discord: b.Discord, Clock: idleClock{b.clock}, Zone: time.FixedZone("", 3600), Catalog: catalog, Log: log, URL: b.url,
		Servers: []chat.Server{{
			Game: i18n.M("demo.name"), Intro: i18n.M("demo.name"), Icon: "castle", Accent: "ember",
			Home: chat.Seat{Member: b.guild.Owner, Channel: b.guild.General},
		}},
	})
	server.Start()
	t.Cleanup(server.Close)
	return b
}

type failOnLog struct{ t *testing.T }

func (f failOnLog) Write(line []byte) (int, error) {
	f.t.Errorf("logged: %s", line)
	return len(line), nil
}

func (b *bot) answer(w http.ResponseWriter, r *http.Request) {
	var interaction struct {
		ID   string
		Type int
		Data json.RawMessage
	}
	if err := json.NewDecoder(r.Body).Decode(&interaction); err != nil {
		b.t.Error(err)
	}
	w.Header().Set("Content-Type", "application/json")
	const autocomplete = 4
	if interaction.Type == autocomplete {
		w.Write([]byte(suggested))
		return
	}
	select {
	case answer := <-b.answers:
		b.heard <- exchange{data: string(interaction.Data)}
		w.Write([]byte(answer))
	default:
		b.heard <- exchange{data: string(interaction.Data), reply: "Noted " + interaction.ID}
		fmt.Fprintf(w, `{"type":4,"data":{"content":"Noted %s","flags":64}}`, interaction.ID)
	}
}

// hears checks that the next interaction's data has each of these pieces, and waits for the reply to show.
func (b *bot) hears(pieces ...string) {
	b.t.Helper()
	select {
	case heard := <-b.heard:
		b.page.WaitText(heard.reply)
		for _, piece := range pieces {
			if !strings.Contains(heard.data, piece) {
				b.t.Errorf("the interaction lacks %s: %s", piece, heard.data)
			}
		}
	case <-time.After(30 * time.Second):
		b.t.Fatalf("no interaction came with %q", pieces)
	}
}

func (b *bot) call(method, path, contentType string, body io.Reader) {
	b.t.Helper()
	request, err := http.NewRequest(method, b.API()+path, body)
	must(b.t, err)
	request.Header.Set("Authorization", "Bot "+b.Token())
	request.Header.Set("Content-Type", contentType)
	request.Header.Set("User-Agent", "DiscordBot (test, 1)")
	response, err := http.DefaultClient.Do(request)
	must(b.t, err)
	defer response.Body.Close()
	if response.StatusCode >= http.StatusMultipleChoices {
		b.t.Fatalf("%s %s: %s %q", method, path, response.Status, b.Faults())
	}
}

func (b *bot) register(commands string) {
	b.t.Helper()
	b.call(http.MethodPut, "/applications/"+b.Bot().ID.String()+"/commands", "application/json", strings.NewReader(commands))
}

// send posts a message with these components.
func (b *bot) send(channel practice.ID, components string, files ...practice.File) {
	b.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	must(b.t, form.WriteField("payload_json", `{"flags":32768,"components":[`+components+`]}`))
	for i, file := range files {
		part, err := form.CreateFormFile(fmt.Sprintf("files[%d]", i), file.Name)
		must(b.t, err)
		_, err = part.Write(file.Data)
		must(b.t, err)
	}
	must(b.t, form.Close())
	b.call(http.MethodPost, "/channels/"+channel.String()+"/messages", form.FormDataContentType(), &body)
}

func (b *bot) open() *browser.Page {
	b.t.Helper()
	b.page = browser.New(b.t)
	b.page.Open(b.url + chat.Root)
	return b.page
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
