package practice_test

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/disgoorg/disgo/gateway"
	"github.com/gorilla/websocket"

	"muster/internal/platform/clock"
	"muster/internal/practice"
)

const (
	guildsAndMembers = 1<<0 | 1<<1
	patience         = 20 * time.Second
)

// bot is a client written by hand, which can send what no library would.
type bot struct {
	*practice.Discord
	t       *testing.T
	clock   *clock.Fake
	guild   *practice.Guild
	general string // the path of #general
}

func newBot(t *testing.T) *bot {
	t.Helper()
	clk := clock.StoppedAt(time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC))
	d, err := practice.Start(clk)
	must(t, err)
	t.Cleanup(func() { d.Close() })
	d.SetRateLimits(practice.RateLimits{})
	guild := d.AddGuild("Island")
	return &bot{Discord: d, t: t, clock: clk, guild: guild, general: "/channels/" + guild.General.String()}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func (b *bot) skip(d time.Duration) { b.clock.SkipTo(b.clock.Now().Add(d)) }

type answer struct {
	t      *testing.T
	status int
	header http.Header
	body   []byte
	ID     practice.ID   `json:"id"`
	Code   practice.Code `json:"code"`
}

// do sends a request such as "GET /users/@me".
func (b *bot) do(request, body string) answer {
	b.t.Helper()
	method, path, _ := strings.Cut(request, " ")
	r, err := http.NewRequest(method, b.API()+path, strings.NewReader(body))
	must(b.t, err)
	r.Header.Set("Authorization", "Bot "+b.Token())
	r.Header.Set("Content-Type", "application/json")
	r.Header.Set("User-Agent", "DiscordBot (test, 1)")
	response, err := http.DefaultClient.Do(r)
	must(b.t, err)
	defer response.Body.Close()
	a := answer{t: b.t, status: response.StatusCode, header: response.Header}
	a.body, err = io.ReadAll(response.Body)
	must(b.t, err)
	if bytes.HasPrefix(a.body, []byte("{")) {
		must(b.t, json.Unmarshal(a.body, &a))
	}
	return a
}

func (b *bot) send(body string) answer {
	b.t.Helper()
	return b.do("POST "+b.general+"/messages", body)
}

func (a answer) ok() answer {
	a.t.Helper()
	if a.status >= http.StatusMultipleChoices {
		a.t.Fatalf("got %d %s, want success", a.status, a.body)
	}
	return a
}

func (a answer) refused(code practice.Code) {
	a.t.Helper()
	if a.Code != code {
		a.t.Fatalf("got %d %s, want code %d", a.status, a.body, code)
	}
}

func (a answer) count() int {
	a.t.Helper()
	var list []any
	must(a.t, json.Unmarshal(a.ok().body, &list))
	return len(list)
}

// link is a gateway connection. disgo parses each packet, which shows that the real client can.
type link struct {
	t       *testing.T
	conn    *websocket.Conn
	packets chan gateway.Message
	ended   error // valid once packets is closed
}

func (b *bot) dial() *link {
	b.t.Helper()
	var address struct{ URL string }
	must(b.t, json.Unmarshal(b.do("GET /gateway/bot", "").ok().body, &address))
	conn, response, err := websocket.DefaultDialer.Dial(address.URL+"?v=10&encoding=json", nil)
	must(b.t, err)
	response.Body.Close()
	b.t.Cleanup(func() { conn.Close() })
	l := &link{t: b.t, conn: conn, packets: make(chan gateway.Message, 100)}
	go func() {
		defer close(l.packets)
		for {
			var packet gateway.Message
			if l.ended = conn.ReadJSON(&packet); l.ended != nil {
				return
			}
			l.packets <- packet
		}
	}()
	equal(b.t, "first opcode", l.next().Op, gateway.OpcodeHello)
	return l
}

// connect identifies, and reads up to the announcement of the bot's one server.
func (b *bot) connect(intents int) (l *link, session string) {
	b.t.Helper()
	l = b.dial()
	l.write(gateway.OpcodeIdentify, map[string]any{"token": b.Token(), "intents": intents})
	session = expect[gateway.EventReady](l).SessionID
	expect[gateway.EventGuildCreate](l)
	return l, session
}

func (l *link) write(op gateway.Opcode, data any) {
	l.t.Helper()
	must(l.t, l.conn.WriteJSON(map[string]any{"op": op, "d": data}))
}

func (l *link) next() gateway.Message {
	l.t.Helper()
	select {
	case packet, open := <-l.packets:
		if !open {
			l.t.Fatalf("the gateway ended: %v", l.ended)
		}
		return packet
	case <-time.After(patience):
		l.t.Fatal("the gateway is silent")
		return gateway.Message{}
	}
}

func expect[Event any](l *link) Event {
	l.t.Helper()
	packet := l.next()
	event, ok := packet.D.(Event)
	if !ok {
		l.t.Fatalf("got %T, want %T", packet.D, event)
	}
	return event
}
