package practice

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	maxTextLength = 4000
	maxColor      = 0xFFFFFF
	// Discord fails once the bytes of all Text Displays, plus a little for each, pass a limit.
	maxTextBytes, bytesPerDisplay = 10170, 12
	maxMediaItems                 = 64
)

// problems collects what is wrong with a request.
type problems []string

func (p *problems) require(ok bool, format string, args ...any) {
	if !ok {
		*p = append(*p, fmt.Sprintf(format, args...))
	}
}

func (p *problems) within(what string, n, fewest, most int) {
	p.require(n >= fewest && n <= most, "%s: %d is outside %d to %d", what, n, fewest, most)
}

func (p *problems) length(what, text string, fewest, most int) {
	p.within("length of "+what, utf8.RuneCountInString(text), fewest, most)
}

// distinct returns a check that no value is shown to it twice.
func (p *problems) distinct(what string) func(value any) {
	seen := map[any]bool{}
	return func(value any) {
		p.require(!seen[value], "%s %v is repeated", what, value)
		seen[value] = true
	}
}

func (p *problems) err() error {
	if *p == nil {
		return nil
	}
	return invalid("%s", strings.Join(*p, "; "))
}

// checkDraft covers the parts of a request that do not stay with the message.
func checkDraft(body draft) error {
	var found problems
	found.length("the nonce", body.nonce(), 0, 25)
	found.require(body.Flags&FlagComponentsV2 == 0 || len(body.Stickers) == 0 && body.Poll == nil, "stickers or a poll with the V2 flag")
	if allowed := body.AllowedMentions; allowed != nil {
		for kind, listed := range map[string][]ID{"users": allowed.Users, "roles": allowed.Roles} {
			found.within("allowed "+kind, len(listed), 0, 100)
			found.require(len(listed) == 0 || !slices.Contains(allowed.Parse, kind), "%s are both parsed and listed", kind)
		}
	}
	return found.err()
}

func checkMessage(m Message) error {
	all := Flatten(m.Components)
	if len(all) == 0 && strings.TrimSpace(m.Content) == "" && len(m.Embeds) == 0 && len(m.Attachments) == 0 {
		return EmptyMessage
	}
	var characters, size, media int
	for _, c := range all {
		if c.Type == TextDisplay {
			characters, size = characters+utf8.RuneCountInString(c.Content), size+len(c.Content)+bytesPerDisplay
		}
		if media += len(c.Items); c.Type == Thumbnail {
			media++
		}
	}
	var found problems
	if m.Flags&FlagComponentsV2 != 0 {
		found.require(m.Content == "" && len(m.Embeds) == 0, "content or embeds with the V2 flag")
		found.within("components in a message", len(all), 1, 40)
		found.within("characters in a message", characters, 0, maxTextLength)
		found.tree("a message", m.Components, append([]ComponentType{Container}, inContainer...))
	} else {
		found.length("content", m.Content, 0, 2000)
		found.within("action rows", len(m.Components), 0, 5)
		found.within("embeds", len(m.Embeds), 0, 10)
		found.tree("a message without the V2 flag", m.Components, []ComponentType{ActionRow})
	}
	found.within("attachments", len(m.Attachments), 0, 10)
	if found == nil && (size > maxTextBytes || media > maxMediaItems) {
		return fmt.Errorf("%d bytes of text and %d media items, where %d and %d are the most", size, media, maxTextBytes, maxMediaItems)
	}
	return found.err()
}

func checkModal(modal Modal) error {
	var found problems
	found.length("a modal's title", modal.Title, 1, 45)
	found.length("a modal's custom_id", modal.CustomID, 1, 100)
	found.within("components in a modal", len(modal.Components), 1, 5)
	found.tree("a modal", modal.Components, []ComponentType{Label, TextDisplay})
	for _, c := range Flatten(modal.Components) {
		fewest, _ := c.ValueRange()
		found.require(!c.Disabled, "a disabled component in a modal")
		found.require(fewest > 0 || !c.IsRequired(), "min_values 0 needs required to be false")
	}
	return found.err()
}
