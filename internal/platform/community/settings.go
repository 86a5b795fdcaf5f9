package community

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"muster/internal/platform/community/db"
	"muster/internal/platform/refusal"
)

// Configure is the action of changing a community's settings.
var Configure = Action{Name: "settings_change", Rank: R5}

// SetRankRoles says which roles give each of the ranks named, and leaves the other ranks alone.
// version is the [Community.Version] that the actor saw.
func (s *Service) SetRankRoles(ctx context.Context, actor Actor, version int64, roles map[Rank][]string) error {
	return s.configure(ctx, actor, version, func(a *Attempt, settings *Settings) error {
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
	return s.configure(ctx, actor, version, func(a *Attempt, settings *Settings) error {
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

func (s *Service) configure(ctx context.Context, actor Actor, version int64, change func(*Attempt, *Settings) error) error {
	return s.Do(ctx, actor, Configure, func(a *Attempt) error {
		if err := a.Authorize(Subject{ID: a.CommunityID}); err != nil {
			return err
		}
		queries := db.New(a)
		row, err := queries.GetCommunity(ctx, a.CommunityID)
		if err != nil {
			return err
		}
		if err := CheckVersion(version, row.Version); err != nil {
			return err
		}
		var settings Settings
		if err := json.Unmarshal([]byte(row.Settings), &settings); err != nil {
			return fmt.Errorf("read the settings: %w", err)
		}
		if err := change(a, &settings); err != nil {
			return err
		}
		encoded, err := json.Marshal(settings)
		if err != nil {
			return err
		}
		a.Publish(Topic(a.CommunityID))
		return queries.SaveSettings(ctx, a.CommunityID, string(encoded))
	})
}
