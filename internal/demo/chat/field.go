package chat

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"golang.org/x/text/collate"

	"muster/internal/practice"
)

// field is something to fill in: a modal's field, a command's option or a message's select.
type field struct {
	practice.Component

	label, hint string
	numeric     bool
	// suggestions is the path that autocompletes the field, if there is one.
	suggestions string
}

const paragraphStyle = 2

// inputs gives the component that takes the same values as each kind of command option.
var inputs = map[practice.OptionType]practice.ComponentType{
	practice.StringOption:      practice.TextInput,
	practice.IntegerOption:     practice.TextInput,
	practice.NumberOption:      practice.TextInput,
	practice.BooleanOption:     practice.StringSelect,
	practice.UserOption:        practice.UserSelect,
	practice.ChannelOption:     practice.ChannelSelect,
	practice.RoleOption:        practice.RoleSelect,
	practice.MentionableOption: practice.MentionableSelect,
	practice.AttachmentOption:  practice.FileUpload,
}

func labelledField(label practice.Component) field {
	return field{Component: *label.Component, label: label.Label, hint: label.Description}
}

func (r reader) optionField(command practice.Runnable, option practice.Option) field {
	f := field{
		Component: practice.Component{
			Type: inputs[option.Type], CustomID: option.Name, Required: &option.Required,
			ChannelTypes: option.ChannelTypes, MinLength: option.MinLength, MaxLength: option.MaxLength,
		},
		label:   option.Name,
		hint:    option.Description,
		numeric: option.Type == practice.IntegerOption || option.Type == practice.NumberOption,
	}
	choices := option.Choices
	if option.Type == practice.BooleanOption {
		choices = []practice.Choice{{Name: r.printer.T("demo.true"), Value: true}, {Name: r.printer.T("demo.false"), Value: false}}
	}
	for _, choice := range choices {
		f.Type = practice.StringSelect
		f.Options = append(f.Options, practice.SelectOption{Label: choice.Name, Value: fmt.Sprint(choice.Value)})
	}
	if option.Autocomplete {
		f.suggestions = r.action("suggest", "command", command.Line, "option", option.Name)
	}
	return f
}

func (f field) name() string { return fieldName(f.CustomID) }

// single reports whether the field is a select that takes one value at most.
func (f field) single() bool {
	_, most := f.ValueRange()
	return f.IsSelect() && most == 1
}

func (f field) textAttributes() templ.Attributes {
	attributes := templ.Attributes{
		"name": f.name(), "placeholder": f.Placeholder, "autocomplete": "off", "required": f.IsRequired() && f.suggestions == "",
	}
	for name, length := range map[string]*int{"minlength": f.MinLength, "maxlength": f.MaxLength} {
		if length != nil {
			attributes[name] = *length
		}
	}
	if f.numeric {
		attributes["inputmode"] = "decimal"
	}
	return attributes
}

// options returns what a select or group offers from this seat.
func (r reader) options(c practice.Component) []practice.SelectOption {
	options := slices.Clone(c.Options)
	offer := func(id practice.ID, label string) {
		preset := slices.ContainsFunc(c.DefaultValues, func(value practice.DefaultValue) bool { return value.ID == id })
		options = append(options, practice.SelectOption{Value: id.String(), Label: label, Default: preset})
	}
	if c.Type == practice.RoleSelect || c.Type == practice.MentionableSelect {
		for _, role := range r.Member.Guild.Roles() {
			offer(role.ID, role.Name)
		}
	}
	if c.Type == practice.UserSelect || c.Type == practice.MentionableSelect {
		for _, member := range r.membersByName() {
			offer(member.ID, r.nameOf(member.ID))
		}
	}
	if c.Type == practice.ChannelSelect {
		for _, channel := range r.Member.Channels() {
			if len(c.ChannelTypes) == 0 || slices.Contains(c.ChannelTypes, channel.Type) {
				offer(channel.ID, "#"+channel.Name)
			}
		}
	}
	return options
}

func (r reader) membersByName() []*practice.Member {
	members, names := r.Member.Guild.Members(), collate.New(r.printer.Language)
	slices.SortFunc(members, func(a, b *practice.Member) int { return names.CompareString(r.nameOf(a.ID), r.nameOf(b.ID)) })
	return members
}

// picked names the options that a select starts with, or else gives its placeholder.
func (r reader) picked(c practice.Component) string {
	var labels []string
	for _, option := range r.options(c) {
		if option.Default {
			labels = append(labels, option.Label)
		}
	}
	return cmp.Or(r.printer.Value(labels), r.placeholder(c))
}

func (r reader) placeholder(c practice.Component) string {
	return cmp.Or(c.Placeholder, r.printer.T("demo.select"))
}

// withEmoji puts a standard emoji before a label. A custom one has no picture here, and is left out.
func withEmoji(emoji *practice.Emoji, label string) string {
	if emoji == nil || emoji.ID != 0 {
		return label
	}
	return strings.TrimSpace(emoji.Name + " " + label)
}
