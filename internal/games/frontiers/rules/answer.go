package rules

import (
	"slices"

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

// Check refuses anything that is not one of [Answers].
func (a Answer) Check() error {
	if !slices.Contains(Answers(), a) {
		return refusal.New(refusal.Invalid, "frontiers.answer.unknown")
	}
	return nil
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
