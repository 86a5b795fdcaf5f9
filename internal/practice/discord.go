// Package practice is an in-memory Discord on loopback, for the demo and for tests.
//
// A bot talks to it over the real REST and gateway protocols, and is refused
// whatever Discord would refuse. People are played through [Guild] and [Member].
// Everything is safe for concurrent use. Values that are returned are snapshots:
// they never change, and their slices must not be written to.
package practice

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"net"
	"net/http"
	"sync"
	"time"

	"muster/internal/platform/clock"
)

// Discord is the whole service, with one bot application in it.
type Discord struct {
	clock      clock.Clock
	server     *http.Server
	host       string
	token      string
	signingKey ed25519.PrivateKey
	bot        User
	operator   User // owns the application

	mu           sync.Mutex
	changed      chan struct{}
	lastID       ID
	users        map[ID]*account
	guilds       map[ID]*Guild
	channels     map[ID]*channel
	files        map[ID]File
	nonces       map[string]*Message
	interactions map[string]*Interaction // by token
	commands     []Command
	endpoint     string
	sent         []Message
	gateway      gateway
	traffic      traffic
}

// account is a user with their private settings.
type account struct {
	User
	locale    string
	closedDMs bool
	dm        *channel
}

// Start serves an empty Discord on a free loopback port. The clock governs ids,
// timestamps, token expiry and nonces; the answer deadline and rate limits run on real time.
func Start(clk clock.Clock) (*Discord, error) {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, fmt.Errorf("practice: make a signing key: %w", err)
	}
	listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("practice: %w", err)
	}
	d := &Discord{
		clock:        clk,
		host:         listener.Addr().String(),
		signingKey:   key,
		changed:      make(chan struct{}),
		users:        map[ID]*account{},
		guilds:       map[ID]*Guild{},
		channels:     map[ID]*channel{},
		files:        map[ID]File{},
		nonces:       map[string]*Message{},
		interactions: map[string]*Interaction{},
		gateway:      gateway{sessions: map[string]*session{}, sockets: map[*socket]bool{}, membersIntent: true},
	}
	d.bot, d.operator = d.addUser("Muster", true), d.addUser("Operator", false)
	d.token = base64.RawURLEncoding.EncodeToString([]byte(d.bot.ID.String())) + ".practice." + rand.Text()
	d.SetRateLimits(DiscordRateLimits)
	d.server = &http.Server{Handler: d.handler(), ReadHeaderTimeout: time.Minute}
	go d.server.Serve(listener) //nolint:errcheck // It returns only once Close is called.
	return d, nil
}

// Close stops serving and cuts every connection.
func (d *Discord) Close() error {
	d.DropGateway()
	return d.server.Close()
}

// API returns the address of the REST API.
func (d *Discord) API() string { return "http://" + d.host + apiPrefix }

// Token returns the bot's token.
func (d *Discord) Token() string { return d.token }

// Bot returns the bot's user, whose id is also the application's.
func (d *Discord) Bot() User { return d.bot }

// Changed returns a channel that is closed at the next change. Take it before reading, to miss none.
func (d *Discord) Changed() <-chan struct{} {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.changed
}

// change takes the lock for a write. The function it returns wakes watchers and releases it.
func (d *Discord) change() (done func()) {
	d.mu.Lock()
	return func() {
		close(d.changed)
		d.changed = make(chan struct{})
		d.mu.Unlock()
	}
}

// read takes the lock. The function it returns releases it.
func (d *Discord) read() (done func()) {
	d.mu.Lock()
	return d.mu.Unlock
}

func (d *Discord) newID() ID {
	d.lastID = max(d.lastID+1, ID(d.clock.Now().UnixMilli()-snowflakeEpoch)<<snowflakeTimeShift)
	return d.lastID
}

func (d *Discord) addUser(name string, bot bool) User {
	user := User{ID: d.newID(), Username: fmt.Sprintf("user%d", len(d.users)), Discriminator: "0", GlobalName: name, Bot: bot}
	d.users[user.ID] = &account{User: user, locale: defaultLocale}
	return user
}
