package rules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"muster/internal/platform/i18n"
	"muster/internal/platform/refusal"
)

// Limits on what a leader types about a round.
const (
	MaxOpponentName = 60
	MaxCrowns       = 9999
)

// Side is one of the three alliances on a round's map.
type Side string

// The alliance itself is at the bottom of the map, with an opponent on either hand.
const (
	Ours  Side = "ours"
	Left  Side = "left"
	Right Side = "right"
)

// Opponents lists the sides that can be attacked, and Sides those that win crowns.
var (
	Opponents = []Side{Left, Right}
	Sides     = []Side{Ours, Left, Right}
)

// Label names the side as the game's map shows it: "Left (red)".
func (s Side) Label() i18n.Text { return i18n.M("frontiers.side." + string(s)) }

// CheckOpponent refuses any side but [Left] and [Right].
func (s Side) CheckOpponent() error {
	if !slices.Contains(Opponents, s) {
		return refusal.New(refusal.Invalid, "frontiers.result.unknown_side")
	}
	return nil
}

// Figure is a count that may be blank, which is not zero. The zero value is blank.
type Figure struct {
	N     int
	Known bool
}

// Count returns a figure that is known.
func Count(n int) Figure { return Figure{N: n, Known: true} }

// ParseFigure reads what a leader typed. Nothing at all is a blank.
func ParseFigure(text string) (Figure, error) {
	if text == "" {
		return Figure{}, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 {
		return Figure{}, refusal.New(refusal.Invalid, "frontiers.result.not_a_count", "Value", text)
	}
	return Count(n), nil
}

// Typed is the figure as [ParseFigure] reads it.
func (f Figure) Typed() string {
	if !f.Known {
		return ""
	}
	return strconv.Itoa(f.N)
}

// Text is the figure for a reader, with a dash for a blank.
func (f Figure) Text() i18n.Text {
	if !f.Known {
		return i18n.M("frontiers.result.blank")
	}
	return i18n.M("frontiers.result.figure", "Number", f.N)
}

// Plus adds two figures. The sum is blank only if both are.
func (f Figure) Plus(other Figure) Figure {
	return Figure{N: f.N + other.N, Known: f.Known || other.Known}
}

// Totals is what the alliance took from an opponent.
type Totals struct {
	Tiles, Towers Figure
	// MainCastles counts those captured, so against one opponent it is 0 or 1.
	MainCastles Figure
}

// Result is what leaders have typed about one side in one round. [Ours] has only crowns.
type Result struct {
	Totals

	Round  RoundNumber
	Side   Side
	Name   string
	Crowns Figure

	// Version is zero until something is typed.
	Version   int64
	UpdatedBy string
}

// Title is the opponent's name with its side, or the side alone until it has a name.
func (r Result) Title() i18n.Text {
	if r.Name == "" {
		return r.Side.Label()
	}
	return i18n.M("frontiers.result.opponent", "Name", r.Name, "Side", r.Side.Label())
}

// Results holds all that has been typed about a tournament, in the order of its rounds.
type Results []Result

// Of returns one side's result in a round, which is blank if nothing has been typed.
func (r Results) Of(round RoundNumber, side Side) Result {
	i := slices.IndexFunc(r, func(result Result) bool { return result.Round == round && result.Side == side })
	if i < 0 {
		return Result{Round: round, Side: side}
	}
	return r[i]
}

// Standing is an alliance's place in the tournament.
type Standing struct {
	// Place is shared by alliances with the same number of crowns.
	Place  int
	Ours   bool
	Title  i18n.Text
	Crowns int
}

// Standings ranks the alliances by the crowns typed up to and including a round. An opponent is known by
// its name in any letter case; one with no name is kept apart from all others.
func (r Results) Standings(through RoundNumber) []Standing {
	var standings []Standing
	index := map[string]int{}
	for _, result := range r {
		if result.Round > through || !result.Crowns.Known {
			continue
		}
		key, title := result.alliance()
		if _, met := index[key]; !met {
			index[key] = len(standings)
			standings = append(standings, Standing{Ours: result.Side == Ours, Title: title})
		}
		standings[index[key]].Crowns += result.Crowns.N
	}
	slices.SortStableFunc(standings, func(a, b Standing) int { return cmp.Compare(b.Crowns, a.Crowns) })
	for i := range standings {
		standings[i].Place = 1 + slices.IndexFunc(standings, func(s Standing) bool { return s.Crowns == standings[i].Crowns })
	}
	return standings
}

func (r Result) alliance() (key string, title i18n.Text) {
	switch {
	case r.Side == Ours:
		return string(Ours), Ours.Label()
	case r.Name == "":
		return string(r.Side) + strconv.Itoa(int(r.Round)), i18n.M("frontiers.standings.unnamed", "Side", r.Side.Label(), "Round", r.Round.Title())
	default:
		return "named " + strings.ToLower(r.Name), i18n.M("frontiers.standings.named", "Name", r.Name)
	}
}

// CheckOpponentNames refuses a name that is too long, and one name on both sides. Either may be empty.
func CheckOpponentNames(left, right string) error {
	switch {
	case max(utf8.RuneCountInString(left), utf8.RuneCountInString(right)) > MaxOpponentName:
		return refusal.New(refusal.Invalid, "frontiers.result.long_name", "Most", MaxOpponentName)
	case left != "" && strings.EqualFold(left, right):
		return refusal.New(refusal.Invalid, "frontiers.result.same_name", "Name", left)
	default:
		return nil
	}
}

// CheckCrowns refuses a number of crowns that can only be a slip.
func CheckCrowns(crowns Figure) error {
	if crowns.N > MaxCrowns {
		return refusal.New(refusal.Invalid, "frontiers.result.many_crowns", "Most", MaxCrowns)
	}
	return nil
}
