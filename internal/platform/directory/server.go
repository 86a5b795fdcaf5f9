package directory

import (
	"cmp"
	"slices"

	"github.com/disgoorg/disgo/discord"
)

// Server is a Discord server's roles and channels at one moment. It never changes, and its
// methods make no request, so they are safe inside a transaction.
type Server struct {
	ID      string
	Name    string
	OwnerID string
	// Roles includes @everyone, whose id is the server's.
	Roles map[string]Role
	// Channels includes the threads that Muster has seen.
	Channels map[string]Channel
	// Bot is Muster's own membership.
	Bot Member
}

// Role is a role of a server.
type Role struct {
	ID          string
	Name        string
	Colour      int
	Position    int
	Permissions discord.Permissions
	// Managed roles belong to an integration, and cannot be granted.
	Managed bool
}

// Channel is a channel or a thread.
type Channel struct {
	ID   string
	Name string
	Type discord.ChannelType
	// ThreadIn is the channel that a thread belongs to, and empty for a channel.
	ThreadIn   string
	Overwrites []Overwrite
}

// Overwrite changes the permissions of one role or member in one channel.
type Overwrite struct {
	ID          string
	Allow, Deny discord.Permissions
}

// Member is a person or a bot on a server.
type Member struct {
	ID string
	// Name is the display name: the nickname, else the global name, else the user name.
	Name      string
	AvatarURL string
	RoleIDs   []string
	Bot       bool
}

// Text reports whether this is an ordinary text or announcement channel, which can also hold threads.
func (c Channel) Text() bool {
	return c.ID != "" && (c.Type == discord.ChannelTypeGuildText || c.Type == discord.ChannelTypeGuildNews)
}

// Has reports whether the member holds a role.
func (m Member) Has(roleID string) bool { return slices.Contains(m.RoleIDs, roleID) }

// RolesByRank lists the roles as Discord does, highest first, without @everyone.
func (s *Server) RolesByRank() []Role {
	roles := make([]Role, 0, len(s.Roles))
	for _, role := range s.Roles {
		if role.ID != s.ID {
			roles = append(roles, role)
		}
	}
	slices.SortFunc(roles, func(a, b Role) int { return compareRoles(b, a) })
	return roles
}

// Above reports whether one of the member's roles is higher than this one.
func (s *Server) Above(member Member, role Role) bool {
	return slices.ContainsFunc(member.RoleIDs, func(id string) bool {
		held, known := s.Roles[id]
		return known && compareRoles(held, role) > 0
	})
}

// compareRoles orders roles from low to high. At the same position the older is the higher.
func compareRoles(a, b Role) int {
	return cmp.Or(cmp.Compare(a.Position, b.Position), CompareIDs(b.ID, a.ID))
}

// CompareIDs orders Discord ids as numbers, which is from old to new.
func CompareIDs(a, b string) int {
	return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
}

// Permissions returns what a member may do across the server, before any channel's overwrites.
func (s *Server) Permissions(member Member) discord.Permissions {
	permissions := s.Roles[s.ID].Permissions
	for _, id := range member.RoleIDs {
		permissions |= s.Roles[id].Permissions
	}
	if member.ID == s.OwnerID || permissions.Has(discord.PermissionAdministrator) {
		return discord.PermissionsAll
	}
	return permissions
}

// PermissionsIn returns what a member may do in a channel, or in the channel that a thread belongs to.
// It is nothing if they cannot see the channel, or if there is no such channel.
func (s *Server) PermissionsIn(member Member, channelID string) discord.Permissions {
	channel, known := s.Channels[channelID]
	if channel.ThreadIn != "" {
		channel, known = s.Channels[channel.ThreadIn]
	}
	if !known {
		return discord.PermissionsNone
	}
	permissions := s.Permissions(member)
	if permissions.Has(discord.PermissionAdministrator) {
		return permissions
	}
	var everyone, roles, own Overwrite
	for _, overwrite := range channel.Overwrites {
		switch {
		case overwrite.ID == s.ID:
			everyone = overwrite
		case overwrite.ID == member.ID:
			own = overwrite
		case member.Has(overwrite.ID):
			roles.Allow |= overwrite.Allow
			roles.Deny |= overwrite.Deny
		}
	}
	for _, overwrite := range []Overwrite{everyone, roles, own} {
		permissions = permissions&^overwrite.Deny | overwrite.Allow
	}
	if !permissions.Has(discord.PermissionViewChannel) {
		return discord.PermissionsNone
	}
	return permissions
}

// CanView reports whether a member can see a channel. Muster does not know who is in a private
// thread, so only those who see every thread count as seeing one.
func (s *Server) CanView(member Member, channelID string) bool {
	needed := discord.PermissionViewChannel
	if s.Channels[channelID].Type == discord.ChannelTypeGuildPrivateThread {
		needed |= discord.PermissionManageThreads
	}
	return s.PermissionsIn(member, channelID).Has(needed)
}

// MissingToPost returns the permissions that Muster lacks to post in a channel or thread, and to do more there.
// It reads the channel back when a reply is lost, so it needs the history too.
func (s *Server) MissingToPost(channelID string, more discord.Permissions) discord.Permissions {
	send := discord.PermissionSendMessages
	if s.Channels[channelID].ThreadIn != "" {
		send = discord.PermissionSendMessagesInThreads
	}
	return (discord.PermissionViewChannel | discord.PermissionReadMessageHistory | send | more) &^ s.PermissionsIn(s.Bot, channelID)
}
