package knight

import (
	"github.com/disgoorg/disgo/discord"

	"muster/internal/platform/community"
)

// home is where on Discord a table lives. Discord does not list archived threads, so the table
// remembers the channel that its thread is in.
type home struct {
	channelID, threadIn string
	private             bool
}

func homeOf(c community.Community, channelID string) home {
	if c.Local() {
		return home{channelID: channelID}
	}
	channel := c.Server.Channels[channelID]
	return home{channelID, channel.ThreadIn, channel.Type == discord.ChannelTypeGuildPrivateThread}
}

// gate returns the channel that somebody must see in order to see the table.
// Muster does not know who is in a private thread, but the table's players were.
func (h home) gate(actor community.Actor, plays bool) string {
	if h.threadIn == "" || actor.CanView(h.channelID) || h.private && !plays {
		return h.channelID
	}
	return h.threadIn
}
