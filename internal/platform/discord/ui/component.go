package ui

import (
	"slices"

	"github.com/disgoorg/disgo/discord"
)

// Discord's limits on the parts of a component. The builders clip text to them.
const (
	MaxOptions    = 25
	maxRowButtons = 5
	maxLabel      = 80
	maxOptionText = 100
	maxHint       = 150
	maxAltText    = 1024
)

// Component is one node of a message or modal, as Discord's JSON has it. Make one with the builders.
// The zero value is nothing: the builders that take children leave it out.
type Component struct {
	Type        discord.ComponentType `json:"type"`
	ID          int32                 `json:"id,omitempty"`
	CustomID    string                `json:"custom_id,omitempty"`
	Content     Markup                `json:"content,omitempty"`
	Label       string                `json:"label,omitempty"`
	Description string                `json:"description,omitempty"`
	Placeholder string                `json:"placeholder,omitempty"`
	Value       string                `json:"value,omitempty"`
	URL         string                `json:"url,omitempty"`
	Style       int                   `json:"style,omitempty"`
	Emoji       *Emoji                `json:"emoji,omitempty"`
	Disabled    bool                  `json:"disabled,omitempty"`
	Required    *bool                 `json:"required,omitempty"`
	MinValues   *int                  `json:"min_values,omitempty"`
	MaxValues   int                   `json:"max_values,omitempty"`
	MaxLength   int                   `json:"max_length,omitempty"`
	Colour      int                   `json:"accent_color,omitempty"`

	Options      []Option              `json:"options,omitempty"`
	Defaults     []preset              `json:"default_values,omitempty"`
	ChannelTypes []discord.ChannelType `json:"channel_types,omitempty"`
	Media        *media                `json:"media,omitempty"`
	File         *media                `json:"file,omitempty"`
	Items        []galleryItem         `json:"items,omitempty"`
	Children     []Component           `json:"components,omitempty"`
	Accessory    *Component            `json:"accessory,omitempty"`
	Input        *Component            `json:"component,omitempty"`
}

// Emoji is a Unicode emoji.
type Emoji struct {
	Name string `json:"name"`
}

type media struct {
	URL string `json:"url"`
}

type galleryItem struct {
	Media       media  `json:"media"`
	Description string `json:"description,omitempty"`
}

// If returns the component when the condition holds, and otherwise nothing.
func If(condition bool, component Component) Component {
	if !condition {
		return Component{}
	}
	return component
}

// Card is a container with an accent colour; 0 is none.
func Card(colour int, children ...Component) Component {
	return parent(Component{Type: discord.ComponentTypeContainer, Colour: colour}, children)
}

// Text shows lines of markdown, leaving out the empty ones.
func Text(lines ...Markup) Component {
	content := Join("\n", lines...)
	return If(content != "", Component{Type: discord.ComponentTypeTextDisplay, Content: content})
}

// Section shows text with a thumbnail or a button beside it. It counts as three components.
func Section(accessory Component, lines ...Markup) Component {
	if accessory.Type == 0 {
		return Text(lines...)
	}
	return parent(Component{Type: discord.ComponentTypeSection, Accessory: &accessory}, []Component{Text(lines...)})
}

// Thumbnail is a small picture for a [Section].
func Thumbnail(url, altText string) Component {
	return If(url != "", Component{Type: discord.ComponentTypeThumbnail, Media: &media{url}, Description: Clip(altText, maxAltText)})
}

// Picture shows one of the message's files as an image.
func Picture(file File, altText string) Component {
	return Component{Type: discord.ComponentTypeMediaGallery, Items: []galleryItem{{file.reference(), Clip(altText, maxAltText)}}}
}

// Download offers one of the message's files.
func Download(file File) Component {
	return Component{Type: discord.ComponentTypeFile, File: new(file.reference())}
}

// Divider is a line between parts.
func Divider() Component { return Component{Type: discord.ComponentTypeSeparator} }

// Row holds up to five buttons, or one select.
func Row(children ...Component) Component {
	return parent(Component{Type: discord.ComponentTypeActionRow}, children)
}

// Rows holds any number of buttons, five to a row.
func Rows(buttons ...Component) []Component {
	var rows []Component
	for chunk := range slices.Chunk(present(buttons), maxRowButtons) {
		rows = append(rows, Row(chunk...))
	}
	return rows
}

// Button is a grey button. Its id comes from a router.Route.
func Button(id, label string) Component {
	return Component{Type: discord.ComponentTypeButton, CustomID: id, Label: Clip(label, maxLabel), Style: int(discord.ButtonStyleSecondary)}
}

// Link is a button that opens an address.
func Link(url, label string) Component {
	return Component{Type: discord.ComponentTypeButton, URL: url, Label: Clip(label, maxLabel), Style: int(discord.ButtonStyleLink)}
}

// Primary marks a button as the thing to do.
func (c Component) Primary() Component { return c.styled(discord.ButtonStylePrimary) }

// Success marks a button as the one that confirms.
func (c Component) Success() Component { return c.styled(discord.ButtonStyleSuccess) }

// Danger marks a button as one that destroys.
func (c Component) Danger() Component { return c.styled(discord.ButtonStyleDanger) }

// WithEmoji puts an emoji on a button.
func (c Component) WithEmoji(emoji string) Component {
	c.Emoji = EmojiOf(emoji)
	return c
}

// DisabledIf greys out a button or select.
func (c Component) DisabledIf(disabled bool) Component {
	c.Disabled = disabled
	return c
}

// EmojiOf returns an emoji for an [Option], or nil for the empty string.
func EmojiOf(emoji string) *Emoji {
	if emoji == "" {
		return nil
	}
	return &Emoji{Name: emoji}
}

func (c Component) styled(style discord.ButtonStyle) Component {
	c.Style = int(style)
	return c
}

func parent(c Component, children []Component) Component {
	c.Children = present(children)
	return If(len(c.Children) > 0, c)
}

func present(components []Component) []Component {
	return slices.DeleteFunc(slices.Clone(components), func(c Component) bool { return c.Type == 0 })
}
