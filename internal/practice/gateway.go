package practice

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strings"

	"github.com/gorilla/websocket"
)

const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opPresence       = 3
	opResume         = 6
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatACK   = 11

	intentGuilds   = 1 << 0
	intentMembers  = 1 << 1
	intentPresence = 1 << 8
	intentMessages = 1 << 9
	intentContent  = 1 << 15
	intentEvents   = 1 << 16

	heartbeatMillis = 41250
)

type gateway struct {
	sessions      map[string]*session
	sockets       map[*socket]bool
	down          bool
	node          int // names the address at which sessions resume
	membersIntent bool
	identifies    int
	shards        int // the fewest that the bot may use
}

// session outlives its socket, and keeps the events that a resuming client may have missed.
type session struct {
	id      string
	intents int
	shard   [2]int
	socket  *socket
	seen    int      // the last sequence number that a heartbeat confirmed
	backlog [][]byte // the events after it
}

type packet struct {
	Op       int    `json:"op"`
	Data     any    `json:"d"`
	Sequence int    `json:"s,omitempty"`
	Event    string `json:"t,omitempty"`
}

// Connected reports whether a bot is on the gateway.
func (d *Discord) Connected() bool {
	defer d.read()()
	for s := range d.gateway.sockets {
		if s.session != nil {
			return true
		}
	}
	return false
}

// Identifies counts the attempts to start a gateway session, refused ones included.
func (d *Discord) Identifies() int {
	defer d.read()()
	return d.gateway.identifies
}

// AllowMembersIntent is the developer portal's switch for the Server Members intent. At first it is on.
func (d *Discord) AllowMembersIntent(allowed bool) {
	defer d.change()()
	d.gateway.membersIntent = allowed
}

// RequireShards treats the bot as one that has grown to need this many shards, and ends the sessions that have fewer.
func (d *Discord) RequireShards(count int) {
	defer d.change()()
	d.gateway.shards = count
	for s := range d.gateway.sockets {
		if s.session != nil && s.session.shard[1] < count {
			delete(d.gateway.sessions, s.session.id)
			s.closeWith(4011, "Sharding required.")
		}
	}
}

// Shards lists in order the shard of each session that is connected.
func (d *Discord) Shards() []int {
	defer d.read()()
	var shards []int
	for s := range d.gateway.sockets {
		if s.session != nil {
			shards = append(shards, s.session.shard[0])
		}
	}
	slices.Sort(shards)
	return shards
}

// DropGateway cuts every gateway connection and refuses new ones until restore is called.
// A client that then resumes is sent what it missed, unless [Discord.EndSessions] is called first.
func (d *Discord) DropGateway() (restore func()) {
	defer d.change()()
	d.gateway.down = true
	for s := range d.gateway.sockets {
		d.detach(s)
		s.cut()
	}
	return func() {
		defer d.change()()
		d.gateway.down = false
	}
}

// EndSessions invalidates every gateway session. Clients must identify again, and miss what happens meanwhile.
func (d *Discord) EndSessions() {
	defer d.change()()
	for s := range d.gateway.sockets {
		s.session = nil
		s.send(encode(packet{Op: opInvalidSession, Data: false}))
	}
	clear(d.gateway.sessions)
}

// Sync returns once each connected client has read, and so handled, every event dispatched so far.
func (d *Discord) Sync(ctx context.Context) error {
	var pongs []<-chan struct{}
	d.mu.Lock()
	for s := range d.gateway.sockets {
		pongs = append(pongs, s.ping())
	}
	d.mu.Unlock()
	for _, pong := range pongs {
		select {
		case <-pong:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	return nil
}

// dispatch sends an event to the sessions that want it, and reports whether there were any. Guild zero is for DMs.
func (d *Discord) dispatch(guild ID, event string, data any) (heard bool) {
	intent := intentFor(event)
	for _, s := range d.gateway.sessions {
		if s.holds(guild) && s.intents&intent == intent {
			s.dispatch(event, data)
			heard = true
		}
	}
	return heard
}

func intentFor(event string) int {
	switch {
	case event == "INTERACTION_CREATE":
		return 0
	case strings.HasPrefix(event, "GUILD_MEMBER_"):
		return intentMembers
	case strings.HasPrefix(event, "GUILD_SCHEDULED_EVENT_"):
		return intentEvents
	case strings.HasPrefix(event, "MESSAGE_"):
		return intentMessages
	default:
		return intentGuilds
	}
}

func (s *session) holds(guild ID) bool {
	return int(guild>>snowflakeTimeShift)%s.shard[1] == s.shard[0]
}

func (s *session) dispatch(event string, data any) {
	encoded := encode(packet{Op: opDispatch, Event: event, Data: data, Sequence: s.seen + len(s.backlog) + 1})
	s.backlog = append(s.backlog, encoded)
	if s.socket != nil {
		s.socket.send(encoded)
	}
}

// confirm forgets the events up to a sequence number, and reports whether the number is possible.
func (s *session) confirm(sequence int) bool {
	if sequence < s.seen || sequence > s.seen+len(s.backlog) {
		return false
	}
	s.backlog, s.seen = slices.Clone(s.backlog[sequence-s.seen:]), sequence
	return true
}

// GatewayURL returns the address of the gateway, which the API gives too.
func (d *Discord) GatewayURL() string { return "ws://" + d.host + "/gateway" }

func (d *Discord) serveGateway(w http.ResponseWriter, r *http.Request) {
	if query := r.URL.Query(); query.Get("v") != "10" || query.Get("encoding") != "json" || query.Has("compress") {
		http.Error(w, "this gateway speaks version 10 in uncompressed JSON", http.StatusBadRequest)
		return
	}
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has answered.
	}
	s := newSocket(conn)
	defer s.cut()
	if !d.greet(s) {
		return
	}
	for err == nil {
		var data []byte
		if _, data, err = conn.ReadMessage(); err == nil {
			d.receive(s, data)
		}
	}
	defer d.change()()
	if s.session != nil && websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway) {
		delete(d.gateway.sessions, s.session.id)
	}
	d.detach(s)
}

func (d *Discord) greet(s *socket) bool {
	defer d.read()()
	if d.gateway.down {
		return false
	}
	d.gateway.sockets[s] = true
	s.send(encode(packet{Op: opHello, Data: object{"heartbeat_interval": heartbeatMillis}}))
	return true
}

func (d *Discord) detach(s *socket) {
	if s.session != nil && s.session.socket == s {
		s.session.socket = nil
	}
	s.session = nil
	delete(d.gateway.sockets, s)
}

// encode is for this package's own wire types, which always marshal.
func encode(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
