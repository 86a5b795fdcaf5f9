package roster

import (
	"slices"
	"strings"

	"muster/internal/platform/i18n"
	"muster/internal/platform/players"
)

// maxOptions is how many a question offers, which is what a select on Discord holds.
const maxOptions = 25

// Question is something that only a person can settle. Nothing is imported while one is open.
type Question struct {
	// Text gives the row and the reason.
	Text    i18n.Text
	Options []Option
}

// Option is one way to settle a question.
type Option struct {
	// Answer is written "topic=choice", and is short.
	Answer string
	Label  i18n.Text
}

// Answers are the options that have been chosen, oldest first.
type Answers []string

// EncodingAnswer names the encoding of a file that is not Unicode.
func EncodingAnswer(name string) string { return answer(encodingTopic, name) }

func answer(topic, choice string) string { return topic + "=" + choice }

// to returns the choice that was made on a topic, or nothing.
func (a Answers) to(topic string) string {
	for _, given := range a {
		if choice, ok := strings.CutPrefix(given, topic+"="); ok {
			return choice
		}
	}
	return ""
}

// Offered returns those of the given answers that are an option of one of the questions.
func Offered(questions []Question, given []string) Answers {
	options := map[string]bool{}
	for _, question := range questions {
		for _, option := range question.Options {
			options[option.Answer] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(given), func(answer string) bool { return !options[answer] })
}

// inquiry settles questions from the answers given so far, and collects those that stay open.
type inquiry struct {
	answers Answers
	open    []Question
}

// ask returns the index of the option that was chosen. Until one is, the question is open and the index is -1.
// Of too many options it offers the first ones and the last, which is the way out.
func (q *inquiry) ask(text i18n.Text, options ...Option) int {
	chosen := slices.IndexFunc(options, func(o Option) bool { return slices.Contains(q.answers, o.Answer) })
	if chosen < 0 {
		if len(options) > maxOptions {
			options = append(options[:maxOptions-1:maxOptions-1], options[len(options)-1])
		}
		q.open = append(q.open, Question{Text: text, Options: options})
	}
	return chosen
}

// A message repeats at most this many characters of a cell, and lists at most this many rows or headings.
const (
	maxQuoted = 40
	maxListed = 10
)

func quote(cell string) string {
	characters := []rune(players.CleanName(cell))
	if len(characters) > maxQuoted {
		return string(characters[:maxQuoted]) + "…"
	}
	return string(characters)
}
