package demo

import (
	"context"
	"fmt"
	"slices"
	"time"

	"muster/internal/demo/chat"
	"muster/internal/platform/i18n"
	"muster/internal/platform/refusal"
	"muster/internal/practice"
)

// A move is one thing that a member does. It gets the outcome of their move before.
type move func(ctx context.Context, last chat.Outcome) (*practice.Interaction, error)

// play makes moves from a seat, each once Muster has finished answering the one before.
func (d *Demo) play(ctx context.Context, seat chat.Seat, moves ...move) (chat.Outcome, error) {
	outcome := chat.Outcome{Seat: seat}
	for _, move := range moves {
		var err error
		if outcome.Answered, err = move(ctx, outcome); err != nil {
			return outcome, err
		}
		if outcome.Answered != nil && outcome.Answered.Deferred() {
			if err := d.muster.Settle(ctx); err != nil {
				return outcome, err
			}
		}
	}
	return outcome, nil
}

// script plays the parts of a sample's set-up, and stops at the first that fails.
type script struct {
	demo *Demo
	err  error
}

func (s *script) play(ctx context.Context, seat chat.Seat, moves ...move) {
	if s.err != nil {
		return
	}
	if _, err := s.demo.play(ctx, seat, append(moves, s.demo.dismissReplies)...); err != nil {
		s.err = fmt.Errorf("set up %s: %w", seat.Member.Guild.Name, err)
	}
}

// step is a suggestion whose shortcut makes these moves.
func (d *Demo) step(text, label i18n.Text, seat chat.Seat, moves ...move) chat.Step {
	return chat.Step{Text: text, Label: label, Shortcut: func(ctx context.Context) (chat.Outcome, error) {
		return d.play(ctx, seat, moves...)
	}}
}

// say posts the message with this key.
func (d *Demo) say(key string) move {
	return func(_ context.Context, last chat.Outcome) (*practice.Interaction, error) {
		return nil, last.Member.Say(last.Channel, d.catalog.Printer().T(key))
	}
}

func run(command string, values practice.Values) move {
	return func(ctx context.Context, last chat.Outcome) (*practice.Interaction, error) {
		return last.Member.Command(ctx, last.Channel, command, values)
	}
}

func submit(values practice.Values) move {
	return func(ctx context.Context, last chat.Outcome) (*practice.Interaction, error) {
		return last.Member.Submit(ctx, last.Answered, values)
	}
}

// press presses the newest button with this label. The sample members' Discord is in English.
func press(label string) move {
	return func(ctx context.Context, last chat.Outcome) (*practice.Interaction, error) {
		message, button, err := newest(last.Seat, label)
		if err != nil {
			return nil, err
		}
		return last.Member.Press(ctx, message, button.CustomID)
	}
}

// nth stands for a select's option by its place in the list, from zero.
type nth int

// choose picks a value in the newest select with this placeholder.
func choose(placeholder string, value any) move {
	return func(ctx context.Context, last chat.Outcome) (*practice.Interaction, error) {
		message, menu, err := newest(last.Seat, placeholder)
		if err != nil {
			return nil, err
		}
		picked := value
		if place, ok := value.(nth); ok {
			picked = menu.Options[int(place)%len(menu.Options)].Value
		}
		return last.Member.Choose(ctx, message, menu.CustomID, picked)
	}
}

// newest finds the enabled control with this label or placeholder that is lowest in a seat's channel.
func newest(seat chat.Seat, name string) (practice.Message, practice.Component, error) {
	for _, message := range slices.Backward(seat.Member.Messages(seat.Channel)) {
		for _, c := range practice.Flatten(message.Components) {
			if !c.Disabled && (c.Label == name || c.Placeholder == name) {
				return message, c, nil
			}
		}
	}
	return practice.Message{}, practice.Component{}, refusal.New(refusal.NotFound, "demo.no_control", "Label", name)
}

// settle waits for the messages that the moves so far have queued.
func (d *Demo) settle(ctx context.Context, _ chat.Outcome) (*practice.Interaction, error) {
	return nil, d.muster.Settle(ctx)
}

// catchUp lets a minute pass, which is the longest that Muster gathers changes before it posts them.
func (d *Demo) catchUp(ctx context.Context, last chat.Outcome) (*practice.Interaction, error) {
	return d.skipBy(time.Minute)(ctx, last)
}

// skipBy lets time pass.
func (d *Demo) skipBy(length time.Duration) move {
	return func(ctx context.Context, _ chat.Outcome) (*practice.Interaction, error) {
		return nil, d.clock.SkipTo(ctx, d.clock.Now().Add(length))
	}
}

// skipTo lets time pass until a moment, unless it has already.
func (d *Demo) skipTo(moment time.Time) move {
	return func(ctx context.Context, _ chat.Outcome) (*practice.Interaction, error) {
		return nil, d.clock.SkipTo(ctx, moment)
	}
}

// awaitMessage lets time pass until Muster sends something to the seat's channel.
func (d *Demo) awaitMessage(ctx context.Context, last chat.Outcome) (*practice.Interaction, error) {
	return nil, d.clock.skipUntilSent(ctx, func(message practice.Message) bool { return message.ChannelID == last.Channel })
}

// dismissReplies clears the private replies from the seat's channel, so that a visitor does not find the set-up's.
func (d *Demo) dismissReplies(_ context.Context, last chat.Outcome) (*practice.Interaction, error) {
	for _, message := range last.Member.Messages(last.Channel) {
		if message.Ephemeral() {
			d.Discord.DeleteMessage(last.Channel, message.ID)
		}
	}
	return nil, nil
}
