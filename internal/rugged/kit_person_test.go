//go:build rugged

package rugged

import (
	"fmt"
	"slices"
	"time"

	"muster/internal/practice"
	"muster/internal/practice/scenario"
)

// person is a member in one channel. Any goroutine may act as one, since nothing here fails the test.
type person struct {
	*practice.Member
	channel practice.ID

	w *world
}

// reply is what Muster said to an interaction. If err is set, the action was not acknowledged, and may or may not have happened.
type reply struct {
	scenario.View
	interaction *practice.Interaction
	err         error
}

// addMember joins a new person to the server, in #general.
func (w *world) addMember(name string, roles ...practice.ID) person {
	return person{Member: w.guild.AddMember(name, roles...), channel: w.guild.General, w: w}
}

// sent returns all that Muster has sent on its own initiative.
func (w *world) sent() scenario.Sent { return w.discord.Sent() }

// answered requires that Muster acknowledged the action.
func (w *world) answered(r reply) reply {
	w.t.Helper()
	w.must(r.err)
	return r
}

func (p person) in(channel practice.ID) person {
	p.channel = channel
	return p
}

// sees returns the person's channel, their own ephemeral messages included.
func (p person) sees() scenario.View {
	return scenario.NewView(p.w.t, func() []practice.Message { return p.Messages(p.channel) })
}

func (p person) command(line string, values practice.Values) reply {
	return p.await(p.Command(p.w.t.Context(), p.channel, line, values))
}

// press presses the newest enabled button whose label is, or else contains, the text.
func (p person) press(on scenario.Screen, label string) reply {
	message, button, err := scenario.FindButton(on, label)
	if err != nil {
		return p.await(nil, err)
	}
	return p.await(p.Press(p.w.t.Context(), message, button.CustomID))
}

// choose picks an option of a string select by its label, or a part of it.
func (p person) choose(on scenario.Screen, label string) reply {
	message, menu, value, err := scenario.FindOption(on, label)
	if err != nil {
		return p.await(nil, err)
	}
	return p.await(p.Choose(p.w.t.Context(), message, menu.CustomID, value))
}

// submit fills in the modal that a reply opened.
func (p person) submit(opened reply, values practice.Values) reply {
	if opened.err != nil {
		return opened
	}
	return p.await(p.Submit(p.w.t.Context(), opened.interaction, values))
}

// await waits a while for a deferred reply to be filled in. A deferred update is not waited for.
func (p person) await(interaction *practice.Interaction, err error) reply {
	const longest, poll = 15 * time.Second, 10 * time.Millisecond
	if err != nil {
		return reply{View: scenario.NewView(p.w.t, scenario.Sent{}.Messages), err: fmt.Errorf("%s: %w", p.Name, err)}
	}
	r := reply{View: scenario.NewView(p.w.t, interaction.Messages), interaction: interaction}
	for began := time.Now(); slices.ContainsFunc(r.Messages(), practice.Message.Loading); time.Sleep(poll) {
		if time.Since(began) > longest {
			r.err = fmt.Errorf("%s: the reply was deferred and never filled in: %w", p.Name, practice.ErrNoAnswer)
			break
		}
	}
	return r
}
