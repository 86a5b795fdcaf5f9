package rules_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"muster/internal/games/frontiers/rules"
)

var fillOpening = time.Date(2027, 3, 1, 0, 0, 0, 0, time.UTC)

// fillRound is a published round whose Defence opens at fillOpening.
func fillRound(template rules.Template) rules.Round {
	window := rules.Window{Start: fillOpening, End: fillOpening.Add(24 * time.Hour)}
	return rules.Round{Template: template, Defence: rules.Phase{Window: window, PublishedAt: fillOpening.Add(-time.Hour)}}
}

func TestFillingGivesEachPlayerAPlaceAndAReason(t *testing.T) {
	t.Parallel()
	type c = rules.Candidate
	going, barred := rules.Part{Answer: rules.Going}, rules.Exclusion{AttackID: "missed"}
	for name, test := range map[string]struct {
		candidates   []c
		live, repeat bool
		want         string
	}{
		"an answer beats power": {
			candidates: []c{{Power: 9}, {Part: going, Power: 1}, {Part: rules.Part{Answer: rules.Maybe}, Power: 2}},
			want:       ":less_willing B:balancing A:balancing",
		},
		"power counts for less without attendance": {
			candidates: []c{{Power: 12}, {Power: 10, Reliability: 1}, {Power: 9, Reliability: 1}, {Power: 8, Reliability: 1}},
			want:       ":less_reliable A:balancing B:balancing :less_powerful",
		},
		"some never play, even with room": {
			candidates: []c{{Gone: true}, {Part: rules.Part{Exclusion: barred}}, {Part: rules.Part{Answer: rules.NotGoing}}},
			want:       ":left :excluded :declined",
		},
		"pins and marches stay": {
			candidates: []c{
				{Part: going, Power: 99},
				{Part: rules.Part{Tower: "B", Pinned: true, Answer: rules.NotGoing}},
				{Part: rules.Part{Tower: "A", ConfirmedAt: fillOpening, Exclusion: barred}},
			},
			want: ":no_room B:pinned A:marched",
		},
		"last round's towers and pins carry over": {
			candidates: []c{{Power: 9, LastTower: "B"}, {Power: 8}, {LastTower: "A", LastPinned: true}},
			want:       "B:as_last :less_powerful A:pinned",
		},
		"a plan can still lose its weakest": {
			candidates: []c{{Part: rules.Part{Tower: "A"}}, {Part: rules.Part{Tower: "B"}, Power: 8}, {Power: 9}},
			want:       ":less_powerful B:kept A:balancing",
		},
		"whoever has been told stays": {
			candidates: []c{{Part: rules.Part{Tower: "A"}}, {Power: 8}, {Power: 9}}, live: true,
			want: "A:told :less_powerful B:balancing",
		},
		"repeating adds nobody": {
			candidates: []c{{LastTower: "B"}, {Power: 9}, {LastTower: "A", Part: rules.Part{Exclusion: barred}}}, repeat: true,
			want: "B:as_last :not_in_last :excluded",
		},
	} {
		round, now := fillRound(rules.Template{Towers: []rules.Tower{"A", "B"}, TowerCapacity: 1}), fillOpening.Add(-time.Minute)
		if test.live {
			now = fillOpening
		}
		fill := round.AutoFill
		if test.repeat {
			fill = round.Repeat
		}
		var got []string
		for _, placing := range fill(test.candidates, now) {
			got = append(got, string(placing.Tower)+":"+string(placing.Why))
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("%s: got %v, want %s", name, got, test.want)
		}
	}
}

func TestAutoFillTakesEveryPlaceThatItCanAndThenChangesNothing(t *testing.T) {
	t.Parallel()
	round, now := fillRound(rules.DefaultTemplate()), fillOpening.Add(-time.Minute)
	random := rand.New(rand.NewPCG(1, 2))
	tower := func() rules.Tower { return []rules.Tower{"", "A", "B", "G", "Z"}[random.IntN(5)] }
	for size := range 140 {
		candidates := make([]rules.Candidate, size)
		for i := range candidates {
			part := rules.Part{Answer: rules.Answers()[random.IntN(3)], Tower: tower()}
			candidates[i] = rules.Candidate{Part: part, Power: random.Int64N(6), LastTower: tower()}
		}
		held, willing := map[rules.Tower]int{}, 0
		for i, placing := range round.AutoFill(candidates, now) {
			held[placing.Tower]++
			if candidates[i].Answer != rules.NotGoing {
				willing++
			}
			if placing.Why == "" || placing.Tower == "Z" || placing.Tower != rules.Bench && held[placing.Tower] > 10 {
				t.Fatalf("candidate %d is placed %+v, among %v", i, placing, held)
			}
			candidates[i].Tower = placing.Tower
		}
		if assigned := size - held[rules.Bench]; assigned != min(willing, 70) {
			t.Fatalf("%d of %d willing players have a tower", assigned, willing)
		}
		for i, placing := range round.AutoFill(candidates, now) {
			if placing.Tower != candidates[i].Tower {
				t.Fatalf("a second fill moves candidate %d from %q to %q", i, candidates[i].Tower, placing.Tower)
			}
		}
	}
}

func BenchmarkAutoFill(b *testing.B) {
	round, candidates := fillRound(rules.DefaultTemplate()), make([]rules.Candidate, 100)
	for i := range candidates {
		candidates[i] = rules.Candidate{Power: int64(i * 7919 % 101), Reliability: float64(i%5) / 4}
	}
	for b.Loop() {
		round.AutoFill(candidates, fillOpening)
	}
}

func TestMailsKeepWithinTheirLengthAndKeepTowersTogether(t *testing.T) {
	t.Parallel()
	lists := []rules.MailList{{Title: "A", Names: []string{"Åsa", "龙王"}}, {Title: "B"}, {Title: "C", Names: []string{"Ada", "Bo", "Cy"}}}
	for limit, want := range map[int][]string{
		25: {"A: Åsa, 龙王\nC: Ada, Bo, Cy"},
		24: {"A: Åsa, 龙王", "C: Ada, Bo, Cy"},
		10: {"A: Åsa, 龙王", "C: Ada, Bo", "C: Cy"},
	} {
		if got := rules.Mails(lists, limit); !slices.Equal(got, want) {
			t.Errorf("at %d: got %q, want %q", limit, got, want)
		}
	}
}
