package scenario

import (
	"strings"

	"muster/internal/practice"
)

// Person is a member at the keyboard, in one channel. The embedded member's
// own methods return errors and do not wait, which suits a test of a race or a refusal by Discord.
type Person struct {
	*practice.Member
	Channel practice.ID

	w *World
}

// In returns the same person in another channel or thread, or in their DM.
func (p *Person) In(channel practice.ID) *Person {
	return &Person{Member: p.Member, Channel: channel, w: p.w}
}

// Sees returns the person's channel, their own ephemeral messages included.
func (p *Person) Sees() View {
	return View{p.w.t, func() []practice.Message { return p.Messages(p.Channel) }}
}

// DMs returns the person's direct messages from the bot.
func (p *Person) DMs() View { return p.In(p.DM()).Sees() }

// Command runs a slash command, such as Command("wof assign", Values{"tower": "A", "user": ada}).
func (p *Person) Command(line string, values ...Values) Reply {
	p.w.t.Helper()
	return p.act("/"+line, func() (*practice.Interaction, error) {
		return p.Member.Command(p.w.t.Context(), p.Channel, line, first(values))
	})
}

// Autocomplete returns what is suggested for an option when the person has typed this much of it.
func (p *Person) Autocomplete(line, option, typed string) []practice.Choice {
	p.w.t.Helper()
	p.w.sync()
	choices, err := p.Member.Autocomplete(p.w.t.Context(), p.Channel, line, option, Values{option: typed})
	p.w.must(err)
	return choices
}

// Press presses the enabled button with this label, or else with a label that contains it, in the newest message that has one.
func (p *Person) Press(on Screen, label string) Reply {
	p.w.t.Helper()
	message, button := p.control(on, label, buttonLabels)
	return p.act(label, func() (*practice.Interaction, error) {
		return p.Member.Press(p.w.t.Context(), message, button.CustomID)
	})
}

// Choose picks options, by their labels or a part of them, in the string select that has the first.
func (p *Person) Choose(on Screen, label string, more ...string) Reply {
	p.w.t.Helper()
	message, menu := p.control(on, label, optionLabels)
	var values []any
	for _, wanted := range append([]string{label}, more...) {
		at := bestMatch(optionLabels(menu), wanted)
		if at < 0 {
			p.w.t.Fatalf("the select has no option %q, only %q", wanted, optionLabels(menu))
		}
		values = append(values, menu.Options[at].Value)
	}
	return p.pick(message, menu, values)
}

// Pick picks people, roles, channels or option values in the select whose placeholder contains the text.
func (p *Person) Pick(on Screen, placeholder string, values ...any) Reply {
	p.w.t.Helper()
	message, menu := p.control(on, placeholder, func(c practice.Component) []string {
		if !c.IsSelect() {
			return nil
		}
		return []string{c.Placeholder}
	})
	return p.pick(message, menu, values)
}

func (p *Person) pick(message practice.Message, menu practice.Component, values []any) Reply {
	p.w.t.Helper()
	return p.act(menu.CustomID, func() (*practice.Interaction, error) {
		return p.Member.Choose(p.w.t.Context(), message, menu.CustomID, values...)
	})
}

// Submit fills in the modal that a reply opened, by its fields' ids. Fields that are left out keep what they hold.
func (p *Person) Submit(opened Reply, values Values) Reply {
	p.w.t.Helper()
	return p.act(opened.Modal().Title, func() (*practice.Interaction, error) {
		return p.Member.Submit(p.w.t.Context(), opened.Interaction, values)
	})
}

func (p *Person) act(what string, do func() (*practice.Interaction, error)) Reply {
	t := p.w.t
	t.Helper()
	p.w.sync()
	interaction, err := do()
	if err != nil {
		t.Fatalf("%s, %q: %v", p.Name, what, err)
	}
	p.w.Settle()
	reply := Reply{View{t, interaction.Messages}, interaction}
	for _, message := range reply.Messages() {
		if message.Loading() {
			t.Fatalf("%s, %q: the reply was deferred and never filled in", p.Name, what)
		}
	}
	return reply
}

func (p *Person) control(on Screen, label string, labels func(practice.Component) []string) (practice.Message, practice.Component) {
	p.w.t.Helper()
	message, component, err := findControl(on, label, labels)
	if err != nil {
		p.w.t.Fatalf("%s: %v", p.Name, err)
	}
	return message, component
}

// bestMatch returns the index of the label that equals the text, else of the first that contains it, else -1.
func bestMatch(labels []string, text string) int {
	best := -1
	for i, label := range labels {
		if label == text {
			return i
		}
		if best < 0 && strings.Contains(label, text) {
			best = i
		}
	}
	return best
}

func first(values []Values) Values {
	if len(values) == 0 {
		return nil
	}
	return values[0]
}
