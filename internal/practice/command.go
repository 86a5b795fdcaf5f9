package practice

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// OptionType is Discord's number for a kind of command option.
type OptionType int

// The kinds of option.
const (
	Subcommand OptionType = iota + 1
	SubcommandGroup
	StringOption
	IntegerOption
	BooleanOption
	UserOption
	ChannelOption
	RoleOption
	MentionableOption
	NumberOption
	AttachmentOption
)

const slashCommand = 1

// Command is an application command as the bot registered it.
type Command struct {
	ID            ID           `json:"id"`
	ApplicationID ID           `json:"application_id"`
	Version       ID           `json:"version"`
	Type          int          `json:"type"`
	Permissions   *Permissions `json:"default_member_permissions"`
	Contexts      []int        `json:"contexts"`
	Naming
	Options []Option `json:"options,omitempty"`
}

// Naming is the name and description of a command or option, with their translations by locale.
type Naming struct {
	Name         string            `json:"name"`
	Description  string            `json:"description"`
	Names        map[string]string `json:"name_localizations,omitempty"`
	Descriptions map[string]string `json:"description_localizations,omitempty"`
}

// Option is a subcommand, a group of them, or a value that a command takes.
type Option struct {
	Type OptionType `json:"type"`
	Naming
	Required     bool          `json:"required,omitempty"`
	Autocomplete bool          `json:"autocomplete,omitempty"`
	Choices      []Choice      `json:"choices,omitempty"`
	Options      []Option      `json:"options,omitempty"`
	ChannelTypes []ChannelType `json:"channel_types,omitempty"`
	MinValue     *float64      `json:"min_value,omitempty"`
	MaxValue     *float64      `json:"max_value,omitempty"`
	MinLength    *int          `json:"min_length,omitempty"`
	MaxLength    *int          `json:"max_length,omitempty"`
}

// Choice is a value that an option offers.
type Choice struct {
	Name  string `json:"name"`
	Value any    `json:"value"`
}

// Runnable is a command or subcommand that can be typed.
type Runnable struct {
	Line        string // such as "wof slot set"
	Description string
	Options     []Option

	root ID
}

// Commands returns the slash commands that the member is offered in a channel, thread or DM.
func (m *Member) Commands(channel ID) []Runnable {
	defer m.d.read()()
	c, err := m.enter(channel)
	if err != nil {
		return nil
	}
	return m.commandsIn(c)
}

func (m *Member) commandsIn(c *channel) []Runnable {
	held := m.d.permissionsIn(c, m.ID)
	var offered []Runnable
	for _, command := range m.d.commands {
		needed := UseCommands
		if command.Permissions != nil && c.guild != nil {
			if needed |= *command.Permissions; *command.Permissions == 0 {
				needed |= Administrator
			}
		}
		inContext := command.Contexts == nil || slices.Contains(command.Contexts, c.context())
		if command.Type == slashCommand && inContext && held.Has(needed) {
			offered = append(offered, Runnable{command.Name, command.Description, command.Options, command.ID}.leaves()...)
		}
	}
	return offered
}

func (r Runnable) leaves() []Runnable {
	if len(r.Options) == 0 || r.Options[0].Type > SubcommandGroup {
		return []Runnable{r}
	}
	var leaves []Runnable
	for _, sub := range r.Options {
		leaves = append(leaves, Runnable{r.Line + " " + sub.Name, sub.Description, sub.Options, r.root}.leaves()...)
	}
	return leaves
}

// Command runs a slash command such as "wof assign" and waits for the bot's first answer.
// It fails, and sends nothing, where Discord's own client would not let the member send it.
func (m *Member) Command(ctx context.Context, channel ID, line string, values Values) (*Interaction, error) {
	return m.interact(ctx, commandInteraction, channel, func(i *Interaction) (object, error) {
		return m.commandData(i.channel, line, values, "")
	})
}

