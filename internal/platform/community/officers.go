package community

import (
	"muster/internal/platform/directory"
	"muster/internal/platform/refusal"
)

// maxNamedRoles keeps a refusal short on a server with many roles.
const maxNamedRoles = 5

// OwesOfficers reports whether the actor could answer "Who are your officers?", and nobody has.
func (a Actor) OwesOfficers() bool {
	return !a.Community.Local() && len(a.Community.RankRoles[R4]) == 0 && a.May(Configure, Subject{})
}

// refuseRank names who can do the thing instead, and who can change that.
func (a Actor) refuseRank(needed Rank) error {
	var roles []string
	if !a.Community.Local() {
		for _, role := range a.Community.Server.RolesByRank() {
			holder := directory.Member{RoleIDs: []string{role.ID}}
			if !role.Managed && len(roles) < maxNamedRoles && a.Community.RankOf(holder) >= max(needed, R4) {
				roles = append(roles, role.Name)
			}
		}
	}
	if len(roles) == 0 {
		return refusal.New(refusal.Forbidden, "community.denied.rank", "Needed", needed.Name(), "Held", a.Rank.Name())
	}
	return refusal.New(refusal.Forbidden, "community.denied.rank_roles", "Needed", needed.Name(), "Held", a.Rank.Name(), "Roles", roles)
}
