package scenario

import (
	"slices"
	"strings"
	"time"

	"muster/internal/practice"
)

// Sent is messages that Muster sent on its own initiative, in order and as first sent.
// Each says where it went, when by the scenario's clock, and whom it pinged.
type Sent []practice.Message

// Sent returns all that Muster has sent so far, apart from replies to interactions.
func (w *World) Sent() Sent { return w.Discord.Sent() }

// Messages makes the list a [Screen].
func (s Sent) Messages() []practice.Message { return s }

// String shows the messages in a failure.
func (s Sent) String() string { return describe(s) }

// In keeps the messages of one channel, thread or DM.
func (s Sent) In(channel practice.ID) Sent {
	return s.where(func(m practice.Message) bool { return m.ChannelID == channel })
}

// To keeps the messages that reached a person: by DM, or with a ping.
func (s Sent) To(person *Person) Sent {
	dm := person.DM()
	return s.where(func(m practice.Message) bool { return m.ChannelID == dm || slices.Contains(m.Pings.Users, person.ID) })
}

// Saying keeps the messages whose text contains this.
func (s Sent) Saying(text string) Sent {
	return s.where(func(m practice.Message) bool { return strings.Contains(m.Text, text) })
}

// Times returns when each message was sent.
func (s Sent) Times() []time.Time {
	times := make([]time.Time, len(s))
	for i, message := range s {
		times[i] = message.At
	}
	return times
}

func (s Sent) where(keep func(practice.Message) bool) Sent {
	return slices.DeleteFunc(slices.Clone(s), func(m practice.Message) bool { return !keep(m) })
}
