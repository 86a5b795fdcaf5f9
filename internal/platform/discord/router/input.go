package router

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/snowflake/v2"

	"muster/internal/platform/community"
	"muster/internal/platform/directory"
	"muster/internal/platform/discord/client"
	"muster/internal/platform/discord/ui"
)

// Input is an interaction, read. All of it but the Actor is user input.
type Input struct {
	Actor community.Actor
	// P prints in the actor's language.
	P ui.Printer
	// ChannelID is the server's channel or thread in which this happened. It is empty in a DM.
	ChannelID string
	// Values is what was chosen in a select.
	Values []string

	command  string
	route    Route
	args     []string
	scope    string // the community that a component in a DM belongs to
	focused  string // the option being typed, in an autocomplete
	fields   map[string][]string
	resolved discord.ResolvedData
	message  *discord.Message // the one that holds the component
}

// Arg returns an argument of the component's id, or nothing if it has too few.
func (in *Input) Arg(i int) string {
	if i >= len(in.args) {
		return ""
	}
	return in.args[i]
}

// Args returns all the arguments of the component's id.
func (in *Input) Args() []string { return in.args }

// Pressing returns the input that a press of another button would have been, to finish a click that a question held up.
func (in *Input) Pressing(route Route, args []string) *Input {
	press := *in
	press.route, press.args, press.Values = route, args, nil
	return &press
}

// IntArg returns an argument as a number, or 0 if it is none.
func (in *Input) IntArg(i int) int {
	n, _ := strconv.Atoi(in.Arg(i))
	return n
}

// Value returns the one value chosen in a select, or nothing.
func (in *Input) Value() string { return first(in.Values) }

// String returns a command's option or a modal's field, trimmed. A user, role or channel is its id.
// It is empty if left out.
func (in *Input) String(name string) string { return strings.TrimSpace(first(in.fields[name])) }

// Strings returns all the values of a modal's select.
func (in *Input) Strings(name string) []string { return in.fields[name] }

// Int returns an integer option, or 0 if it was left out.
func (in *Input) Int(name string) int {
	n, _ := strconv.Atoi(in.String(name))
	return n
}

// Member returns a user who was picked in an option or select, and whether they are on the server.
func (in *Input) Member(userID string) (directory.Member, bool) {
	id := client.ID(userID)
	member, present := in.resolved.Members[id]
	member.User, member.GuildID = in.resolved.Users[id], client.ID(in.Actor.Community.ID)
	return directory.MemberFrom(member.Member), present
}

func first(values []string) string {
	if len(values) == 0 {
		return ""
	}
	return values[0]
}

func readInput(interaction discord.Interaction) *Input {
	in := &Input{fields: map[string][]string{}}
	if channel := interaction.Channel().MessageChannel; channel != nil && interaction.GuildID() != nil {
		in.ChannelID = channel.ID().String()
	}
	switch i := interaction.(type) {
	case discord.ApplicationCommandInteraction:
		if data, ok := i.Data.(discord.SlashCommandInteractionData); ok {
			in.command, in.resolved = commandPath(data.CommandPath()), data.Resolved
			for name, option := range data.Options {
				in.fields[name] = []string{optionText(option.Value)}
			}
		}
	case discord.AutocompleteInteraction:
		in.command, in.focused = commandPath(i.Data.CommandPath()), i.Data.Focused().Name
		for name, option := range i.Data.Options {
			in.fields[name] = []string{optionText(option.Value)}
		}
	case discord.ComponentInteraction:
		in.readID(i.Data.CustomID())
		in.message = &i.Message
		in.readSelection(i.Data)
	case discord.ModalSubmitInteraction:
		in.readID(i.Data.CustomID)
		in.message, in.resolved = i.Message, i.Data.Resolved
		for component := range i.Data.AllComponents() {
			in.readField(component)
		}
	}
	return in
}

func commandPath(slashed string) string {
	return strings.ReplaceAll(strings.TrimPrefix(slashed, "/"), "/", " ")
}

// optionText gives a JSON string's content, and a number or a boolean as it is written.
func optionText(value json.RawMessage) string {
	text := string(value)
	_ = json.Unmarshal(value, &text)
	return text
}

func (in *Input) readID(customID string) {
	in.scope, customID = ui.CutScope(customID)
	in.route, in.args = parseID(customID)
}

func (in *Input) readSelection(data discord.ComponentInteractionData) {
	switch d := data.(type) {
	case discord.StringSelectMenuInteractionData:
		in.Values = d.Values
	case discord.UserSelectMenuInteractionData:
		in.Values, in.resolved.Users, in.resolved.Members = idStrings(d.Values), d.Resolved.Users, d.Resolved.Members
	case discord.RoleSelectMenuInteractionData:
		in.Values = idStrings(d.Values)
	case discord.ChannelSelectMenuInteractionData:
		in.Values = idStrings(d.Values)
	}
}

func (in *Input) readField(component discord.Component) {
	switch c := component.(type) {
	case discord.TextInputComponent:
		in.fields[c.CustomID] = []string{c.Value}
	case discord.StringSelectMenuComponent:
		in.fields[c.CustomID] = c.Values
	case discord.UserSelectMenuComponent:
		in.fields[c.CustomID] = idStrings(c.Values)
	case discord.RoleSelectMenuComponent:
		in.fields[c.CustomID] = idStrings(c.Values)
	case discord.ChannelSelectMenuComponent:
		in.fields[c.CustomID] = idStrings(c.Values)
	case discord.FileUploadComponent:
		in.fields[c.CustomID] = idStrings(c.Values)
	}
}

func idStrings(ids []snowflake.ID) []string {
	texts := make([]string, len(ids))
	for i, id := range ids {
		texts[i] = id.String()
	}
	return texts
}
