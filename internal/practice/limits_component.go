package practice

import (
	"math"
	"slices"
	"strings"
)

var (
	selects     = []ComponentType{StringSelect, UserSelect, RoleSelect, MentionableSelect, ChannelSelect}
	inRow       = append([]ComponentType{Button}, selects...)
	inLabel     = append([]ComponentType{TextInput, FileUpload, RadioGroup, CheckboxGroup, Checkbox}, selects...)
	inContainer = []ComponentType{ActionRow, TextDisplay, Section, MediaGallery, Separator, FileDisplay}
)

// tree checks all the components of one message or modal.
func (p *problems) tree(where string, top []Component, allowed []ComponentType) {
	p.holds(where, top, allowed)
	customID, id := p.distinct("custom_id"), p.distinct("component id")
	for _, c := range Flatten(top) {
		if c.CustomID != "" {
			customID(c.CustomID)
		}
		if c.ID != 0 {
			id(c.ID)
		}
		p.require(c.ID >= 0 && c.ID <= math.MaxInt32, "component id %d does not fit in 31 bits", c.ID)
		p.layout(c)
		p.content(c)
		if slices.Contains(inLabel, c.Type) {
			p.input(c)
		}
	}
}

func (p *problems) holds(where string, children []Component, allowed []ComponentType) {
	for _, child := range children {
		p.require(slices.Contains(allowed, child.Type), "%s cannot hold a component of type %d", where, child.Type)
	}
}

func (p *problems) layout(c Component) {
	switch c.Type {
	case ActionRow:
		p.holds("a row", c.Components, inRow)
		p.within("components in a row", len(c.Components), 1, 5)
		p.require(len(c.Components) == 1 || !slices.ContainsFunc(c.Components, Component.IsSelect), "a select must be alone in its row")
	case Section:
		p.holds("a section", c.Components, []ComponentType{TextDisplay})
		p.within("texts in a section", len(c.Components), 1, 3)
		p.require(c.Accessory != nil && (c.Accessory.Type == Button || c.Accessory.Type == Thumbnail), "a section needs a button or thumbnail")
	case Container:
		p.holds("a container", c.Components, inContainer)
		p.require(len(c.Components) > 0, "an empty container")
		p.within("a container's colour", valueOr(c.AccentColor, 0), 0, maxColor)
	case Label:
		p.length("a label", c.Label, 1, 45)
		p.length("a label's description", c.Description, 0, 100)
		p.holds("a label", []Component{valueOr(c.Component, Component{})}, inLabel)
	default:
	}
}

func (p *problems) content(c Component) {
	switch c.Type {
	case Button:
		p.length("a button's label", c.Label, 0, 80)
		p.require(c.Label != "" || c.Emoji != nil, "a button needs a label or an emoji")
		p.within("a button's style", c.Style, 1, LinkStyle)
		if c.Style == LinkStyle {
			p.length("a button's url", c.URL, 1, 512)
			p.require(c.CustomID == "" && hasScheme(c.URL, "http", "https", "discord"), "a link button needs a web address and no custom_id")
		} else {
			p.length("a button's custom_id", c.CustomID, 1, 100)
			p.require(c.URL == "", "only a link button has a url")
		}
	case TextDisplay:
		p.length("a text display", strings.TrimSpace(c.Content), 1, maxTextLength)
	case Thumbnail:
		p.picture(valueOr(c.Media, Media{}), c.Description)
	case MediaGallery:
		p.within("items in a gallery", len(c.Items), 1, 10)
		for _, item := range c.Items {
			p.picture(item.Media, item.Description)
		}
	case FileDisplay:
		p.require(c.File != nil && (c.File.AttachmentID != 0 || hasScheme(c.File.URL, "attachment")), "a file must be an attachment://")
	default:
	}
}

func (p *problems) picture(media Media, description string) {
	p.require(hasScheme(media.URL, "http", "https", "attachment"), "a picture needs a web address or an attachment://")
	p.length("alt text", description, 0, 1024)
}

func hasScheme(url string, schemes ...string) bool {
	scheme, rest, _ := strings.Cut(url, "://")
	return rest != "" && slices.Contains(schemes, scheme)
}

func (p *problems) input(c Component) {
	p.length("a custom_id", c.CustomID, 1, 100)
	fewest, most := c.ValueRange()
	p.within("min_values", fewest, 0, most)
	switch c.Type {
	case TextInput:
		longest := valueOr(c.MaxLength, maxTextLength)
		p.require(c.Label == "", "a text input in a label has no label of its own")
		p.within("a text input's style", c.Style, 1, 2)
		p.within("max_length", longest, 1, maxTextLength)
		p.within("min_length", valueOr(c.MinLength, 0), 0, longest)
		p.length("a text input's value", c.Value, 0, longest)
		p.length("a text input's placeholder", c.Placeholder, 0, 100)
	case StringSelect:
		p.options(c, 1, 25)
	case RadioGroup:
		p.options(c, 2, 10)
	case CheckboxGroup:
		p.options(c, 1, 10)
	case FileUpload:
		p.within("max_values", most, 1, 10)
	default:
		p.within("max_values", most, 1, 25)
		p.within("default values", len(c.DefaultValues), 0, most)
	}
	p.length("a placeholder", c.Placeholder, 0, 150)
}

func (p *problems) options(c Component, fewest, most int) {
	_, mostPicked := c.ValueRange()
	p.within("options", len(c.Options), fewest, most)
	p.within("max_values", mostPicked, 1, max(1, len(c.Options)))
	p.within("default options", len(without(c.Options, func(o SelectOption) bool { return !o.Default })), 0, mostPicked)
	value := p.distinct("option value")
	for _, o := range c.Options {
		value(o.Value)
		p.length("an option's label", o.Label, 1, 100)
		p.length("an option's value", o.Value, 1, 100)
		p.length("an option's description", o.Description, 0, 100)
	}
}
