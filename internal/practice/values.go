package practice

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"unicode/utf8"
)

const maxFileBytes = 10 << 20

// Values is what a person enters, by option name or by a modal field's custom id.
// A value is text, a number or a bool; a [*Member], [Role], [Channel] or [ID], or an id as text;
// or a [File]. A field that takes several takes a slice of these.
type Values map[string]any

func (m *Member) snowflake() ID { return m.ID }
func (r Role) snowflake() ID    { return r.ID }
func (c Channel) snowflake() ID { return c.ID }

func textOf(value any) string {
	if thing, ok := value.(interface{ snowflake() ID }); ok {
		return thing.snowflake().String()
	}
	return fmt.Sprint(value)
}

func listOf(value any) []any {
	slice := reflect.ValueOf(value)
	if slice.Kind() != reflect.Slice {
		return []any{value}
	}
	var list []any
	for _, item := range slice.Seq2() {
		list = append(list, listOf(item.Interface())...)
	}
	return list
}

func checkLength(text string, fewest, most int) error {
	if n := utf8.RuneCountInString(text); n < fewest || n > most {
		return fmt.Errorf("it takes %d to %d characters, not %d", fewest, most, n)
	}
	return nil
}

// picks gathers the users, roles, channels and files that one interaction names.
type picks struct {
	by       *Member
	channel  *channel
	resolved map[string]map[ID]any
}

func (m *Member) picksIn(c *channel) *picks {
	return &picks{by: m, channel: c, resolved: map[string]map[ID]any{}}
}

func (p *picks) add(kind string, id ID, thing any) {
	if p.resolved[kind] == nil {
		p.resolved[kind] = map[ID]any{}
	}
	p.resolved[kind][id] = thing
}

// pick checks that a picker of this kind offers the value, and resolves it.
func (p *picks) pick(kind ComponentType, channelTypes []ChannelType, value any) (string, error) {
	if file, isFile := value.(File); isFile && kind == FileUpload {
		if len(file.Data) > maxFileBytes {
			return "", errors.New("the file is over 10 MiB")
		}
		attachment := p.by.d.store(file)
		p.add("attachments", attachment.ID, attachment)
		return attachment.ID.String(), nil
	}
	id := ParseID(textOf(value))
	if (kind == UserSelect || kind == MentionableSelect) && p.user(id) ||
		(kind == RoleSelect || kind == MentionableSelect) && p.role(id) ||
		kind == ChannelSelect && p.otherChannel(id, channelTypes) {
		return id.String(), nil
	}
	return "", fmt.Errorf("%s is not among the things to pick from", textOf(value))
}

func (p *picks) user(id ID) bool {
	user, ok := p.by.d.users[id]
	if !ok {
		return false
	}
	p.add("users", id, user.User)
	if p.channel.guild == nil {
		return true
	}
	if member, ok := p.channel.guild.members[id]; ok {
		member.User, member.Permissions = User{}, new(p.by.d.permissionsIn(p.channel, id))
		p.add("members", id, member)
	}
	return true
}

func (p *picks) role(id ID) bool {
	if p.channel.guild == nil {
		return false
	}
	role, ok := p.channel.guild.roles[id]
	if ok {
		p.add("roles", id, role.wire())
	}
	return ok
}

func (p *picks) otherChannel(id ID, types []ChannelType) bool {
	c := p.by.d.channels[id]
	if c == nil || c.guild != p.channel.guild || len(types) > 0 && !slices.Contains(types, c.Type) {
		return false
	}
	seen := p.by.view(c)
	p.add("channels", id, seen)
	return seen.Permissions != 0
}

// values checks what was picked in a select, group or upload field. An option may be named by its value or its label.
func (p *picks) values(c Component, given []any) ([]string, error) {
	if fewest, most := c.ValueRange(); len(given) < fewest || len(given) > most {
		return nil, fmt.Errorf("it takes %d to %d values, not %d", fewest, most, len(given))
	}
	values := []string{}
	for _, item := range given {
		value, err := p.value(c, item)
		if err != nil {
			return nil, err
		}
		if slices.Contains(values, value) {
			return nil, fmt.Errorf("%q is picked twice", value)
		}
		values = append(values, value)
	}
	return values, nil
}

func (p *picks) value(c Component, item any) (string, error) {
	if len(c.Options) == 0 {
		return p.pick(c.Type, c.ChannelTypes, item)
	}
	text := textOf(item)
	at := slices.IndexFunc(c.Options, func(o SelectOption) bool { return o.Value == text })
	if at < 0 {
		at = slices.IndexFunc(c.Options, func(o SelectOption) bool { return o.Label == text })
	}
	if at < 0 {
		return "", fmt.Errorf("it has no option %q", text)
	}
	return c.Options[at].Value, nil
}
