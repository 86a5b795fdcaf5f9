// Package cli is `muster roster`, which needs no database.
package cli

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"strings"

	"muster/internal/games/frontiers/roster"
	"muster/internal/platform/i18n"
	"muster/internal/platform/refusal"
	"muster/internal/platform/sheet"
)

// maxQuestions is how many of a file's problems are printed.
const maxQuestions = 20

// Command is `muster roster`.
type Command struct {
	Check Check `cmd:"" help:"Show how a roster file is read. It imports nothing."`
}

// Check is `muster roster check`.
type Check struct {
	File     string `arg:"" help:"A CSV, TSV or xlsx file with a header row."`
	JSON     bool   `name:"json" help:"Answer in JSON."`
	Encoding string `help:"The encoding of a file that is not Unicode, such as windows-1252."`
}

// Run prints the file's players. It refuses a file that is ambiguous.
func (c Check) Run(p i18n.Printer, out io.Writer) error {
	data, err := c.read()
	if err != nil {
		return refusal.New(refusal.Invalid, "frontiers.roster.cli.unreadable", "Cause", err.Error())
	}
	file, err := roster.Read(data, roster.Answers{roster.EncodingAnswer(c.Encoding)})
	switch {
	case err != nil:
		return err
	case len(file.Questions) > 0:
		return ambiguous(p, file)
	case c.JSON:
		return writeJSON(p, out, file)
	default:
		return writeText(p, out, file)
	}
}

func (c Check) read() ([]byte, error) {
	file, err := os.Open(c.File)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, sheet.MaxBytes+1))
	return data, errors.Join(err, file.Close())
}

func ambiguous(p i18n.Printer, file roster.File) error {
	var lines []string
	for _, question := range file.Questions[:min(len(file.Questions), maxQuestions)] {
		lines = append(lines, p.Print(question.Text))
	}
	if !file.NeedsEncoding {
		return refusal.New(refusal.Invalid, "frontiers.roster.cli.ambiguous", "Count", len(file.Questions), "Problems", strings.Join(lines, "\n"))
	}
	for _, option := range file.Questions[0].Options {
		lines = append(lines, "  "+p.Print(option.Label))
	}
	return refusal.New(refusal.Invalid, "frontiers.roster.cli.encoding", "Problem", strings.Join(lines, "\n"))
}

func writeJSON(p i18n.Printer, out io.Writer, file roster.File) error {
	type skip struct {
		Row    int    `json:"row"`
		Reason string `json:"reason"`
	}
	skipped := make([]skip, len(file.Skipped))
	for i, row := range file.Skipped {
		skipped[i] = skip{row.Row, p.Print(row.Reason)}
	}
	return json.NewEncoder(out).Encode(map[string]any{
		"players": append([]roster.Row{}, file.Rows...), "skipped": skipped, "ignored_columns": append([]string{}, file.Ignored...),
	})
}

func writeText(p i18n.Printer, out io.Writer, file roster.File) error {
	var lines []string
	for _, row := range file.Rows {
		var values []string
		for _, value := range row.Values() {
			values = append(values, p.Print(value))
		}
		lines = append(lines, p.T("frontiers.roster.option.row", "Row", row.Number, "Values", strings.Join(values, " · ")))
	}
	for _, skip := range file.Skipped {
		lines = append(lines, p.Print(skip.Reason))
	}
	if len(file.Ignored) > 0 {
		lines = append(lines, p.T("frontiers.roster.ignored", "Headings", file.Ignored))
	}
	lines = append(lines, p.T("frontiers.roster.cli.read", "Count", len(file.Rows)))
	_, err := io.WriteString(out, strings.Join(lines, "\n")+"\n")
	return err
}
