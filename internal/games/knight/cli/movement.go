package cli

import (
	"errors"
	"io"
	"slices"
	"text/tabwriter"

	"muster/internal/games/knight/rules"
	"muster/internal/platform/i18n"
	"muster/internal/platform/refusal"
)

// Movement is what every question about moving takes.
type Movement struct {
	Question
	Effect []string `sep:"none" placeholder:"ID" help:"An effect in force, beside those of the file. Repeat it for several; 'muster knight effects' lists them."`
	By     string   `placeholder:"ID" help:"Make a direct move, such as --by=flight."`
	Move   *int     `placeholder:"N" help:"The Move points that the hero has, in place of the file's."`
}

func (m Movement) position() (rules.Position, error) {
	if m.Move != nil && *m.Move < 0 {
		return rules.Position{}, refusal.New(refusal.Invalid, "knight.cli.negative_move")
	}
	position, err := m.Question.position()
	if err != nil {
		return position, err
	}
	if m.Move != nil {
		position.Budget = m.Move
	}
	effects := slices.Clone(m.Effect)
	for _, effect := range position.Effects {
		effects = append(effects, string(effect))
	}
	if position.Effects, err = rules.ParseEffects(effects); err != nil {
		return position, err
	}
	position.By, err = rules.ParseDirectMove(m.By)
	return position, err
}

// answerInColumns lines up the parts of the sentences that tabs divide.
func (q Question) answerInColumns(p i18n.Printer, out io.Writer, ruling any, sentences []i18n.Text) error {
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	return errors.Join(q.answer(p, columns, ruling, sentences), columns.Flush())
}

// Effects is `muster knight effects`.
type Effects struct{}

// Run lists the effects and the direct moves.
func (Effects) Run(p i18n.Printer, out io.Writer) error {
	sentences := []i18n.Text{i18n.M("knight.cli.effects")}
	for _, effect := range rules.Effects() {
		sentences = append(sentences, i18n.M("knight.cli.effect", "ID", effect.With("<"+string(effect.Choice())+">"), "Rule", effect.Rule()))
	}
	sentences = append(sentences, i18n.M("knight.cli.direct_moves"))
	for _, move := range rules.DirectMoves {
		sentences = append(sentences, i18n.M("knight.cli.effect", "ID", move, "Rule", move.Rule()))
	}
	return Question{}.answerInColumns(p, out, nil, sentences)
}
