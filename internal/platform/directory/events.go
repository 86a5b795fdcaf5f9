package directory

import (
	"slices"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/disgo/gateway"
	"github.com/disgoorg/snowflake/v2"
)

// Handle keeps the directory current. It must get the gateway's events one at a time, in order.
func (d *Directory) Handle(event gateway.EventData) {
	switch event := event.(type) {
	case gateway.EventReady:
		d.startOver(event.User.ID)
	case gateway.EventGuildCreate:
		d.arrive(event.GatewayGuild)
	case gateway.EventGuildDelete:
		d.replace(event.ID, nil)
	case gateway.EventGuildUpdate:
		d.edit(event.ID, func(s *Server) { s.Name, s.OwnerID = event.Name, event.OwnerID.String() })

	case gateway.EventGuildRoleCreate:
		d.edit(event.GuildID, func(s *Server) { s.putRole(event.Role) })
	case gateway.EventGuildRoleUpdate:
		d.edit(event.GuildID, func(s *Server) { s.putRole(event.Role) })
	case gateway.EventGuildRoleDelete:
		d.deleteRole(event.GuildID, event.RoleID.String())

	case gateway.EventChannelCreate:
		d.SeeChannel(event.GuildID(), event.GuildChannel)
	case gateway.EventChannelUpdate:
		d.SeeChannel(event.GuildID(), event.GuildChannel)
	case gateway.EventThreadCreate:
		d.SeeChannel(event.GuildID(), event.GuildThread)
	case gateway.EventThreadUpdate:
		d.SeeChannel(event.GuildID(), event.GuildThread)
	case gateway.EventChannelDelete:
		d.edit(event.GuildID(), func(s *Server) { delete(s.Channels, event.ID().String()) })
	case gateway.EventThreadDelete:
		d.edit(event.GuildID, func(s *Server) { delete(s.Channels, event.ID.String()) })

	case gateway.EventGuildMemberAdd:
		d.apply(event.GuildID, func(e *entry) { e.updateMember(MemberFrom(event.Member)) })
	case gateway.EventGuildMemberUpdate:
		d.apply(event.GuildID, func(e *entry) { e.updateMember(MemberFrom(event.Member)) })
	case gateway.EventGuildMemberRemove:
		d.apply(event.GuildID, func(e *entry) { e.removeMember(event.User.ID.String()) })
	}
}

// SeeChannel records a channel or thread. Discord lists active threads only, so an
// interaction is the first news of one that had been archived.
func (d *Directory) SeeChannel(serverID snowflake.ID, channel discord.GuildChannel) {
	d.edit(serverID, func(s *Server) { s.putChannel(channel) })
}

// startOver forgets everything: a new session does not replay the events that were missed.
func (d *Directory) startOver(botID snowflake.ID) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.entries, d.botID = map[string]*entry{}, botID
}

// arrive takes a server's roles and channels from the event that announces it, which saves four requests.
func (d *Directory) arrive(guild discord.GatewayGuild) {
	self := slices.IndexFunc(guild.Members, func(m discord.Member) bool { return m.User.ID == d.botID })
	if guild.Unavailable || self < 0 {
		d.replace(guild.ID, nil)
		return
	}
	d.replace(guild.ID, serverFrom(guild.RestGuild, guild.Channels, guild.Threads, MemberFrom(guild.Members[self])))
}

func (d *Directory) replace(serverID snowflake.ID, server *Server) {
	d.mu.Lock()
	d.entries[serverID.String()] = &entry{server: server}
	d.mu.Unlock()
	d.live.Publish(Topic(serverID.String()))
}

// deleteRole takes the role from its holders too, for whom Discord sends no event.
func (d *Directory) deleteRole(serverID snowflake.ID, roleID string) {
	d.apply(serverID, func(e *entry) {
		e.editServer(func(s *Server) { delete(s.Roles, roleID) })
		for userID := range e.members {
			e.setRole(userID, roleID, false)
		}
	})
}

func (d *Directory) edit(serverID snowflake.ID, edit func(*Server)) {
	d.apply(serverID, func(e *entry) { e.editServer(edit) })
}

func (d *Directory) apply(serverID snowflake.ID, change func(*entry)) {
	d.entry(serverID.String()).apply(change)
	d.live.Publish(Topic(serverID.String()))
}
