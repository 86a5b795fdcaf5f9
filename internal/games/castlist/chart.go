package castlist

import (
	"context"
	"maps"
	"slices"

	"muster/internal/games/castlist/db"
	"muster/internal/games/castlist/rules"
	"muster/internal/platform/community"
	"muster/internal/platform/directory"
	"muster/internal/platform/i18n"
	"muster/internal/platform/refusal"
	"muster/internal/platform/store"
)

// SeasonChart is one season's chart, with the seasons that the reader could choose instead.
type SeasonChart struct {
	rules.Chart

	// Server is the name of the Discord server.
	Server string
	Season ChartSeason
	// Seasons goes from new to old.
	Seasons []ChartSeason
}

// ChartSeason names a season that has a chart.
type ChartSeason struct {
	Number int64
	Name   string
}

// Title is what the season is called.
func (s ChartSeason) Title() i18n.Text {
	if s.Name == "" {
		return i18n.M("castlist.chart.season", "Number", s.Number)
	}
	return i18n.M("castlist.title.named", "Name", s.Name)
}

// Chart returns every player's path through a season; 0 stands for the current one. A swap is on it only once
// it is complete, so a chart gives away nothing of a ceremony.
func (s *Service) Chart(ctx context.Context, actor community.Actor, season int64) (chart SeasonChart, err error) {
	members, err := s.members(ctx, actor, Read)
	if err != nil {
		return SeasonChart{}, err
	}
	err = s.read(ctx, actor, func(a *community.Attempt) (err error) {
		if chart.Seasons, err = chartSeasons(ctx, a.Tx); err != nil {
			return err
		}
		i := slices.IndexFunc(chart.Seasons, func(s ChartSeason) bool { return season == 0 || s.Number == season })
		if i < 0 {
			return refusal.New(refusal.NotFound, "castlist.chart.no_season")
		}
		chart.Server, chart.Season = actor.Community.Server.Name, chart.Seasons[i]
		history := history{season: chart.Season.Number, players: map[string]rules.Card{}}
		if err := history.addArchives(ctx, a, members); err != nil {
			return err
		}
		if i == 0 {
			if err := history.addPresent(ctx, a, members); err != nil {
				return err
			}
		}
		if err := history.addPlacements(ctx, a.Tx); err != nil {
			return err
		}
		chart.Chart = rules.NewChart(history.eras, slices.Collect(maps.Values(history.players)))
		return nil
	})
	return chart, err
}

// chartSeasons includes the first season, which exists even before its row does.
func chartSeasons(ctx context.Context, tx *store.Tx) ([]ChartSeason, error) {
	rows, err := db.New(tx).ChartSeasons(ctx, tx.CommunityID)
	if len(rows) == 0 {
		return []ChartSeason{{Number: 1}}, err
	}
	seasons := make([]ChartSeason, len(rows))
	for i, row := range rows {
		seasons[i] = ChartSeason{Number: row.Season, Name: row.Name}
	}
	return seasons, err
}

// history gathers a season's record, from old to new. A player goes by the last name that it finds for them.
type history struct {
	season   int64
	archives []string
	eras     []rules.Era
	players  map[string]rules.Card
	// drawn is the result of the swap that ended the last era so far.
	drawn map[string]string
}

func (h *history) addArchives(ctx context.Context, a *community.Attempt, members []directory.Member) (err error) {
	if h.archives, err = db.New(a).ChartArchives(ctx, a.CommunityID, h.season); err != nil {
		return err
	}
	for _, id := range h.archives {
		list, err := loadCastlist(ctx, a.Tx, a.CommunityID, id)
		if err != nil {
			return err
		}
		archive, err := list.fill(ctx, a, members)
		if err != nil {
			return err
		}
		h.addEra(archive.Name, archive.Groups)
		roster, err := db.New(a).CeremonyPlayers(ctx, a.CommunityID, id)
		if err != nil {
			return err
		}
		h.drawn = map[string]string{}
		for _, row := range roster {
			if row.Revealed || !row.HasLeft {
				h.drawn[row.UserID] = row.NewRoleID
				h.players[row.UserID] = rules.Card{Person: rules.Person{UserID: row.UserID, Name: row.Name, Avatar: row.Avatar}}
			}
		}
	}
	return nil
}

// addPresent adds the default castlist. While a ceremony is changing roles, its snapshot stands in, unless
// that is already an archive because the ceremony is being undone.
func (h *history) addPresent(ctx context.Context, a *community.Attempt, members []directory.Member) error {
	latest, err := latestCeremony(ctx, a.Tx)
	if err != nil {
		return err
	}
	if latest.ID == "" || !rules.State(latest.State).Running() || slices.Contains(h.archives, latest.ID) {
		live, err := show(ctx, a, DefaultID, members)
		h.addEra("", live.Groups)
		return err
	}
	snapshot, err := loadCastlist(ctx, a.Tx, a.CommunityID, latest.ID)
	if err != nil {
		return err
	}
	groups, err := cast{}.archivedGroups(ctx, a.Tx, snapshot)
	h.addEra("", groups)
	return err
}

// addEra puts whoever holds several of the tribes' roles in the one that they were drawn into, or else the first.
func (h *history) addEra(name string, groups []rules.Group) {
	era := rules.Era{Name: name, Drawn: h.drawn, Held: map[string]string{}}
	for _, group := range groups {
		if !group.Awaiting() {
			era.Tribes = append(era.Tribes, group.Tribe)
		}
		for _, card := range group.Cards {
			if _, twice := era.Held[card.UserID]; !twice || h.drawn[card.UserID] == group.Tribe.RoleID {
				era.Held[card.UserID] = group.Tribe.RoleID
			}
			h.players[card.UserID] = rules.Card{Person: card.Person}
		}
	}
	h.eras = append(h.eras, era)
}

// addPlacements also finds those who went out and lost their role before any swap recorded them.
func (h *history) addPlacements(ctx context.Context, tx *store.Tx) error {
	rows, err := db.New(tx).Standings(ctx, tx.CommunityID, h.season)
	for _, row := range rows {
		player, known := h.players[row.UserID]
		if !known && row.Placement > 0 && len(h.eras) > 0 {
			player.Person = rules.Person{UserID: row.UserID, Name: row.Name}
			h.eras[0].Held[row.UserID] = ""
			if slices.Contains(rules.RoleIDs(h.eras[0].Tribes), row.LastRoleID) {
				h.eras[0].Held[row.UserID] = row.LastRoleID
			}
		}
		player.Placement = int(row.Placement)
		h.players[row.UserID] = player
	}
	return err
}
