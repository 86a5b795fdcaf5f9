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
	}
}

// Places is how many players the towers hold between them.
func (t Template) Places() int {
	return len(t.Towers) * t.TowerCapacity
}
