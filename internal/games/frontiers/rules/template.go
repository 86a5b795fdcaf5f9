// Package rules holds the rules of War of Frontiers: the schedule, towers, attack slots and reminder ladders.
// It is pure. Callers bring the time, and a zero time always means "not yet".
package rules

import "time"

// Minutes is a length of time as a template stores it.
type Minutes int

// Duration converts the minutes.
func (m Minutes) Duration() time.Duration {
	return time.Duration(m) * time.Minute
}

// Template holds the numbers that a tournament is played by. Each tournament keeps its own copy.
type Template struct {
	PhaseLength   Minutes `json:"phaseLength"`
	Towers        []Tower `json:"towers"`
	TowerCapacity int     `json:"towerCapacity"`
	Slots         []Slot  `json:"attackSlots"`

	// The ladders say how long before its moment each rung is due, longest first.
	// They count from a phase's start, a Defence's end and a slot's start.
	PhaseLadder   []Minutes `json:"phaseLadder"`
	DefenceLadder []Minutes `json:"defenceLadder"`
	SlotLadder    []Minutes `json:"slotLadder"`
	// UrgentPassesQuietHours makes Last call and Start critical.
	UrgentPassesQuietHours bool `json:"urgentPassesQuietHours"`

	// NoShowExclusion keeps a no-show out of the next Defence.
	NoShowExclusion bool `json:"noShowExclusion"`
	// NoShowAlertPercent is the share of an Attack's players above which no-shows alert the leaders.
	NoShowAlertPercent int `json:"noShowAlertPercent"`
	// AutoCheckIn marks Present whoever writes in the thread, or presses a button, during their slot.
	AutoCheckIn bool `json:"autoCheckIn"`
	// Mirror lists each phase among the server's Scheduled Events.
	Mirror bool `json:"mirror"`
	// SummaryInThread also posts an Attack's summary in its thread.
	SummaryInThread bool `json:"summaryInThread"`

	// TilesPerTower is how many tiles an opponent's tower has on the battle board.
	TilesPerTower int `json:"tilesPerTower"`
	// OpensBehind lists, for a tower, those of which any one must be captured before it is adjacent.
	// A tower with none is open from the start.
	OpensBehind map[Tower][]Tower `json:"opensBehind"`
	// MainCastleBonus is the points for capturing an opponent's tower A.
	MainCastleBonus int `json:"mainCastleBonus"`

	// MailLength is how many characters one in-game mail holds.
	MailLength int `json:"mailLength"`
}

// DefaultTemplate is the game as most alliances meet it.
func DefaultTemplate() Template {
	return Template{
		PhaseLength:   24 * 60,
		Towers:        []Tower{"A", "B", "C", "D", "E", "F", "G"},
		TowerCapacity: 10,
		Slots:         []Slot{"01:00-02:00", "10:00-11:00", "15:00-16:00", "19:00-20:00", "22:00-23:00"},
		PhaseLadder:   []Minutes{60, 30, 15, 0},
		DefenceLadder: []Minutes{6 * 60, 60},
		SlotLadder:    []Minutes{60, 30, 15, 0},

		NoShowExclusion:    true,
		NoShowAlertPercent: 20,
		AutoCheckIn:        true,
		Mirror:             true,

		TilesPerTower:   10,
		OpensBehind:     map[Tower][]Tower{"A": {"B", "C", "D"}, "B": {"E"}, "C": {"F"}, "D": {"G"}},
		MainCastleBonus: 10,

		MailLength: 500,
	}
}

// Places is how many players the towers hold between them.
func (t Template) Places() int {
	return len(t.Towers) * t.TowerCapacity
}
