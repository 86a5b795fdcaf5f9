package castlist

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/disgoorg/disgo/discord"

	"muster/internal/platform/community"
	"muster/internal/platform/directory"
	"muster/internal/platform/discord/ui"
	"muster/internal/platform/jobs"
	"muster/internal/platform/outbox"
	"muster/internal/platform/refusal"
)

var postCastlist = community.Action{Game: ID, Name: "castlist_post", Hosts: true}

// posting is a castlist on its way to a channel. It is written as the host who asked for it sees it.
type posting struct {
	CastlistID, HostID string
}

var postings = outbox.Kind[posting]{Name: "castlist.list", Lane: jobs.Personal}

// PostChannels lists, by name, the text channels in which both the actor and Muster can post.
func PostChannels(actor community.Actor) []directory.Channel {
	server := actor.Community.Server
	var channels []directory.Channel
	for id, channel := range server.Channels {
		if channel.Text() && server.MissingToPost(id, 0) == 0 && server.PermissionsIn(actor.Member, id).Has(discord.PermissionSendMessages) {
			channels = append(channels, channel)
		}
	}
	slices.SortFunc(channels, func(a, b directory.Channel) int { return strings.Compare(a.Name+" "+a.ID, b.Name+" "+b.ID) })
	return channels
}

// PostCastlist has Muster post a castlist in one of the [PostChannels], as /castlist would there.
func (s *Service) PostCastlist(ctx context.Context, actor community.Actor, id, channelID string) error {
	return s.changeCastlist(ctx, actor, postCastlist, id, func(a *community.Attempt, _ stored) error {
		if err := actor.Community.CheckPublishing(); err != nil {
			return err
		}
		if !slices.ContainsFunc(PostChannels(actor), func(c directory.Channel) bool { return c.ID == channelID }) {
			return refusal.New(refusal.Invalid, "castlist.list.post.channel")
		}
		a.Note("channelId", channelID)
		return postings.Send(ctx, a.Tx, outbox.ToChannel(channelID), posting{CastlistID: id, HostID: actor.ID})
	})
}

// Postings returns the message of [Service.PostCastlist], which write puts into words.
func (s *Service) Postings(write func(p ui.Printer, list Castlist) ui.Message) outbox.Handler {
	return postings.Handler(func(ctx context.Context, draft outbox.Draft[posting]) (ui.Message, error) {
		var list Castlist
		host, err := s.guard.Actor(ctx, draft.CommunityID, draft.Args.HostID)
		if err == nil {
			list, err = s.Show(ctx, host, draft.Args.CastlistID)
		}
		if _, refused := errors.AsType[*refusal.Error](err); refused {
			return ui.Message{}, outbox.ErrSkip
		}
		return write(draft.P, list), err
	}, nil)
}
