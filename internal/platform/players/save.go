package players

import (
	"cmp"
	"context"
	"database/sql"

	"muster/internal/platform/clock"
	"muster/internal/platform/ids"
	"muster/internal/platform/players/db"
	"muster/internal/platform/store"
)

// maxFormerNames is how many a player keeps. The one just given up is always among them.
const maxFormerNames = 50

// Save writes the whole of a player that was loaded in this transaction, or adds one that has no id,
// and returns them as saved. by is the account that made the change, or empty for Muster itself.
// It refuses a name that is blank or too long. Whether the name is free is for the caller to check.
func Save(ctx context.Context, tx *store.Tx, player Player, by string) (Player, error) {
	if err := CheckName(player.Name); err != nil {
		return Player{}, err
	}
	player.ID = cmp.Or(player.ID, ids.New())
	player.Version, player.UpdatedAt, player.UpdatedBy = player.Version+1, tx.Now, by
	queries := db.New(tx)
	if err := queries.SavePlayer(ctx, toRow(tx.CommunityID, player)); err != nil {
		return Player{}, err
	}
	if err := queries.DeleteFormerNames(ctx, tx.CommunityID, player.ID); err != nil {
		return Player{}, err
	}
	player.FormerNames = player.FormerNames[max(0, len(player.FormerNames)-maxFormerNames):]
	for _, name := range player.FormerNames {
		if err := queries.AddFormerName(ctx, tx.CommunityID, player.ID, name); err != nil {
			return Player{}, err
		}
	}
	tx.Publish(Topic(tx.CommunityID))
	return player, nil
}

func toRow(communityID string, p Player) db.SavePlayerParams {
	row := db.SavePlayerParams{
		ID: p.ID, CommunityID: communityID, Name: p.Name, UserID: p.UserID, ClaimedAt: clock.Millis(p.ClaimedAt),
		GameID: p.GameID, RankLabel: p.RankLabel, Language: p.Language, Zone: p.ZoneName(),
		QuietFrom: int64(p.QuietFrom), QuietUntil: int64(p.QuietUntil),
		LeftAt: clock.Millis(p.LeftAt), ErasedAt: clock.Millis(p.ErasedAt),
		Version: p.Version, Now: p.UpdatedAt.UnixMilli(), UpdatedBy: p.UpdatedBy,
	}
	if p.Power != nil {
		row.Power = sql.NullInt64{Int64: *p.Power, Valid: true}
	}
	return row
}
