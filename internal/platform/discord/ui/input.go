package ui

import (
	"slices"

	"github.com/disgoorg/disgo/discord"
)

const (
	maxModalTitle = 45
	maxFieldLabel = 45
)

// Option is one choice of a [Select].
type Option struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Emoji       *Emoji `json:"emoji,omitempty"`
	Default     bool   `json:"default,omitempty"`
}

type preset struct {
	ID   string `json:"id"`
	Type string `json:"type"`
}

// Select offers up to [MaxOptions] choices, in a [Row] or a [Field]. Without options it is nothing.
func Select(id, hint string, options ...Option) Component {
	c := picker(discord.ComponentTypeStringSelectMenu, id, hint, "", nil)
	c.Options = slices.Clone(options)
	for i, option := range c.Options {
		c.Options[i].Label, c.Options[i].Description = Clip(option.Label, maxOptionText), Clip(option.Description, maxOptionText)
	}
	return If(len(options) > 0, c)
}

// RoleSelect offers the server's roles, with some already chosen.
func RoleSelect(id, hint string, chosen ...string) Component {
	return picker(discord.ComponentTypeRoleSelectMenu, id, hint, "role", chosen)
}

// UserSelect offers the server's members, with some already chosen.
func UserSelect(id, hint string, chosen ...string) Component {
	return picker(discord.ComponentTypeUserSelectMenu, id, hint, "user", chosen)
}

// ChannelSelect offers the server's text channels, with some already chosen.
func ChannelSelect(id, hint string, chosen ...string) Component {
	c := picker(discord.ComponentTypeChannelSelectMenu, id, hint, "channel", chosen)
	c.ChannelTypes = []discord.ChannelType{discord.ChannelTypeGuildText, discord.ChannelTypeGuildNews}
	return c
}

func picker(kind discord.ComponentType, id, hint, presetType string, chosen []string) Component {
	c := Component{Type: kind, CustomID: id, Placeholder: Clip(hint, maxHint)}
	for _, chosenID := range chosen {
		c.Defaults = append(c.Defaults, preset{chosenID, presetType})
	}
	return c
}

// Between lets a select take several values, or none. The most is capped at what it can offer.
func (c Component) Between(least, most int) Component {
	if c.Options != nil {
		most = min(most, len(c.Options))
	}
	c.MinValues, c.MaxValues = &least, min(most, MaxOptions)
	return c
}

// TextInput is a one-line box for a [Field], filled in with value.
func TextInput(id, value, hint string, maxLength int) Component {
	return Component{
		Type: discord.ComponentTypeTextInput, CustomID: id, Style: int(discord.TextInputStyleShort),
		Value: value, Placeholder: Clip(hint, maxOptionText), MaxLength: maxLength,
	}
}

// TextArea is a [TextInput] of several lines.
func TextArea(id, value, hint string, maxLength int) Component {
	c := TextInput(id, value, hint, maxLength)
	c.Style = int(discord.TextInputStyleParagraph)
	return c
}

// FileInput takes one upload, in a [Field].
func FileInput(id string) Component {
	return Component{Type: discord.ComponentTypeFileUpload, CustomID: id}
}

// Field is a labelled input of a modal, which must be filled in. The description may be empty.
func Field(label, description string, input Component) Component {
	return field(label, description, input, true)
}

// OptionalField is a [Field] that may be left empty.
func OptionalField(label, description string, input Component) Component {
	return field(label, description, input, false)
}

func field(label, description string, input Component, required bool) Component {
	input.Required = &required
	return If(input.Type != 0, Component{
		Type: discord.ComponentTypeLabel, Label: Clip(label, maxFieldLabel), Description: Clip(description, maxOptionText), Input: &input,
	})
}

// Modal is a form of one to five fields.
type Modal struct {
	CustomID string      `json:"custom_id"`
	Title    string      `json:"title"`
	Fields   []Component `json:"components"`
}

// NewModal returns a form. Its id comes from a router.Route.
func NewModal(id, title string, fields ...Component) Modal {
	return Modal{CustomID: id, Title: Clip(title, maxModalTitle), Fields: present(fields)}
}
