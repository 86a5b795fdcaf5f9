package chat

import (
	"context"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/a-h/templ"

	"muster/internal/platform/i18n"
	"muster/internal/platform/refusal"
	"muster/internal/platform/site"
	"muster/internal/practice"
)

var errGone = refusal.New(refusal.NotFound, "demo.gone")

// visit is a request from a seat.
type visit struct {
	reader

	request *site.Request
	server  *Server
}

// visitOf finds the seat that a request names. A channel that its member cannot open gives the server's first.
func (c *Chat) visitOf(r *site.Request) (visit, bool) {
	for i := range c.config.Servers {
		server := &c.config.Servers[i]
		member, ok := server.Home.Member.Guild.Member(practice.ParseID(r.Value("as")))
		if !ok || member.ID == c.config.Discord.Bot().ID {
			continue
		}
		rooms := roomsOf(member, c.config.Discord.Bot())
		at := slices.IndexFunc(rooms, func(room room) bool { return room.ID.String() == r.Value("in") })
		seat := Seat{Member: member, Channel: rooms[max(at, 0)].ID}
		return visit{reader{seat, r.Printer, r.Now.In(c.config.Zone)}, r, server}, true
	}
	return visit{}, false
}

func (c *Chat) seated(handle func(context.Context, visit) (site.Response, error)) site.Handler {
	return func(ctx context.Context, r *site.Request) (site.Response, error) {
		v, ok := c.visitOf(r)
		if !ok {
			return nil, errGone
		}
		return handle(ctx, v)
	}
}

// screen is all that the page shows.
type screen struct {
	visit

	servers  []Server
	rooms    []room
	room     room
	messages []practice.Message
	people   []person
	steps    []suggestion
	// form is the open modal or command, if there is one.
	form templ.Component
}

// person is a member whom the visitor can become.
type person struct {
	Seat

	note      i18n.Text
	unreadDMs int
}

// suggestion is a step, with how far the visitor has got.
type suggestion struct {
	Step

	number      int
	tried, next bool
}

func (c *Chat) show(_ context.Context, r *site.Request) (site.Response, error) {
	v, ok := c.visitOf(r)
	if !ok {
		return site.Redirect{To: c.config.Servers[0].Home.URL()}, nil
	}
	s := screen{visit: v, servers: c.config.Servers, messages: v.Member.Messages(v.Channel), form: c.openForm(v)}
	c.markSeen(v.Seat, s.messages)
	for _, room := range roomsOf(v.Member, c.config.Discord.Bot()) {
		if room.ID == v.Channel {
			s.room = room
		} else {
			room.unread = c.unread(v.Member, room.ID)
		}
		s.rooms = append(s.rooms, room)
	}
	for _, member := range v.membersByName() {
		seat := Seat{Member: member, Channel: v.Channel}
		if s.room.Type == practice.DirectChannel {
			seat.Channel = member.DM()
		}
		s.people = append(s.people, person{Seat: seat, note: v.server.Notes[member.ID], unreadDMs: c.unread(member, member.DM())})
	}
	s.steps = c.suggestions(v.server)
	return site.Page{
		Title:     v.Member.Guild.Name,
		Body:      s.page(),
		Bare:      true,
		Topics:    []string{topic},
		RefreshAt: r.Now.Truncate(time.Minute).Add(time.Minute),
	}, nil
}

func (c *Chat) markSeen(seat Seat, messages []practice.Message) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(messages) > 0 {
		c.seen[bookmark{seat.Member.ID, seat.Channel}] = messages[len(messages)-1].ID
	}
}

// unread counts what a member has yet to see in a channel, apart from the answers to their own actions.
func (c *Chat) unread(member *practice.Member, channel practice.ID) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	count := 0
	for _, message := range member.Messages(channel) {
		if message.ID > c.seen[bookmark{member.ID, channel}] && !isOwn(message, member) {
			count++
		}
	}
	return count
}

func isOwn(message practice.Message, member *practice.Member) bool {
	return message.ReplyTo == member.ID || message.Author.ID == member.ID
}

func (c *Chat) suggestions(server *Server) []suggestion {
	c.mu.Lock()
	defer c.mu.Unlock()
	steps := make([]suggestion, len(server.Steps))
	next := 0
	for i := range server.Steps {
		steps[i] = suggestion{Step: server.Steps[i], number: i + 1, tried: c.tried[&server.Steps[i]]}
		if steps[i].tried {
			next = i + 1
		}
	}
	if next < len(steps) {
		steps[next].next = true
	}
	return steps
}

func (c *Chat) openForm(v visit) templ.Component {
	if opener, modal, ok := c.modalOf(v); ok {
		return v.modal(opener.ID, modal)
	}
	if command, ok := v.namedCommand(); ok {
		return v.commandForm(command, v.request.Value("typed"))
	}
	return nil
}

func (c *Chat) modalOf(v visit) (*practice.Interaction, practice.Modal, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	opener, ok := c.modals[practice.ParseID(v.request.Value("modal"))]
	if !ok {
		return nil, practice.Modal{}, false
	}
	modal, ok := opener.Modal()
	return opener, modal, ok
}

// namedCommand returns the command that the request names, if the seat is offered it.
func (v visit) namedCommand() (practice.Runnable, bool) {
	for _, command := range v.Member.Commands(v.Channel) {
		if command.Line == v.request.Value("command") {
			return command, true
		}
	}
	return practice.Runnable{}, false
}

func filePath(attachment practice.ID) string {
	return Root + "/files/" + attachment.String()
}

// file serves an attachment. Only a PNG is shown in the browser; anything else is saved.
func (c *Chat) file(_ context.Context, r *site.Request) (site.Response, error) {
	file, ok := c.config.Discord.File(practice.ParseID(r.Path("file")))
	if !ok {
		return nil, errGone
	}
	if strings.EqualFold(path.Ext(file.Name), ".png") {
		return site.Download{Type: "image/png", Content: file.Data}, nil
	}
	return site.Download{Name: file.Name, Type: "application/octet-stream", Content: file.Data}, nil
}
