package practice

import (
	"crypto/rand"
	"encoding/json"
	"strings"
)

// receive acts on one packet from a gateway client.
func (d *Discord) receive(s *socket, data []byte) {
	defer d.change()()
	var in struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	var hello credentials
	switch err := json.Unmarshal(data, &in); {
	case !d.gateway.sockets[s]:
	case err != nil:
		s.closeWith(4002, "Error while decoding payload.")
	case in.Op == opHeartbeat:
		var sequence int
		if s.session != nil && json.Unmarshal(in.Data, &sequence) == nil {
			s.session.confirm(sequence)
		}
		s.send(encode(packet{Op: opHeartbeatACK}))
	case in.Op == opPresence && s.session != nil:
	case in.Op != opIdentify && in.Op != opResume:
		s.closeWith(4001, "Unknown opcode.")
	case s.session != nil:
		s.closeWith(4005, "Already authenticated.")
	case json.Unmarshal(in.Data, &hello) != nil:
		s.closeWith(4002, "Error while decoding payload.")
	case in.Op == opIdentify:
		d.identify(s, hello)
	default:
		d.resume(s, hello)
	}
}

// credentials is the data of Identify and of Resume.
type credentials struct {
	Token     string  `json:"token"`
	Intents   int     `json:"intents"`
	Shard     *[2]int `json:"shard"`
	SessionID string  `json:"session_id"`
	Sequence  int     `json:"seq"`
}

func (d *Discord) authenticate(s *socket, hello credentials) bool {
	valid := strings.TrimPrefix(hello.Token, "Bot ") == d.token
	if !valid {
		s.closeWith(4004, "Authentication failed.")
	}
	return valid
}

func (d *Discord) identify(s *socket, hello credentials) {
	d.gateway.identifies++
	shard := valueOr(hello.Shard, [2]int{0, 1})
	switch {
	case !d.authenticate(s, hello):
		return
	case shard[0] < 0 || shard[0] >= shard[1]:
		s.closeWith(4010, "Invalid shard.")
		return
	case shard[1] < d.gateway.shards:
		s.closeWith(4011, "Sharding required.")
		return
	case hello.Intents&(intentPresence|intentContent) != 0, hello.Intents&intentMembers != 0 && !d.gateway.membersIntent:
		s.closeWith(4014, "Disallowed intent(s).")
		return
	}
	started := &session{id: rand.Text(), intents: hello.Intents, shard: shard, socket: s}
	s.session, d.gateway.sessions[started.id] = started, started

	guilds := without(inOrder(d.guilds), func(g *Guild) bool { return !started.holds(g.ID) })
	unavailable := []object{}
	for _, g := range guilds {
		unavailable = append(unavailable, object{"id": g.ID, "unavailable": true})
	}
	started.dispatch("READY", object{
		"v": 10, "user": d.bot, "guilds": unavailable, "session_id": started.id, "shard": shard,
		"resume_gateway_url": d.resumeURL(), "application": object{"id": d.bot.ID, "flags": d.applicationFlags()},
	})
	if hello.Intents&intentGuilds != 0 {
		for _, g := range guilds {
			started.dispatch("GUILD_CREATE", g.wireInFull())
		}
	}
}

func (d *Discord) resume(s *socket, hello credentials) {
	resumed := d.gateway.sessions[hello.SessionID]
	switch {
	case !d.authenticate(s, hello):
	case resumed == nil:
		s.send(encode(packet{Op: opInvalidSession, Data: false}))
	case !resumed.confirm(hello.Sequence):
		s.closeWith(4007, "Invalid seq.")
	default:
		s.session, resumed.socket = resumed, s
		for _, missed := range resumed.backlog {
			s.send(missed)
		}
		resumed.dispatch("RESUMED", object{})
	}
}

func (d *Discord) applicationFlags() int {
	const membersIntentLimited = 1 << 15
	if d.gateway.membersIntent {
		return membersIntentLimited
	}
	return 0
}
