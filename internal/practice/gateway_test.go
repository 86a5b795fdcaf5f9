package practice_test

import (
	"testing"

	"github.com/disgoorg/disgo/gateway"
	"github.com/gorilla/websocket"

	"muster/internal/practice"
)

func TestIdentifyIsRefusedWithACloseCode(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		field string
		value any
		code  int
	}{
		"bad token":         {"token", "wrong", 4004},
		"impossible shard":  {"shard", []int{2, 2}, 4010},
		"privileged intent": {"intents", guildsAndMembers, 4014},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := newBot(t)
			b.AllowMembersIntent(false)
			identify := map[string]any{"token": b.Token(), "intents": 1}
			identify[c.field] = c.value
			l := b.dial()
			l.write(gateway.OpcodeIdentify, identify)
			if _, open := <-l.packets; open || !websocket.IsCloseError(l.ended, c.code) {
				t.Fatalf("want close code %d", c.code)
			}
			equal(t, "connected", b.Connected(), false)
		})
	}
}

func TestEventsFollowIntents(t *testing.T) {
	t.Parallel()
	b := newBot(t)
	with, _ := b.connect(guildsAndMembers)
	without, _ := b.connect(1)
	ada := b.guild.AddMember("Ada")
	ada.SetNick("Countess")
	ada.Leave()
	b.guild.AddRole(practice.Role{Name: "Red", Color: 0xff0000})

	equal(t, "joined", expect[gateway.EventGuildMemberAdd](with).GuildID.String(), b.guild.ID.String())
	equal(t, "renamed", expect[gateway.EventGuildMemberUpdate](with).EffectiveName(), "Countess")
	equal(t, "left", expect[gateway.EventGuildMemberRemove](with).User.ID.String(), ada.ID.String())
	equal(t, "colour", expect[gateway.EventGuildRoleCreate](without).Role.RoleColors.PrimaryColor, 0xff0000)
}

func TestEachServerBelongsToOneShard(t *testing.T) {
	t.Parallel()
	b := newBot(t)
	for shard := range 2 {
		l := b.dial()
		l.write(gateway.OpcodeIdentify, map[string]any{"token": b.Token(), "intents": 1, "shard": []int{shard, 2}})
		equal(t, "holds the server", len(expect[gateway.EventReady](l).Guilds) == 1, int(b.guild.ID>>22)%2 == shard)
	}
}

func TestResumeReplaysWhatWasMissedUnlessTheSessionEnded(t *testing.T) {
	t.Parallel()
	b := newBot(t)
	l, session := b.connect(guildsAndMembers)
	l.write(gateway.OpcodeHeartbeat, 2)
	equal(t, "heartbeat's answer", l.next().Op, gateway.OpcodeHeartbeatACK)
	resume := map[string]any{"token": b.Token(), "session_id": session, "seq": 2}

	restore := b.DropGateway()
	b.guild.AddChannel("missed")
	restore()
	l = b.dial()
	l.write(gateway.OpcodeResume, resume)
	equal(t, "replayed", expect[gateway.EventChannelCreate](l).Name(), "missed")
	equal(t, "then", l.next().T, gateway.EventTypeResumed)

	b.EndSessions()
	equal(t, "notice", l.next().Op, gateway.OpcodeInvalidSession)
	l = b.dial()
	l.write(gateway.OpcodeResume, resume)
	equal(t, "answer to a resume", l.next().Op, gateway.OpcodeInvalidSession)
}

func TestSyncWaitsUntilEventsAreRead(t *testing.T) {
	t.Parallel()
	b := newBot(t)
	l, _ := b.connect(guildsAndMembers)
	changed := b.Changed()
	for range 50 {
		b.guild.AddMember("Ada")
	}
	<-changed
	must(t, b.Sync(t.Context()))
	equal(t, "events read", len(l.packets), 50)
}
