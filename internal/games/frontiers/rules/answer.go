package rules

import (
	"slices"
	"time"

	"muster/internal/platform/i18n"
	"muster/internal/platform/refusal"
)

// Answer is a player's RSVP, or empty while they have given none. It is advice: leaders choose who plays.
type Answer string

// The answers that a player can give.
const (
	Going    Answer = "going"
	Maybe    Answer = "maybe"
	NotGoing Answer = "no"
)

// Answers lists them in the order in which they are offered.
func Answers() []Answer {
	return []Answer{Going, Maybe, NotGoing}
}

// CheckAnswer refuses anything that is not one of [Answers], and any answer once the round is over.
func (r Round) CheckAnswer(answer Answer, now time.Time) error {
	if !slices.Contains(Answers(), answer) {
		return refusal.New(refusal.Invalid, "frontiers.answer.unknown")
	}
	return checkAhead(r.Attack, now)
}

// Label names the answer.
func (a Answer) Label() i18n.Text {
	switch a {
	case Going:
		return i18n.M("frontiers.answer.going")
	case Maybe:
		return i18n.M("frontiers.answer.maybe")
	case NotGoing:
		return i18n.M("frontiers.answer.no")
	default:
		return i18n.M("frontiers.answer.none")
	}
}
