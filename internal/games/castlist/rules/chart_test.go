package rules_test

import (
	"slices"
	"testing"

	"muster/internal/games/castlist/rules"
)

func TestChartFollowsThePlayersRatherThanTheirRoles(t *testing.T) {
	t.Parallel()
	type roles = map[string]string
	red, blue := rules.Tribe{RoleID: "red"}, rules.Tribe{RoleID: "blue"}
	eras := []rules.Era{
		{Tribes: []rules.Tribe{red, blue}, Held: roles{"stays": "red", "keeps role": "blue", "loses role": "blue", "moved": "red", "exiled": "red"}},
		{
			Tribes: []rules.Tribe{blue, red},
			Drawn:  roles{"stays": "blue", "loses role": "red", "moved": "blue", "exiled": ""},
			Held:   roles{"stays": "blue", "keeps role": "blue", "moved": "red", "late": "red"},
		},
	}
	want := []struct {
		name      string
		placement int
		stops     []int
	}{
		{"exiled", 0, []int{0, 2}},
		{"late", 0, []int{rules.Absent, 1}},
		{"moved", 0, []int{0, 1}},
		{"stays", 0, []int{0, 0}},
		{"loses role", 5, []int{1, 1}},
		{"keeps role", 6, []int{1, rules.Absent}},
	}
	players := []rules.Card{{Person: rules.Person{UserID: "spectator"}}}
	for _, player := range slices.Backward(want) {
		players = append(players, rules.Card{Person: rules.Person{UserID: player.name, Name: player.name}, Placement: player.placement})
	}

	chart := rules.NewChart(eras, players)
	if len(chart.Paths) != len(want) || !slices.Equal(chart.Stages[1].Tribes, []rules.Tribe{blue, red, {}}) {
		t.Fatalf("got %+v", chart)
	}
	for i, path := range chart.Paths {
		if path.Name != want[i].name || !slices.Equal(path.Stops, want[i].stops) {
			t.Errorf("path %d is %s %v, want %v", i, path.Name, path.Stops, want[i])
		}
	}
}
