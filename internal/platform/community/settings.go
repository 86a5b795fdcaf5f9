package community

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"muster/internal/platform/community/db"
	"muster/internal/platform/i18n"
	"muster/internal/platform/refusal"
)

// Configure is the action of changing a community's settings.
var Configure = Action{Name: "settings_change", Rank: R5}

// The values of [Settings.LastChanged].
const (
	ranksPart       = "ranks"
	gamesPart       = "games"
	maintenancePart = "maintenance"
)

// SetRankRoles says which roles give each of the ranks named, and leaves the other ranks alone.
// version is the [Community.Version] that the actor saw.
func (s *Service) SetRankRoles(ctx context.Context, actor Actor, version int64, roles map[Rank][]string) error {
	return s.configure(ctx, actor, Configure, func(a *Attempt, settings *Settings, latest Edit) error {
		if err := a.CheckEdit(version, latest); err != nil {
			return err
		}
		settings.LastChanged = ranksPart
		if settings.RankRoles == nil {
			settings.RankRoles = map[Rank][]string{}
		}
		for _, rank := range MappedRanks {
			roleIDs, named := roles[rank]
			if !named {
				continue
			}
			if err := actor.Community.checkRoles(roleIDs); err != nil {
				return err
			}
			settings.RankRoles[rank] = roleIDs
			a.Note("rank"+strconv.Itoa(int(rank)), strings.Join(roleIDs, " "))
		}
		return nil
	})
}

// SetGamesOff switches off the games named, and switches on the rest.
func (s *Service) SetGamesOff(ctx context.Context, actor Actor, version int64, gameIDs []string) error {
	return s.configure(ctx, actor, Configure, func(a *Attempt, settings *Settings, latest Edit) error {
		if err := a.CheckEdit(version, latest); err != nil {
			return err
		}
		settings.LastChanged = gamesPart
		settings.GamesOff = gameIDs
		a.Note("gamesOff", strings.Join(gameIDs, " "))
		return nil
	})
}

func (c Community) checkRoles(roleIDs []string) error {
	for _, id := range roleIDs {
		if id == c.ID {
			return refusal.New(refusal.Invalid, "community.settings.everyone")
		}
		if c.Local() || c.Server.Roles[id].ID == "" {
			return refusal.New(refusal.Invalid, "community.settings.unknown_role")
		}
	}
	return nil
}

func (s *Service) configure(ctx context.Context, actor Actor, action Action, change func(*Attempt, *Settings, Edit) error) error {
	return s.Do(ctx, actor, action, func(a *Attempt) error {
		if err := a.Authorize(Subject{ID: a.CommunityID}); err != nil {
			return err
		}
		queries := db.New(a)
		row, err := queries.GetCommunity(ctx, a.CommunityID)
		if err != nil {
			return err
		}
		settings, err := decodeSettings(row.Settings)
		if err != nil {
			return err
		}
		what := i18n.M("community.stale.settings." + cmp.Or(settings.LastChanged, "none"))
		if err := change(a, &settings, Edit{Version: row.Version, By: row.UpdatedBy, What: what}); err != nil {
			return err
		}
		encoded, err := json.Marshal(settings)
		if err != nil {
			return err
		}
		if err := queries.SaveSettings(ctx, a.CommunityID, string(encoded), actor.ID); err != nil {
			return err
		}
		return settingsChanged(ctx, a.Tx)
	})
}

func decodeSettings(encoded string) (settings Settings, err error) {
	if err := json.Unmarshal([]byte(encoded), &settings); err != nil {
		return Settings{}, fmt.Errorf("read the settings: %w", err)
	}
	return settings, nil
}
