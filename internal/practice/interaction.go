package practice

import (
	"context"
	"crypto/rand"
	"errors"
	"maps"
	"time"
)

const (
	answerDeadline = 3 * time.Second
	tokenLifetime  = 15 * time.Minute
)

type interactionType int

const (
	commandInteraction interactionType = iota + 2
	componentInteraction
	autocompleteInteraction
	modalInteraction
)

// ErrNoAnswer means that the bot is offline, or did not answer within three seconds.
var ErrNoAnswer = errors.New("the application did not respond")

// Interaction is one thing that a member did, and what the bot has said to it so far.
type Interaction struct {
	ID ID

	by       *Member
	kind     interactionType
	token    string
	channel  *channel
	source   *Message // holds the component that was used, or that opened the modal
	payload  object
	sentAt   time.Time // by the real clock
	expires  time.Time
	answered chan struct{}

	callback  callbackType // zero until answered
	original  *Message
	followUps []*Message
	modal     *Modal
	choices   []Choice
}

// Messages returns the bot's reply, or the message that it updated, and then its follow-ups, as they are now.
func (i *Interaction) Messages() []Message {
	defer i.by.d.read()()
	var messages []Message
	for _, m := range append([]*Message{i.original}, i.followUps...) {
		if m != nil && i.channel.message(m.ID) != nil {
			messages = append(messages, *m)
		}
	}
	return messages
}

// Modal returns the form that the bot answered with, if it did.
func (i *Interaction) Modal() (Modal, bool) {
	return valueOr(i.modal, Modal{}), i.modal != nil
}

// Deferred reports whether the bot's first answer only asked for more time.
func (i *Interaction) Deferred() bool {
	return i.callback == deferMessage || i.callback == deferUpdate
}

// Redeliver sends the bot the same interaction again, as a replayed session or a retrying proxy would.
// It does not wait for an answer.
func (i *Interaction) Redeliver(ctx context.Context) error {
	return i.by.d.deliver(ctx, i)
}

func (m *Member) enter(id ID) (*channel, error) {
	c := m.d.channels[id]
	if c == nil || m.d.permissionsIn(c, m.ID) == 0 {
		return nil, errors.New("that channel is not there")
	}
	return c, nil
}

// interact sends an interaction whose data is built under the lock, and waits for the first answer.
func (m *Member) interact(ctx context.Context, kind interactionType, channel ID, data func(*Interaction) (object, error)) (*Interaction, error) {
	i, err := m.begin(kind, channel, data)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, answerDeadline, ErrNoAnswer)
	defer cancel()
	if err := m.d.deliver(ctx, i); err != nil {
		return nil, err
	}
	select {
	case <-i.answered:
		return i, nil
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

func (m *Member) begin(kind interactionType, channel ID, build func(*Interaction) (object, error)) (*Interaction, error) {
	d := m.d
	defer d.read()()
	c, err := m.enter(channel)
	if err != nil {
		return nil, err
	}
	i := &Interaction{
		ID: d.newID(), by: m, kind: kind, token: rand.Text(), channel: c,
		sentAt: time.Now(), expires: d.clock.Now().Add(tokenLifetime), answered: make(chan struct{}),
	}
	data, err := build(i)
	if err != nil {
		return nil, err
	}
	i.payload = object{
		"id": i.ID, "application_id": d.bot.ID, "type": kind, "token": i.token, "version": 1, "data": data,
		"channel_id": c.ID, "channel": m.view(c), "context": c.context(), "locale": d.users[m.ID].locale,
		"app_permissions": d.permissionsIn(c, d.bot.ID), "attachment_size_limit": maxFileBytes,
		"authorizing_integration_owners": object{"0": c.GuildID}, "entitlements": []any{},
	}
	maps.Copy(i.payload, m.identity(c))
	if i.source != nil {
		i.payload["message"] = *i.source
	}
	d.interactions[i.token] = i
	return i, nil
}

// identity says who is acting: a member on a server, a bare user in a DM.
func (m *Member) identity(c *channel) object {
	if c.guild == nil {
		return object{"user": m.d.users[m.ID].User}
	}
	member := c.guild.members[m.ID]
	member.Permissions = new(m.d.permissionsIn(c, m.ID))
	return object{
		"member": member, "guild_id": c.GuildID, "guild_locale": defaultLocale,
		"guild": object{"id": c.GuildID, "locale": defaultLocale, "features": []any{}},
	}
}

// channelView is a channel as interactions carry it.
type channelView struct {
	Channel
	Permissions Permissions `json:"permissions"`
}

func (m *Member) view(c *channel) channelView {
	view := channelView{c.Channel, m.d.permissionsIn(c, m.ID)}
	view.Overwrites = nil
	return view
}

// context is Discord's number for where an interaction happens: 0 on a server, 1 in the bot's DM.
func (c *channel) context() int {
	if c.guild == nil {
		return 1
	}
	return 0
}
