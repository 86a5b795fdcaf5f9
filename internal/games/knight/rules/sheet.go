package rules

// Sheet is what the table knows of a hero besides its place. Its player keeps it true to their cards.
type Sheet struct {
	Fame int `json:"fame"`
	// Reputation counts steps from the middle of the track.
	Reputation int `json:"reputation"`
	Armour     int `json:"armor"`
	HandLimit  int `json:"hand_limit"`
	// Wounds counts those taken at this table.
	Wounds int `json:"wounds"`
}

// startingSheet is a first-level hero's.
var startingSheet = Sheet{Armour: 2, HandLimit: 5}

// MaxSheetValue bounds each number of a sheet.
const MaxSheetValue = 999

func (g *Game) setSheet(action Action) error {
	sheet, seat := action.Sheet, g.state.seatOf(action.Hero)
	switch {
	case seat < 0:
		return invalid("knight.turn.not_seated")
	case sheet == nil, min(sheet.Armour, sheet.HandLimit) < 1, min(sheet.Fame, sheet.Wounds) < 0, sheet.Reputation < -MaxSheetValue,
		max(sheet.Fame, sheet.Reputation, sheet.Armour, sheet.HandLimit, sheet.Wounds) > MaxSheetValue:
		return invalid("knight.sheet.out_of_range", "Limit", MaxSheetValue)
	}
	g.state.Figures[seat].Sheet = *sheet
	g.logBy(action, "knight.log.sheet", "Fame", sheet.Fame, "Reputation", sheet.Reputation,
		"Armour", sheet.Armour, "HandLimit", sheet.HandLimit, "Wounds", sheet.Wounds)
	return nil
}
