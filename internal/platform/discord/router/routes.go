// Package router takes interactions from the gateway and from signed HTTP requests, hands each to
// its handler once, and answers Discord in time.
package router

import (
	"context"
	"fmt"
	"net/url"
	"strings"

	"github.com/disgoorg/disgo/discord"

	"muster/internal/platform/i18n"
)

// Handler answers one interaction. It may take its time: the router defers the reply when it
// has to. A refusal that it returns is shown privately; any other error is logged, with an apology.
type Handler func(context.Context, *Input) (Response, error)

// Route names the handler of a button, select or modal. Posted messages outlive a restart
// and an upgrade, so a route keeps its name and the meaning of its arguments.
type Route string

// ID returns a component id that carries arguments to the route's handler, where they are user input.
// It may have up to 78 characters, which leaves room for the community in a DM.
func (r Route) ID(args ...any) string {
	parts := []string{string(r)}
	for _, arg := range args {
		parts = append(parts, url.QueryEscape(fmt.Sprint(arg)))
	}
	return strings.Join(parts, ":")
}

func parseID(id string) (Route, []string) {
	parts := strings.Split(id, ":")
	args := parts[1:]
	for i, arg := range args {
		args[i], _ = url.QueryUnescape(arg)
	}
	return Route(parts[0]), args
}

// Components maps routes to their handlers.
type Components map[Route]Handler

// Command is a slash command.
//
// Descriptions come from the catalogue. "wof slot set" needs the keys "command.wof",
// "command.wof.slot" and "command.wof.slot.set", and "command.wof.slot.set.user" for an option.
type Command struct {
	// Path is the command with its group and subcommand: "wof slot set".
	Path string
	// Options lists the required ones first.
	Options []Option
	// Public says that the usual reply is for the whole channel. It matters when the reply is deferred.
	Public bool
	Handle Handler
}

// OptionType is the kind of value that an option takes.
type OptionType = discord.ApplicationCommandOptionType

// The option types.
const (
	String     = discord.ApplicationCommandOptionTypeString
	Integer    = discord.ApplicationCommandOptionTypeInt
	Boolean    = discord.ApplicationCommandOptionTypeBool
	User       = discord.ApplicationCommandOptionTypeUser
	Channel    = discord.ApplicationCommandOptionTypeChannel
	Role       = discord.ApplicationCommandOptionTypeRole
	Attachment = discord.ApplicationCommandOptionTypeAttachment
)

// Option is an argument of a command.
type Option struct {
	Name     string
	Type     OptionType
	Required bool
	// Min and Max bound an integer, or a string's length, when Max is not zero.
	Min, Max int
	// Choices, if any, are the only values allowed.
	Choices []Choice
	// Suggest, if set, offers values for what has been typed so far. People may still send any text.
	Suggest func(ctx context.Context, in *Input, typed string) ([]Suggestion, error)
}

// Choice is a fixed value of an option: a string or an int.
type Choice struct {
	Name  i18n.Text
	Value any
}

// Suggestion is a value offered while someone types. The router keeps the first 25.
type Suggestion struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}
