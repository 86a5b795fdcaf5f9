// Package players keeps a community's roster. A player is one castle, with Muster's own id:
// a Discord account may own several, and a player may have no account at all.
package players

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"slices"
	"time"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"muster/internal/platform/clock"
	"muster/internal/platform/players/db"
	"muster/internal/platform/refusal"
	"muster/internal/platform/store"
)

// Locales holds this package's messages.
//
//go:embed locales
var Locales embed.FS

// ErrUnknown refuses an id that is not on the roster.
var ErrUnknown = refusal.New(refusal.NotFound, "players.unknown")

// Player is one castle.
type Player struct {
	ID   string
	Name string
	// UserID is the Discord account that owns the castle. It is empty while the player is unlinked.
	UserID string
	// Zone is nil until the player has named one.
	Zone *time.Location
	// QuietFrom and QuietUntil are minutes after midnight in Zone. They are equal when there are no quiet hours.
	QuietFrom, QuietUntil int
	// LeftAt is when the account left the server.
	LeftAt  time.Time
	Version int64
}

// Linked reports whether a Discord account owns the player.
func (p Player) Linked() bool { return p.UserID != "" }

// OwnedBy reports whether the castle is this account's.
func (p Player) OwnedBy(userID string) bool { return p.Linked() && p.UserID == userID }

// Topic is published when a community's roster changes.
func Topic(communityID string) string { return "players/" + communityID }

// Roster is a community's players, in alphabetical order.
type Roster []Player

// Load returns the roster of the transaction's community.
func Load(ctx context.Context, tx *store.Tx) (Roster, error) {
	rows, err := db.New(tx).ListPlayers(ctx, tx.CommunityID)
	if err != nil {
		return nil, err
	}
	roster := make(Roster, len(rows))
	for i, row := range rows {
		if roster[i], err = fromRow(row); err != nil {
			return nil, err
		}
	}
	alphabet := collate.New(language.Und, collate.Numeric)
	slices.SortFunc(roster, func(a, b Player) int {
		return cmp.Or(alphabet.CompareString(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
	return roster, nil
}

// Find returns the player with this id.
func (r Roster) Find(id string) (Player, error) {
	i := slices.IndexFunc(r, func(p Player) bool { return p.ID == id })
	if i < 0 {
		return Player{}, ErrUnknown
	}
	return r[i], nil
}

func fromRow(row db.Player) (Player, error) {
	player := Player{
		ID: row.ID, Name: row.Name, UserID: row.UserID,
		QuietFrom: int(row.QuietFrom), QuietUntil: int(row.QuietUntil),
		LeftAt: clock.FromMillis(row.LeftAt), Version: row.Version,
	}
	if row.Zone == "" {
		return player, nil
	}
	zone, err := time.LoadLocation(row.Zone)
	if err != nil {
		return Player{}, fmt.Errorf("read the zone of player %s: %w", row.ID, err)
	}
	player.Zone = zone
	return player, nil
}
