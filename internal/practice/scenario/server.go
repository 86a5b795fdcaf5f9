package scenario

import "muster/internal/practice"

// Server is a Discord server that has set nothing up in Muster.
type Server struct {
	// Guild is the server on the practice Discord. Call [World.Settle] after changing it directly.
	Guild *practice.Guild
	// Channel is #general, where people act unless told otherwise.
	Channel practice.ID
	Owner   *Person
	// Host holds HostRole, which has Manage Server and Manage Roles: a host, and an R5.
	Host     *Person
	HostRole practice.Role

	w *World
}

// AddServer makes another server with the bot in it.
func (w *World) AddServer(name string) *Server {
	w.t.Helper()
	guild := w.Discord.AddGuild(name)
	s := &Server{Guild: guild, Channel: guild.General, w: w}
	s.HostRole = guild.AddRole(practice.Role{
		Name: "Production", Position: practice.BotRolePosition - 10, Permissions: practice.ManageGuild | practice.ManageRoles,
	})
	s.AllowEvents(false)
	s.Owner, s.Host = s.Person(guild.Owner), s.AddMember("Hana Host", s.HostRole)
	return s
}

// AllowEvents gives Muster the permission Create Events, or takes it away. A server starts without it,
// because checking a tournament's events every ten minutes slows any test that moves the clock by days.
func (s *Server) AllowEvents(allow bool) {
	s.Guild.EditRole(s.Guild.BotRole, func(role *practice.Role) {
		role.Permissions &^= practice.CreateEvents
		if allow {
			role.Permissions |= practice.CreateEvents
		}
	})
}

// AddRole makes a role with no permissions, below the host's and the bot's.
func (s *Server) AddRole(name string) practice.Role {
	s.w.t.Helper()
	defer s.w.sync()
	return s.Guild.AddRole(practice.Role{Name: name, Color: 0x3399cc})
}

// AddChannel makes a text channel that everyone can see.
func (s *Server) AddChannel(name string) practice.ID {
	s.w.t.Helper()
	defer s.w.sync()
	return s.Guild.AddChannel(name)
}

// AddMember joins a new person to the server.
func (s *Server) AddMember(name string, roles ...practice.Role) *Person {
	s.w.t.Helper()
	defer s.w.sync()
	ids := make([]practice.ID, len(roles))
	for i, role := range roles {
		ids[i] = role.ID
	}
	return s.Person(s.Guild.AddMember(name, ids...))
}

// Person lets a test act as a member who was made through [Server.Guild].
func (s *Server) Person(member *practice.Member) *Person {
	return &Person{Member: member, Channel: s.Channel, w: s.w}
}
