package practice

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
)

// draft is the body of a request that sends or edits a message. What it leaves out stays as it was.
type draft struct {
	Content         *string           `json:"content"`
	Components      []Component       `json:"components"`
	Embeds          []json.RawMessage `json:"embeds"`
	Attachments     []Attachment      `json:"attachments"`
	Stickers        []ID              `json:"sticker_ids"`
	Poll            object            `json:"poll"`
	Flags           int               `json:"flags"`
	AllowedMentions *allowedMentions  `json:"allowed_mentions"`
	Nonce           json.RawMessage   `json:"nonce"`
	EnforceNonce    bool              `json:"enforce_nonce"`

	uploads []File
}

type allowedMentions struct {
	Parse []string `json:"parse"`
	Users []ID     `json:"users"`
	Roles []ID     `json:"roles"`
}

func readDraft(data []byte, uploads []File) (draft, error) {
	body := draft{uploads: uploads}
	if err := decode(data, &body); err != nil {
		return body, err
	}
	return body, checkDraft(body)
}

func (b draft) nonce() string {
	if string(b.Nonce) == "null" {
		return ""
	}
	return strings.Trim(string(b.Nonce), `"`)
}

// compose returns a message with a draft applied, or why Discord would refuse the result.
func (d *Discord) compose(m Message, body draft) (Message, error) {
	const kept = FlagEphemeral | FlagComponentsV2
	m.Flags = m.Flags&kept | body.Flags&^FlagEphemeral
	m.Content = valueOr(body.Content, m.Content)
	if body.Embeds != nil {
		m.Embeds = body.Embeds
	}
	m.Attachments = without(m.Attachments, func(old Attachment) bool {
		return body.Attachments != nil && !slices.ContainsFunc(body.Attachments, func(a Attachment) bool { return a.ID == old.ID })
	})
	for _, file := range body.uploads {
		m.Attachments = append(m.Attachments, d.store(file))
	}
	if body.Components != nil {
		m.Components = body.Components
	}
	if err := checkMessage(m); err != nil {
		return m, err
	}
	number(body.Components)
	return m, attach(body.Components, m.Attachments)
}

// attach points each attachment:// reference at its upload.
func attach(components []Component, attachments []Attachment) error {
	var found problems
	resolve := func(media *Media) {
		name, isUpload := strings.CutPrefix(media.URL, "attachment://")
		if !isUpload {
			return
		}
		for _, a := range attachments {
			if a.Filename == name {
				*media = Media{URL: a.URL, AttachmentID: a.ID}
			}
		}
		found.require(media.AttachmentID != 0, "no attachment is named %q", name)
	}
	walk(components, func(c *Component) {
		for i := range c.Items {
			resolve(&c.Items[i].Media)
		}
		for _, media := range []*Media{c.Media, c.File} {
			if media != nil {
				resolve(media)
			}
		}
	})
	return found.err()
}

var mention = regexp.MustCompile(`<@([!&]?)(\d+)>|@everyone|@here`)

// pings works out whom a message notifies. Without allowed_mentions a reply pings users only, and any other message everything.
func (d *Discord) pings(c *channel, m Message, given *allowedMentions) Pings {
	allowed := allowedMentions{Parse: []string{"users", "roles", "everyone"}}
	if m.ReplyTo != 0 {
		allowed.Parse = allowed.Parse[:1]
	}
	allowed = valueOr(given, allowed)
	mayPingAll := d.permissionsIn(c, d.bot.ID).Has(MentionEveryone)
	var pings Pings
	for _, match := range mention.FindAllStringSubmatch(m.Raw(), -1) {
		switch id := ParseID(match[2]); {
		case match[2] == "":
			pings.Everyone = mayPingAll && slices.Contains(allowed.Parse, "everyone")
		case match[1] == "&":
			reachable := c.guild != nil && (mayPingAll || c.guild.roles[id].Mentionable)
			if reachable && (slices.Contains(allowed.Parse, "roles") || slices.Contains(allowed.Roles, id)) && !slices.Contains(pings.Roles, id) {
				pings.Roles = append(pings.Roles, id)
			}
		case (slices.Contains(allowed.Parse, "users") || slices.Contains(allowed.Users, id)) && !slices.Contains(pings.Users, id):
			pings.Users = append(pings.Users, id)
		}
	}
	return pings
}
