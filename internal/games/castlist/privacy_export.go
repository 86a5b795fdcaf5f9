package castlist

import (
	"context"
	"time"

	"muster/internal/games/castlist/db"
	"muster/internal/platform/clock"
	"muster/internal/platform/store"
)

type dossier struct {
	Pronouns   string           `json:"pronouns"`
	Age        string           `json:"age"`
	Zone       string           `json:"zone"`
	Seasons    []seasonRecord   `json:"seasons"`
	Archives   []archiveRecord  `json:"archives"`
	Ceremonies []ceremonyRecord `json:"ceremonies"`
}

type seasonRecord struct {
	Season    int64    `json:"season"`
	Name      string   `json:"name"`
	Placement int64    `json:"placement,omitempty"`
	Badges    []string `json:"badges,omitempty"`
}

type archiveRecord struct {
	Castlist string `json:"castlist"`
	Tribe    string `json:"tribe"`
	Name     string `json:"name"`
	Avatar   string `json:"avatar"`
}

type ceremonyRecord struct {
	StartedAt time.Time `json:"startedAt"`
	State     string    `json:"state"`
	Hosted    bool      `json:"hosted"`
	From      string    `json:"from,omitempty"`
	To        string    `json:"to,omitempty"`
}

// Export returns somebody's card and history. It has no pick that is still to be revealed.
func (Privacy) Export(ctx context.Context, tx *store.Tx, userID string) (any, error) {
	details, _, err := loadDetails(ctx, tx, userID)
	if err != nil {
		return nil, err
	}
	d := dossier{Pronouns: details.Pronouns, Age: details.Age, Zone: details.Zone}
	for _, add := range []func(context.Context, *store.Tx, string) error{d.addSeasons, d.addArchives, d.addCeremonies} {
		if err := add(ctx, tx, userID); err != nil {
			return nil, err
		}
	}
	return d, nil
}

func (d *dossier) addSeasons(ctx context.Context, tx *store.Tx, userID string) error {
	queries := db.New(tx)
	badges, err := queries.ExportBadges(ctx, tx.CommunityID, userID)
	if err != nil {
		return err
	}
	rows, err := queries.ExportStandings(ctx, tx.CommunityID, userID)
	for _, row := range rows {
		record := seasonRecord{Season: row.Season, Name: row.Name, Placement: row.Placement}
		for _, badge := range badges {
			if badge.Season == row.Season {
				record.Badges = append(record.Badges, badge.Name)
			}
		}
		d.Seasons = append(d.Seasons, record)
	}
	return err
}

func (d *dossier) addArchives(ctx context.Context, tx *store.Tx, userID string) error {
	rows, err := db.New(tx).ExportArchives(ctx, tx.CommunityID, userID)
	for _, row := range rows {
		d.Archives = append(d.Archives, archiveRecord{Castlist: row.Castlist, Tribe: row.Tribe.String, Name: row.Name, Avatar: row.Avatar})
	}
	return err
}

func (d *dossier) addCeremonies(ctx context.Context, tx *store.Tx, userID string) error {
	rows, err := db.New(tx).CeremoniesOf(ctx, tx.CommunityID, userID)
	if err != nil {
		return err
	}
	for _, row := range rows {
		status, err := loadStatus(ctx, tx, row.ID)
		if err != nil {
			return err
		}
		record := ceremonyRecord{StartedAt: clock.FromMillis(row.StartedAt), State: row.State, Hosted: status.HostID == userID}
		if player := status.Player(userID); player != nil {
			record.From, record.To = status.Tribe(player.OldTribe).Name, status.Tribe(player.NewTribe).Name
		}
		d.Ceremonies = append(d.Ceremonies, record)
	}
	return nil
}
