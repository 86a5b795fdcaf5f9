package practice

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"strconv"
	"strings"
)

const maxRequestBytes = 25 << 20

// request is a call with the things that its path names.
type request struct {
	Call
	param         func(name string) string
	authorization string
	userAgent     string
	uploads       []File
	unreadable    error

	guild       *Guild
	channel     *channel
	message     *Message
	member      membership
	role        Role
	event       Event
	interaction *Interaction
	held        Permissions // the bot's, in the channel or else on the server
}

// read takes in the body. It fails only if the connection does: a bad body is kept as the reason to refuse.
func (r *request) read(contentType string, body io.Reader) error {
	data, err := io.ReadAll(io.LimitReader(body, maxRequestBytes+1))
	kind, params, _ := mime.ParseMediaType(contentType)
	switch {
	case err != nil || len(data) == 0:
	case len(data) > maxRequestBytes:
		r.unreadable = RequestTooLarge
	case kind == "application/json":
		r.Body = data
	case kind == "multipart/form-data":
		r.unreadable = r.readParts(multipart.NewReader(bytes.NewReader(data), params["boundary"]))
	default:
		r.unreadable = invalid("a body of type %q", contentType)
	}
	return err
}

func (r *request) readParts(parts *multipart.Reader) error {
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		}
		var data []byte
		if err == nil {
			data, err = io.ReadAll(part)
		}
		switch {
		case err != nil:
			return invalid("%v", err)
		case len(data) > maxFileBytes:
			return RequestTooLarge
		case part.FormName() == "payload_json":
			r.Body = data
		case strings.HasPrefix(part.FormName(), "files["):
			r.uploads = append(r.uploads, File{Name: part.FileName(), Data: data})
		}
	}
}

func decode(data []byte, into any) error {
	if err := json.Unmarshal(data, into); err != nil {
		return fmt.Errorf("%w: %s", InvalidJSON, err.Error())
	}
	return nil
}

// limit reads the query's page size.
func (r *request) limit(otherwise, most int) (int, error) {
	if !r.Query.Has("limit") {
		return otherwise, nil
	}
	n, err := strconv.Atoi(r.Query.Get("limit"))
	if err != nil || n < 1 || n > most {
		return 0, invalid("limit must be 1 to %d", most)
	}
	return n, nil
}

// resolve finds what the path names, and refuses what is unknown or hidden from the bot.
func (d *Discord) resolve(r *request) error {
	for _, step := range []struct {
		param string
		find  func(*request, ID) error
	}{
		{"application", d.findApplication}, {"token", d.findInteraction}, {"guild", d.findGuild}, {"channel", d.findChannel},
		{"message", findMessage}, {"member", findMember}, {"role", findRole}, {"event", findEvent},
	} {
		if text := r.param(step.param); text != "" {
			if err := step.find(r, ParseID(text)); err != nil {
				return err
			}
		}
	}
	return nil
}

func unless(ok bool, refusal Code) error {
	if ok {
		return nil
	}
	return refusal
}

func (d *Discord) findApplication(_ *request, id ID) error {
	return unless(id == d.bot.ID, MissingAccess)
}

func (d *Discord) findInteraction(r *request, _ ID) error {
	i := d.interactions[r.param("token")]
	switch {
	case i == nil || i.callback == 0:
		return UnknownWebhook
	case !d.clock.Now().Before(i.expires):
		return ExpiredToken
	}
	r.interaction, r.channel = i, i.channel
	return nil
}

func (d *Discord) findGuild(r *request, id ID) error {
	if r.guild = d.guilds[id]; r.guild == nil {
		return UnknownGuild
	}
	r.held = r.guild.permissions(d.bot.ID)
	return nil
}

func (d *Discord) findChannel(r *request, id ID) error {
	if r.channel = d.channels[id]; r.channel == nil {
		return UnknownChannel
	}
	r.guild, r.held = r.channel.guild, d.permissionsIn(r.channel, d.bot.ID)
	return unless(r.held != 0, MissingAccess)
}

// findMessage lets an interaction's token reach its own messages only, and the bot's token no ephemeral one.
func findMessage(r *request, id ID) error {
	i := r.interaction
	if i == nil {
		r.message = r.channel.message(id)
		return unless(r.message != nil && !r.message.Ephemeral(), UnknownMessage)
	}
	for _, m := range append([]*Message{i.original}, i.followUps...) {
		if m != nil && (m.ID == id || m == i.original && r.param("message") == "@original") {
			r.message = r.channel.message(m.ID)
		}
	}
	return unless(r.message != nil, UnknownMessage)
}

func findMember(r *request, id ID) error {
	if r.guild == nil {
		return WrongChannelType
	}
	r.member = r.guild.members[id]
	return unless(r.member.User.ID != 0, UnknownMember)
}

func findRole(r *request, id ID) error {
	r.role = r.guild.roles[id]
	return unless(r.role.ID != 0, UnknownRole)
}

func findEvent(r *request, id ID) error {
	r.event = r.guild.events[id].at(r.guild.d.clock.Now())
	return unless(r.event.ID != 0, UnknownEvent)
}
