package directory_test

import (
	"testing"

	"github.com/disgoorg/disgo/discord"

	"muster/internal/platform/directory"
)

func TestWhoSeesAChannel(t *testing.T) {
	t.Parallel()
	const view = discord.PermissionViewChannel
	server := &directory.Server{
		ID: "1", OwnerID: "owner",
		Roles: map[string]directory.Role{
			"1":     {Permissions: view},
			"admin": {Permissions: discord.PermissionAdministrator},
			"mod":   {Permissions: discord.PermissionManageThreads},
		},
		Channels: map[string]directory.Channel{
			"open": {},
			"plans": {Overwrites: []directory.Overwrite{
				{ID: "banned", Deny: view}, {ID: "guest", Allow: view}, {ID: "ally", Allow: view}, {ID: "muted", Deny: view}, {ID: "1", Deny: view},
			}},
			"thread": {ThreadIn: "plans", Type: discord.ChannelTypeGuildPublicThread},
			"secret": {ThreadIn: "open", Type: discord.ChannelTypeGuildPrivateThread},
		},
	}
	for _, test := range []struct {
		user, channel string
		roles         []string
		want          bool
	}{
		{"anyone", "open", nil, true},
		{"anyone", "plans", nil, false},
		{"anyone", "deleted", nil, false},
		{"anyone", "plans", []string{"ally"}, true},
		{"anyone", "plans", []string{"muted", "ally"}, true}, // among roles, allowing wins
		{"banned", "plans", []string{"ally"}, false},
		{"guest", "plans", []string{"muted"}, true},
		{"banned", "plans", []string{"admin"}, true},
		{"owner", "plans", nil, true},
		{"anyone", "thread", nil, false},
		{"anyone", "thread", []string{"ally"}, true},
		{"anyone", "secret", nil, false},
		{"anyone", "secret", []string{"mod"}, true},
	} {
		if got := server.CanView(directory.Member{ID: test.user, RoleIDs: test.roles}, test.channel); got != test.want {
			t.Errorf("%s with %v sees %s: %v", test.user, test.roles, test.channel, got)
		}
	}
}

func TestTheOlderOfTwoLevelRolesIsHigher(t *testing.T) {
	t.Parallel()
	older, newer := directory.Role{ID: "99", Position: 3}, directory.Role{ID: "100", Position: 3}
	server := &directory.Server{Roles: map[string]directory.Role{older.ID: older, newer.ID: newer}}
	holder := func(role directory.Role) directory.Member { return directory.Member{RoleIDs: []string{role.ID}} }
	if !server.Above(holder(older), newer) || server.Above(holder(newer), older) || server.Above(holder(older), older) {
		t.Error("roles at one position are in the wrong order")
	}
}
