package frontiers

import (
	"slices"

	"github.com/disgoorg/disgo/discord"

	"muster/internal/platform/community"
	"muster/internal/platform/directory"
	"muster/internal/platform/i18n"
)

// Access compares who can see a tournament's channel with who should.
type Access struct {
	// LetIn holds the Visitors who can see it, and KeptOut the Members who cannot.
	LetIn, KeptOut []directory.Member
	// Mends lists the changes that would put that right, in a safe order. It is empty where Muster has none to offer.
	Mends []Mend

	community community.Community
	channel   directory.Channel
}

// Mend allows or denies View Channel to one role or member, and leaves their other permissions alone.
type Mend struct {
	ID     string `json:"id"`
	Member bool   `json:"member,omitempty"`
	Allow  bool   `json:"allow,omitempty"`

	name string
}

// access reports on a tournament's channel. Until a role gives Member nothing says who is in the
// alliance, so a private channel is reported but never opened.
func (a audience) access(t Tournament) Access {
	if a.community.Local() {
		return Access{}
	}
	access := Access{community: a.community, channel: a.community.Server.Channels[t.ChannelID]}
	if access.channel.ID == "" {
		return access
	}
	access.LetIn, access.KeptOut = a.misplaced(a.community.Server, t.ChannelID)
	if !access.Sound() && len(a.community.RankRoles[community.Member]) > 0 {
		access.Mends = a.mends(access)
	}
	return access
}

func (a audience) misplaced(server *directory.Server, channelID string) (letIn, keptOut []directory.Member) {
	for _, member := range a.members {
		belongs, sees := a.community.RankOf(member) >= View.Rank, server.CanView(member, channelID)
		switch {
		case member.Bot:
		case sees && !belongs:
			letIn = append(letIn, member)
		case belongs && !sees:
			keptOut = append(keptOut, member)
		}
	}
	return letIn, keptOut
}

// mends opens the channel to Muster and the ranked roles before it closes it to anyone, so that a
// failure half way locks out nobody who belongs. Whoever the roles cannot place is placed by name.
func (a audience) mends(access Access) []Mend {
	server := a.community.Server
	mends := []Mend{{ID: server.Bot.ID, Member: true, Allow: true, name: server.Bot.Name}}
	var closing []Mend
	for _, role := range server.RolesByRank() {
		holder := directory.Member{RoleIDs: []string{role.ID}}
		switch {
		case role.Permissions.Has(discord.PermissionAdministrator):
		case a.community.RankOf(holder) >= View.Rank:
			mends = append(mends, Mend{ID: role.ID, Allow: true, name: role.Name})
		case (Mend{ID: role.ID, Allow: true}).holdsIn(access.channel) &&
			slices.ContainsFunc(access.LetIn, func(m directory.Member) bool { return m.Has(role.ID) }):
			closing = append(closing, Mend{ID: role.ID, name: role.Name})
		}
	}
	if len(access.LetIn) > 0 {
		mends = append(append(mends, closing...), Mend{ID: server.ID, name: "@everyone"})
	}

	mended, channel := *server, access.channel
	for _, mend := range mends {
		others := slices.DeleteFunc(slices.Clone(channel.Overwrites), func(o directory.Overwrite) bool { return o.ID == mend.ID })
		others = append(others, mend.applyTo(channel))
		channel.Overwrites = others
	}
	mended.Channels = map[string]directory.Channel{channel.ID: channel}
	letIn, keptOut := a.misplaced(&mended, channel.ID)
	for i, member := range slices.Concat(keptOut, letIn) {
		mends = append(mends, Mend{ID: member.ID, Member: true, Allow: i < len(keptOut), name: member.Name})
	}
	return slices.DeleteFunc(mends, func(m Mend) bool { return m.holdsIn(access.channel) })
}

// applyTo returns the channel's overwrite for the role or member, mended.
func (m Mend) applyTo(channel directory.Channel) directory.Overwrite {
	overwrite := directory.Overwrite{ID: m.ID}
	if i := slices.IndexFunc(channel.Overwrites, func(o directory.Overwrite) bool { return o.ID == m.ID }); i >= 0 {
		overwrite = channel.Overwrites[i]
	}
	const view = discord.PermissionViewChannel
	if m.Allow {
		overwrite.Allow, overwrite.Deny = overwrite.Allow|view, overwrite.Deny&^view
	} else {
		overwrite.Allow, overwrite.Deny = overwrite.Allow&^view, overwrite.Deny|view
	}
	return overwrite
}

func (m Mend) holdsIn(channel directory.Channel) bool {
	return slices.Contains(channel.Overwrites, m.applyTo(channel))
}

// Sound reports whether exactly the right people can see the channel.
func (a Access) Sound() bool { return len(a.LetIn)+len(a.KeptOut) == 0 }

// Problems says who is on the wrong side of the channel's door, if anyone.
func (a Access) Problems() []i18n.Text {
	var problems []i18n.Text
	if count := len(a.LetIn); count > 0 {
		problems = append(problems, i18n.M("frontiers.access.let_in", "Count", count, "Channel", a.channel.Name, "Names", someNames(memberNames(a.LetIn))))
	}
	if count := len(a.KeptOut); count > 0 {
		problems = append(problems, i18n.M("frontiers.access.kept_out", "Count", count, "Channel", a.channel.Name, "Names", someNames(memberNames(a.KeptOut))))
	}
	return problems
}

// Report is the problems with what mending would change, or else that there are none.
func (a Access) Report() []i18n.Text {
	switch {
	case a.channel.ID == "":
		return []i18n.Text{i18n.M("frontiers.access.no_channel")}
	case len(a.community.RankRoles[community.Member]) == 0:
		return append(a.Problems(), i18n.M("frontiers.access.no_member_role"))
	case a.Sound():
		return []i18n.Text{i18n.M("frontiers.access.sound", "Channel", a.channel.Name)}
	}
	report, names := a.Problems(), map[bool][]string{}
	for _, mend := range a.Mends {
		names[mend.Allow] = append(names[mend.Allow], mend.name)
	}
	if allowed := names[true]; len(allowed) > 0 {
		report = append(report, i18n.M("frontiers.access.would_allow", "Names", someNames(allowed)))
	}
	if denied := names[false]; len(denied) > 0 {
		report = append(report, i18n.M("frontiers.access.would_deny", "Names", someNames(denied)))
	}
	return report
}
