package practice

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
)

// Press presses a button and waits for the bot's first answer. The message may be an
// old snapshot: that is a person whose screen has not caught up with an edit.
func (m *Member) Press(ctx context.Context, message Message, customID string) (*Interaction, error) {
	return m.operate(ctx, message, customID, func(c Component, _ *picks) (object, error) {
		if c.Type != Button {
			return nil, errors.New("it is not a button")
		}
		return object{}, nil
	})
}

// Choose picks values, in any form that [Values] allows, in a select and waits for the bot's first answer.
func (m *Member) Choose(ctx context.Context, message Message, customID string, values ...any) (*Interaction, error) {
	return m.operate(ctx, message, customID, func(c Component, p *picks) (object, error) {
		if !c.IsSelect() {
			return nil, errors.New("it is not a select")
		}
		picked, err := p.values(c, listOf(values))
		return object{"values": picked, "resolved": p.resolved}, err
	})
}

func (m *Member) operate(ctx context.Context, shown Message, customID string, use func(Component, *picks) (object, error)) (*Interaction, error) {
	return m.interact(ctx, componentInteraction, shown.ChannelID, func(i *Interaction) (object, error) {
		if i.source = i.channel.message(shown.ID); i.source == nil || i.source.Ephemeral() && i.source.ReplyTo != m.ID {
			return nil, errors.New("that message is not there")
		}
		all := Flatten(shown.Components)
		at := slices.IndexFunc(all, func(c Component) bool { return customID != "" && c.CustomID == customID && !c.Disabled })
		if at < 0 {
			return nil, fmt.Errorf("the message has no enabled component %q", customID)
		}
		data, err := use(all[at], m.picksIn(i.channel))
		if err != nil {
			return nil, fmt.Errorf("component %q: %w", customID, err)
		}
		data["component_type"], data["id"], data["custom_id"] = all[at].Type, all[at].ID, customID
		return data, nil
	})
}

// Submit fills in the modal that answered an interaction and waits for the bot's first answer.
// A field that is left out keeps what it was prefilled with.
func (m *Member) Submit(ctx context.Context, opener *Interaction, values Values) (*Interaction, error) {
	return m.interact(ctx, modalInteraction, opener.channel.ID, func(i *Interaction) (object, error) {
		if opener.modal == nil || opener.by.ID != m.ID {
			return nil, errors.New("no modal is open")
		}
		i.source = opener.source
		fields := Flatten(opener.modal.Components)
		for id := range values {
			if !slices.ContainsFunc(fields, func(c Component) bool { return c.CustomID == id }) {
				return nil, fmt.Errorf("the modal has no field %q", id)
			}
		}
		p := m.picksIn(i.channel)
		var components []object
		for _, top := range opener.modal.Components {
			entry := object{"type": top.Type, "id": top.ID}
			if top.Type == Label {
				field, err := p.field(*top.Component, values)
				if err != nil {
					return nil, fmt.Errorf("field %q: %w", top.Label, err)
				}
				entry["component"] = field
			}
			components = append(components, entry)
		}
		return object{"custom_id": opener.modal.CustomID, "components": components, "resolved": p.resolved}, nil
	})
}

// SubmitFrom sends a form as if a message's button had opened it, as someone does who kept it open while losing the right to it.
func (m *Member) SubmitFrom(ctx context.Context, shown Message, modal Modal, values Values) (*Interaction, error) {
	unlock := m.d.read()
	c, err := m.enter(shown.ChannelID)
	if err != nil {
		unlock()
		return nil, err
	}
	opener := &Interaction{by: m, channel: c, source: c.message(shown.ID), modal: &modal}
	unlock()
	return m.Submit(ctx, opener, values)
}

func (p *picks) field(c Component, values Values) (object, error) {
	given, ok := values[c.CustomID]
	if !ok {
		given = c.prefilled()
	}
	field := object{"type": c.Type, "id": c.ID, "custom_id": c.CustomID}
	var err error
	switch c.Type {
	case TextInput:
		text := textOf(given)
		if field["value"] = text; text != "" || c.IsRequired() {
			err = checkLength(text, max(1, valueOr(c.MinLength, 1)), valueOr(c.MaxLength, maxTextLength))
		}
	case Checkbox:
		field["value"], err = strconv.ParseBool(textOf(given))
	default:
		picked := []string{}
		if list := listOf(given); len(list) > 0 || c.IsRequired() {
			picked, err = p.values(c, list)
		}
		switch {
		case c.Type != RadioGroup:
			field["values"] = picked
		case len(picked) > 0:
			field["value"] = picked[0]
		default:
			field["value"] = nil
		}
	}
	return field, err
}

func (c Component) prefilled() any {
	switch c.Type {
	case TextInput:
		return c.Value
	case Checkbox:
		return c.Default
	default:
		var picked []string
		for _, option := range c.Options {
			if option.Default {
				picked = append(picked, option.Value)
			}
		}
		for _, value := range c.DefaultValues {
			picked = append(picked, value.ID.String())
		}
		return picked
	}
}
