package roster

import (
	"fmt"

	"muster/internal/platform/sheet"
)

// Export returns the alliance's current players as a CSV file that [Read] reads back.
func Export(alliance Alliance) []byte {
	var header []string
	for _, field := range Fields {
		header = append(header, field.Heading())
	}
	rows, accounts := [][]string{header}, indexAccounts(alliance.Members)
	for _, player := range alliance.Players.Current() {
		rows = append(rows, []string{
			player.Name, fmt.Sprint(powerOrBlank(player.Power)), player.RankLabel, player.GameID,
			accounts.byID[player.UserID].Name, string(alliance.PreferredSlots[player.ID]),
		})
	}
	return sheet.CSV(rows)
}
