package chat

import (
	"context"
	"net/url"
	"slices"

	"muster/internal/platform/i18n"
	"muster/internal/practice"
)

// Server is a server of the practice Discord, with a guide to it.
type Server struct {
	// Game names what is played there. Icon and Accent are those of the game's own pages.
	Game         i18n.Text
	Icon, Accent string
	// Home is where a visitor arrives.
	Home Seat
	// Notes says what is special about some members.
	Notes map[practice.ID]i18n.Text
	Intro i18n.Text
	Steps []Step
}

// Step is something to try. Its shortcut does what the text describes, as a visitor could by hand.
type Step struct {
	Text, Label i18n.Text
	Shortcut    func(context.Context) (Outcome, error)
}

// Outcome is where an action leaves the visitor.
type Outcome struct {
	Seat
	// Answered is the last interaction, if there was one. A modal that answered it is opened.
	Answered *practice.Interaction
}

// Seat is who the visitor is acting as, and the channel that they are looking at.
type Seat struct {
	Member  *practice.Member
	Channel practice.ID
}

// URL returns the path of the chat page for this seat. The rest alternates further names and values.
func (s Seat) URL(rest ...string) string {
	return s.at(Root, rest)
}

// action returns the path at which the seat does something.
func (s Seat) action(name string, rest ...string) string {
	return s.at(Root+"/"+name, rest)
}

func (s Seat) at(path string, rest []string) string {
	query := url.Values{"as": {s.Member.ID.String()}, "in": {s.Channel.String()}}
	for pair := range slices.Chunk(rest, 2) {
		query.Set(pair[0], pair[1])
	}
	return path + "?" + query.Encode()
}

// room is a channel, thread or DM in the list beside the messages.
type room struct {
	practice.Channel

	unread int
}

func (r room) icon() string {
	switch r.Type {
	case practice.TextChannel:
		return "hash"
	case practice.DirectChannel:
		return "message-circle"
	default:
		return "corner-down-right"
	}
}

// roomsOf lists what a member can open: each channel followed by its threads, and then their DM with the bot.
func roomsOf(member *practice.Member, bot practice.User) []room {
	var rooms []room
	channels := member.Channels()
	for _, channel := range channels {
		if channel.Type != practice.TextChannel {
			continue
		}
		rooms = append(rooms, room{Channel: channel})
		for _, thread := range channels {
			if thread.ParentID == channel.ID {
				rooms = append(rooms, room{Channel: thread})
			}
		}
	}
	return append(rooms, room{Channel: practice.Channel{ID: member.DM(), Type: practice.DirectChannel, Name: bot.GlobalName}})
}
