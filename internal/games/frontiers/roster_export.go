package frontiers

import (
	"context"

	"muster/internal/games/frontiers/roster"
	"muster/internal/platform/community"
)

// RosterFileName is what an exported roster is saved as.
const RosterFileName = "roster.csv"

// ExportRoster is taking the whole roster away as a file.
var ExportRoster = action("roster_export", community.R4)

// ExportRoster returns the current players as a CSV file, which can be edited and imported again.
func (s *Service) ExportRoster(ctx context.Context, actor community.Actor) (file []byte, err error) {
	members, err := s.players.Members(ctx, actor.Community)
	if err != nil {
		return nil, err
	}
	err = s.communities.View(ctx, actor, ExportRoster, func(a *community.Attempt) error {
		if err := a.Authorize(community.Subject{}); err != nil {
			return err
		}
		alliance, err := loadAlliance(ctx, a.Tx, members)
		file = roster.Export(alliance)
		return err
	})
	return file, err
}
