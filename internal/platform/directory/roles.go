package directory

import (
	"context"
	"slices"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/disgo/rest"
	"github.com/disgoorg/omit"
	"github.com/disgoorg/snowflake/v2"

	"muster/internal/platform/discord/client"
)

// createTries is how often a role is asked for while the outcome stays unknown.
const createTries = 2

// EnsureRole returns the id of the role with this name, and creates it without permissions if there is none.
// It is safe to repeat: Discord takes no nonce for a role, so the roles are listed before each try.
func (d *Directory) EnsureRole(ctx context.Context, serverID, name string, colour int) (string, error) {
	id := client.ID(serverID)
	roleID, err, _ := d.creating.Do(serverID+" "+name, func() (any, error) {
		role, err := d.findOrCreateRole(ctx, id, name, colour)
		if err != nil {
			return "", err
		}
		d.edit(id, func(s *Server) { s.putRole(*role) })
		return role.ID.String(), nil
	})
	created, _ := roleID.(string)
	return created, err
}

func (d *Directory) findOrCreateRole(ctx context.Context, serverID snowflake.ID, name string, colour int) (*discord.Role, error) {
	var unknown error
	for try := 0; ; try++ {
		roles, err := d.discord.GetRoles(serverID, rest.WithCtx(ctx))
		if err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(roles, func(role discord.Role) bool { return role.Name == name }); i >= 0 {
			return &roles[i], nil
		}
		if try == createTries {
			return nil, unknown
		}
		role, err := d.discord.CreateRole(serverID, discord.RoleCreate{
			Name: name, Colors: discord.RoleColors{PrimaryColor: colour}, Permissions: new(discord.PermissionsNone),
		}, rest.WithCtx(ctx))
		if _, refused := client.Refused(err); err == nil || refused {
			return role, err
		}
		unknown = err
	}
}

// EditRole gives a role a name and a colour, on Discord and here. It is safe to repeat.
func (d *Directory) EditRole(ctx context.Context, serverID, roleID, name string, colour int) error {
	role, err := d.discord.UpdateRole(client.ID(serverID), client.ID(roleID), discord.RoleUpdate{
		Name: &name, Colors: omit.New(&discord.RoleColors{PrimaryColor: colour}),
	}, rest.WithCtx(ctx))
	if err != nil {
		return err
	}
	d.edit(client.ID(serverID), func(s *Server) { s.putRole(*role) })
	return nil
}
