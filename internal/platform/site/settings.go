package site

import (
	"context"
	"slices"

	"muster/internal/platform/community"
	"muster/internal/platform/directory"
)

// rankQuestion asks which roles give a rank.
type rankQuestion struct {
	rank                  community.Rank
	field, question, hint string
}

// rankQuestions begins with the only one that most communities need to answer.
var rankQuestions = []rankQuestion{
	{community.R4, "r4", "site.ranks.r4", "site.ranks.r4_hint"},
	{community.R5, "r5", "site.ranks.r5", "site.ranks.r5_hint"},
	{community.R3, "r3", "site.ranks.r3", "site.ranks.r3_hint"},
	{community.Elite, "elite", "site.ranks.elite", "site.ranks.elite_hint"},
	{community.Member, "member", "site.ranks.member", "site.ranks.member_hint"},
}

// rankableRoles leaves out Muster's own role, which nobody else can hold.
func rankableRoles(c community.Community) []directory.Role {
	return slices.DeleteFunc(c.Server.RolesByRank(), func(role directory.Role) bool { return role.Managed && c.Server.Bot.Has(role.ID) })
}

func (s *Site) settings(ctx context.Context, r *Request) (Response, error) {
	here := r.Actor.Community
	err := s.config.Communities.Allow(ctx, r.Actor, community.Configure, community.Subject{ID: here.ID})
	return Page{
		Title:   r.Printer.T("site.settings.title"),
		Actions: auditLink(),
		Body:    settingsBody(here, s.sections),
		Topics:  []string{community.Topic(here.ID)},
	}, err
}

func (s *Site) saveRanks(ctx context.Context, r *Request) (Response, error) {
	roles := map[community.Rank][]string{}
	for _, q := range rankQuestions {
		roles[q.rank] = r.Values(q.field)
	}
	return Done("site.ranks.saved"), s.config.Communities.SetRankRoles(ctx, r.Actor, r.Version(), roles)
}

func (s *Site) saveGames(ctx context.Context, r *Request) (Response, error) {
	var off []string
	for _, game := range s.sections {
		if !slices.Contains(r.Values("game"), game.ID) {
			off = append(off, game.ID)
		}
	}
	return Done("site.games.saved"), s.config.Communities.SetGamesOff(ctx, r.Actor, r.Version(), off)
}

func (s *Site) saveMaintenance(ctx context.Context, r *Request) (Response, error) {
	on, done := r.Value("maintenance") == "on", Done("site.maintenance.ended")
	if on {
		done = Done("site.maintenance.started")
	}
	return done, s.config.Communities.SetMaintenance(ctx, r.Actor, on)
}
