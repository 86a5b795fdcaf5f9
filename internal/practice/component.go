package practice

import "slices"

// ComponentType is Discord's number for a kind of component.
type ComponentType int

// The kinds of component.
const (
	ActionRow         ComponentType = 1
	Button            ComponentType = 2
	StringSelect      ComponentType = 3
	TextInput         ComponentType = 4
	UserSelect        ComponentType = 5
	RoleSelect        ComponentType = 6
	MentionableSelect ComponentType = 7
	ChannelSelect     ComponentType = 8
	Section           ComponentType = 9
	TextDisplay       ComponentType = 10
	Thumbnail         ComponentType = 11
	MediaGallery      ComponentType = 12
	FileDisplay       ComponentType = 13
	Separator         ComponentType = 14
	Container         ComponentType = 17
	Label             ComponentType = 18
	FileUpload        ComponentType = 19
	RadioGroup        ComponentType = 21
	CheckboxGroup     ComponentType = 22
	Checkbox          ComponentType = 23
)

// LinkStyle is the style of a button that opens a URL.
const LinkStyle = 5

// Component is any part of a message or modal. Which fields count depends on its type.
type Component struct {
	Type     ComponentType `json:"type"`
	ID       int64         `json:"id,omitempty"`
	CustomID string        `json:"custom_id,omitempty"`

	Components []Component `json:"components,omitempty"` // of a row, section or container
	Accessory  *Component  `json:"accessory,omitempty"`  // of a section
	Component  *Component  `json:"component,omitempty"`  // of a label

	Content     string `json:"content,omitempty"`
	Label       string `json:"label,omitempty"`
	Description string `json:"description,omitempty"`
	Style       int    `json:"style,omitempty"`
	Emoji       *Emoji `json:"emoji,omitempty"`
	URL         string `json:"url,omitempty"`
	Disabled    bool   `json:"disabled,omitempty"`

	Placeholder   string         `json:"placeholder,omitempty"`
	Options       []SelectOption `json:"options,omitempty"`
	DefaultValues []DefaultValue `json:"default_values,omitempty"`
	ChannelTypes  []ChannelType  `json:"channel_types,omitempty"`
	MinValues     *int           `json:"min_values,omitempty"`
	MaxValues     *int           `json:"max_values,omitempty"`
	MinLength     *int           `json:"min_length,omitempty"`
	MaxLength     *int           `json:"max_length,omitempty"`
	Required      *bool          `json:"required,omitempty"`
	Value         string         `json:"value,omitempty"`
	Default       bool           `json:"default,omitempty"`

	AccentColor *int          `json:"accent_color,omitempty"`
	Spoiler     bool          `json:"spoiler,omitempty"`
	Divider     *bool         `json:"divider,omitempty"`
	Spacing     int           `json:"spacing,omitempty"`
	Media       *Media        `json:"media,omitempty"` // of a thumbnail
	File        *Media        `json:"file,omitempty"`
	Items       []GalleryItem `json:"items,omitempty"`
}

// Emoji stands beside a label. A standard emoji has only a name: the character itself.
type Emoji struct {
	ID   ID     `json:"id,omitempty"`
	Name string `json:"name,omitempty"`
}

// SelectOption is a choice in a string select, radio group or checkbox group.
type SelectOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Emoji       *Emoji `json:"emoji,omitempty"`
	Default     bool   `json:"default,omitempty"`
}

// DefaultValue is a user, role or channel that a select starts with.
type DefaultValue struct {
	ID   ID     `json:"id"`
	Type string `json:"type"`
}

// Media points at a picture or a file. If it was uploaded, [Discord.File] has it under AttachmentID.
type Media struct {
	URL          string `json:"url"`
	AttachmentID ID     `json:"attachment_id,omitempty"`
}

// GalleryItem is one picture in a gallery.
type GalleryItem struct {
	Media       Media  `json:"media"`
	Description string `json:"description,omitempty"`
	Spoiler     bool   `json:"spoiler,omitempty"`
}

// Modal is a form that the bot opened.
type Modal struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []Component `json:"components"`
}

// IsSelect reports whether the component is a select of any kind.
func (c Component) IsSelect() bool {
	return c.Type == StringSelect || c.Type >= UserSelect && c.Type <= ChannelSelect
}

// IsRequired reports whether a modal's field must be filled in.
func (c Component) IsRequired() bool { return c.Type != Checkbox && valueOr(c.Required, true) }

// ValueRange returns the fewest and the most values that may be picked.
func (c Component) ValueRange() (fewest, most int) {
	if c.Type == CheckboxGroup {
		return valueOr(c.MinValues, 1), valueOr(c.MaxValues, len(c.Options))
	}
	return valueOr(c.MinValues, 1), valueOr(c.MaxValues, 1)
}

// Flatten lists every component in a tree, parents first.
func Flatten(components []Component) []Component {
	var all []Component
	walk(components, func(c *Component) { all = append(all, *c) })
	return all
}

// walk visits every component in a tree in place, parents first.
func walk(components []Component, visit func(*Component)) {
	for i := range components {
		components[i].walk(visit)
	}
}

func (c *Component) walk(visit func(*Component)) {
	if c == nil {
		return
	}
	visit(c)
	walk(c.Components, visit)
	c.Accessory.walk(visit)
	c.Component.walk(visit)
}

// number gives each component without an id the next free one, as Discord does.
func number(components []Component) {
	var taken []int64
	walk(components, func(c *Component) { taken = append(taken, c.ID) })
	var next int64
	walk(components, func(c *Component) {
		for c.ID == 0 {
			if next++; !slices.Contains(taken, next) {
				c.ID = next
			}
		}
	})
}

func valueOr[T any](given *T, otherwise T) T {
	if given == nil {
		return otherwise
	}
	return *given
}