// Autocomplete returns the bot's suggestions for the focused option, of which values holds what is typed so far.
func (m *Member) Autocomplete(ctx context.Context, channel ID, line, focused string, values Values) ([]Choice, error) {
	i, err := m.interact(ctx, autocompleteInteraction, channel, func(i *Interaction) (object, error) {
		typed := Values{focused: ""}
		maps.Copy(typed, values)
		return m.commandData(i.channel, line, typed, focused)
	})
	if err != nil {
		return nil, err
	}
	return i.choices, nil
}

func (m *Member) commandData(c *channel, line string, values Values, focused string) (object, error) {
	offered := m.commandsIn(c)
	at := slices.IndexFunc(offered, func(r Runnable) bool { return r.Line == line })
	if at < 0 || c.archived() {
		return nil, fmt.Errorf("/%s is not offered here", line)
	}
	picks := m.picksIn(c)
	options, err := picks.options(offered[at].Options, values, focused)
	if err != nil {
		return nil, fmt.Errorf("/%s: %w", line, err)
	}
	words := strings.Fields(line)
	for kind, i := Subcommand, len(words)-1; i > 0; kind, i = SubcommandGroup, i-1 {
		options = []object{{"type": kind, "name": words[i], "options": options}}
	}
	return object{"id": offered[at].root, "type": slashCommand, "name": words[0], "options": options, "resolved": picks.resolved}, nil
}

func (p *picks) options(defined []Option, values Values, focused string) ([]object, error) {
	for name := range values {
		if !slices.ContainsFunc(defined, func(o Option) bool { return o.Name == name }) {
			return nil, fmt.Errorf("there is no option %q", name)
		}
	}
	options := []object{}
	for _, o := range defined {
		given, ok := values[o.Name]
		switch {
		case o.Name == focused && !o.Autocomplete:
			return nil, fmt.Errorf("option %q has no suggestions", o.Name)
		case o.Name == focused:
			options = append(options, object{"type": o.Type, "name": o.Name, "value": textOf(given), "focused": true})
		case ok:
			value, err := p.optionValue(o, given)
			if err != nil {
				return nil, fmt.Errorf("option %q: %w", o.Name, err)
			}
			options = append(options, object{"type": o.Type, "name": o.Name, "value": value})
		case o.Required && focused == "":
			return nil, fmt.Errorf("option %q is required", o.Name)
		}
	}
	return options, nil
}

func (p *picks) optionValue(o Option, given any) (any, error) {
	text := textOf(given)
	if len(o.Choices) > 0 {
		return choose(o.Choices, text)
	}
	switch o.Type {
	case StringOption:
		return text, checkLength(text, valueOr(o.MinLength, 1), valueOr(o.MaxLength, 6000))
	case BooleanOption:
		return strconv.ParseBool(text)
	case IntegerOption, NumberOption:
		n, err := strconv.ParseFloat(text, 64)
		if err != nil || o.Type == IntegerOption && n != float64(int64(n)) || n < valueOr(o.MinValue, -(1<<53)) || n > valueOr(o.MaxValue, 1<<53) {
			return nil, fmt.Errorf("%q is not a number that it takes", text)
		}
		return n, nil
	default:
		return p.pick(pickedBy[o.Type], o.ChannelTypes, given)
	}
}

// pickedBy names the component that offers the same things as an option.
var pickedBy = map[OptionType]ComponentType{
	UserOption: UserSelect, RoleOption: RoleSelect, MentionableOption: MentionableSelect,
	ChannelOption: ChannelSelect, AttachmentOption: FileUpload,
}

// choose finds a choice by its value or name, or else by one word of its name: "A" finds "Tower A".
func choose(choices []Choice, text string) (any, error) {
	at := slices.IndexFunc(choices, func(c Choice) bool { return textOf(c.Value) == text || c.Name == text })
	if at < 0 {
		at = slices.IndexFunc(choices, func(c Choice) bool {
			return slices.Contains(strings.FieldsFunc(c.Name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), text)
		})
	}
	if at < 0 {
		return nil, fmt.Errorf("%q is not one of its choices", text)
	}
	return choices[at].Value, nil
}
