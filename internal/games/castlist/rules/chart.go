package rules

import (
	"slices"
)

// Era is what is on record of the time between two swaps. Its maps go from a user's id to a tribe's role, and
// have "" for a player without a tribe.
type Era struct {
	// Name is that of its archive. It is empty for the era that is still going on.
	Name   string
	Tribes []Tribe
	// Drawn is where the swap that began the era put its roster. It is nil for a season's first era.
	Drawn map[string]string
	// Held is who was in which tribe at its end, or is now.
	Held map[string]string
}

// Chart is every player's path through a season.
type Chart struct {
	Stages []Stage
	// Paths has those still in the game first, by name, and then the others, best placement first.
	Paths []Path
}

// Stage is one column of a chart.
type Stage struct {
	// Name is empty for the tribes as they are now.
	Name string
	// Tribes ends with the zero tribe if anybody was without one.
	Tribes []Tribe
}

// Absent stands in [Path.Stops] for a stage in which the player had no part.
const Absent = -1

// Path is one player's way through the stages.
type Path struct {
	Person
	// Placement is where they finished; 0 while they are in the game.
	Placement int
	// Stops has, for each stage, the index of their tribe in it, or [Absent].
	Stops []int
}

// Stop is the path's stop in a stage, and [Absent] before the first stage and after the last.
func (p Path) Stop(stage int) int {
	if stage < 0 || stage >= len(p.Stops) {
		return Absent
	}
	return p.Stops[stage]
}

// EndsIn reports whether the player took part in no stage after this one.
func (p Path) EndsIn(stage int) bool {
	return !slices.ContainsFunc(p.Stops[stage+1:], func(stop int) bool { return stop != Absent })
}

// NewChart traces these players through the eras. It leaves out anybody who had no part in any.
func NewChart(eras []Era, players []Card) Chart {
	var chart Chart
	for _, era := range eras {
		chart.Stages = append(chart.Stages, Stage{Name: era.Name, Tribes: slices.Clone(era.Tribes)})
	}
	for _, player := range slices.SortedFunc(slices.Values(players), ByPlacement) {
		path, seen := Path{Person: player.Person, Placement: player.Placement}, false
		for i, era := range eras {
			stop := Absent
			if role, present := era.roleOf(player, seen); present {
				stop, seen = chart.Stages[i].stopFor(role), true
			}
			path.Stops = append(path.Stops, stop)
		}
		if seen {
			chart.Paths = append(chart.Paths, path)
		}
	}
	return chart
}

// roleOf finds a player's tribe in this era. Roles alone would mislead in two ways: hosts take the role from
// somebody who goes out, and a swap that reuses a role leaves it with those who went out before.
func (e Era) roleOf(player Card, seenBefore bool) (role string, present bool) {
	drawn, wasDrawn := e.Drawn[player.UserID]
	if player.Placement > 0 && seenBefore && !wasDrawn {
		return "", false
	}
	if held, holds := e.Held[player.UserID]; holds {
		return held, true
	}
	return drawn, wasDrawn
}

// stopFor returns the index of the tribe with this role. Any other role counts as no tribe.
func (s *Stage) stopFor(role string) int {
	if i := slices.IndexFunc(s.Tribes, func(t Tribe) bool { return t.RoleID == role || t.RoleID == "" }); i >= 0 {
		return i
	}
	s.Tribes = append(s.Tribes, Tribe{})
	return len(s.Tribes) - 1
}

// TribeAt returns a path's tribe in a stage, and false if the player had no part in it.
func (c Chart) TribeAt(path Path, stage int) (Tribe, bool) {
	if path.Stops[stage] == Absent {
		return Tribe{}, false
	}
	return c.Stages[stage].Tribes[path.Stops[stage]], true
}
