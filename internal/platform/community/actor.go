package community

import (
	"cmp"
	"context"
	"slices"

	"github.com/disgoorg/disgo/discord"

	"muster/internal/platform/community/db"
	"muster/internal/platform/directory"
	"muster/internal/platform/refusal"
	"muster/internal/platform/store"
)

// Actor is one person in one community, as they stand right now. Make a new one for each click.
type Actor struct {
	// Member has the account's ID, display Name and roles. The local owner has no name.
	directory.Member

	Community Community
	Rank      Rank
	// Host is true for whoever has Manage Roles.
	Host bool
	// Language is their own choice, else their Discord locale. It may be empty.
	Language string
	// Here is the channel in which Discord saw them act, which they can therefore see. It is empty on the web.
	Here string
	// Receipts stands for the edits of others on top of which they chose to reapply their own. See [Attempt.CheckEdit].
	Receipts []string

	// sees takes the place of roles in deciding which channels a guest can see.
	sees func(channelID string) bool
}

// CanView reports whether the actor can see a channel. An empty id stands for no channel in particular.
// What was in a channel that is gone stays open to R5.
func (a Actor) CanView(channelID string) bool {
	if channelID == "" || channelID == a.Here || a.Community.Local() {
		return true
	}
	if a.sees != nil {
		return a.sees(channelID)
	}
	if _, exists := a.Community.Server.Channels[channelID]; !exists {
		return a.Rank == R5
	}
	return a.Community.Server.CanView(a.Member, channelID)
}

// TextChannels lists, by name, the text channels that the actor can see.
func (a Actor) TextChannels() []directory.Channel {
	if a.Community.Local() {
		return nil
	}
	var channels []directory.Channel
	for _, channel := range a.Community.Server.Channels {
		if channel.Text() && a.CanView(channel.ID) {
			channels = append(channels, channel)
		}
	}
	slices.SortFunc(channels, func(a, b directory.Channel) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), directory.CompareIDs(a.ID, b.ID))
	})
	return channels
}

// Actor looks someone up in a community. It refuses anyone who is not a member.
func (s *Service) Actor(ctx context.Context, communityID, userID string) (Actor, error) {
	account, err := s.account(ctx, communityID, userID)
	if err != nil {
		return Actor{}, err
	}
	community, err := s.assemble(ctx, communityID, account)
	if err != nil {
		return Actor{}, err
	}
	member, present := directory.Member{ID: userID}, userID == LocalOwner
	if !community.Local() {
		if userID == LocalOwner {
			return Actor{}, errUnknown
		}
		if member, present, err = s.directory.Member(ctx, communityID, userID); err != nil {
			return Actor{}, err
		}
	}
	if !present {
		return Actor{}, errUnknown
	}
	return newActor(community, member, account), nil
}

// Meet is [Service.Actor] for a member whom Discord has just vouched for. It creates the community
// on first use, and remembers the member's locale for the messages that Muster sends them later.
func (s *Service) Meet(ctx context.Context, communityID string, member directory.Member, locale string) (Actor, error) {
	account, err := s.account(ctx, communityID, member.ID)
	if err != nil && !refusal.Is(err, refusal.NotFound) {
		return Actor{}, err
	}
	if !account.DiscordLocale.Valid || account.DiscordLocale.String != locale {
		err = s.store.Write(ctx, communityID, func(tx *store.Tx) (err error) {
			queries := db.New(tx)
			if err := queries.AddCommunity(ctx, communityID, tx.Now.UnixMilli()); err != nil {
				return err
			}
			if err := queries.SaveDiscordLocale(ctx, communityID, member.ID, locale); err != nil {
				return err
			}
			account, err = queries.GetAccount(ctx, communityID, member.ID)
			return err
		})
		if err != nil {
			return Actor{}, err
		}
	}
	community, err := s.assemble(ctx, communityID, account)
	if err != nil {
		return Actor{}, err
	}
	return newActor(community, member, account), nil
}

// LanguageOf returns the language in which to write to an account. It may be empty.
func LanguageOf(ctx context.Context, tx *store.Tx, communityID, userID string) (string, error) {
	account, err := db.New(tx).GetAccount(ctx, communityID, userID)
	return languageOf(account), err
}

func languageOf(account db.GetAccountRow) string {
	return cmp.Or(account.Language, account.DiscordLocale.String)
}

func newActor(community Community, member directory.Member, account db.GetAccountRow) Actor {
	return Actor{
		Member:    member,
		Community: community,
		Rank:      community.RankOf(member),
		Host:      community.Local() || community.Server.Permissions(member).Has(discord.PermissionManageRoles),
		Language:  languageOf(account),
	}
}
