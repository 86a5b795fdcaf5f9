package frontiers

import (
	"cmp"
	"slices"

	"github.com/disgoorg/disgo/discord"

	"muster/internal/platform/community"
	"muster/internal/platform/directory"
	"muster/internal/platform/refusal"
)

// Channels lists, by name, the channels in which the actor could hold a tournament.
func Channels(actor community.Actor) []directory.Channel {
	if actor.Community.Local() {
		return nil
	}
	var channels []directory.Channel
	for _, channel := range actor.Community.Server.Channels {
		if holdsThreads(channel) && actor.CanView(channel.ID) {
			channels = append(channels, channel)
		}
	}
	slices.SortFunc(channels, func(a, b directory.Channel) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), directory.CompareIDs(a.ID, b.ID))
	})
	return channels
}

// parentChannel returns the channel itself, or the one that a thread is in.
func parentChannel(c community.Community, channelID string) string {
	if c.Local() {
		return ""
	}
	return cmp.Or(c.Server.Channels[channelID].ThreadIn, channelID)
}

func holdsThreads(channel directory.Channel) bool {
	return channel.ID != "" && (channel.Type == discord.ChannelTypeGuildText || channel.Type == discord.ChannelTypeGuildNews)
}

// checkChannel refuses a channel in which the panels and their threads could not be posted.
func checkChannel(c community.Community, channelID string) error {
	if c.Local() {
		return nil
	}
	if !holdsThreads(c.Server.Channels[channelID]) {
		return refusal.New(refusal.Invalid, "frontiers.channel.unfit")
	}
	return c.CheckPosting(channelID, discord.PermissionCreatePublicThreads|discord.PermissionSendMessagesInThreads)
}
