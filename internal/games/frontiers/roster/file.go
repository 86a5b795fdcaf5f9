// Package roster reads an alliance's spreadsheet, and works out what importing it would change.
// It is pure. Where a file could mean two things it asks a [Question], and never guesses.
package roster

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"muster/internal/platform/i18n"
	"muster/internal/platform/refusal"
	"muster/internal/platform/sheet"
)

const encodingTopic = "encoding"

// codePages are those that are offered for a file that is not Unicode.
var codePages = []string{
	"windows-1252", "windows-1251", "windows-1250", "windows-1254", "windows-1256", "windows-1253", "windows-1258",
	"windows-874", "macintosh", "gbk", "big5", "shift_jis", "euc-kr",
}

// File is a roster file, read as far as the answers allow.
type File struct {
	Rows    []Row
	Skipped []Skip
	// Ignored has the headings of the columns that were not read.
	Ignored []string
	// Questions are the open ones. While there are any, the rest is incomplete.
	Questions []Question
	// NeedsEncoding is true when the open question is which code page the file is in.
	NeedsEncoding bool
}

// Skip is a row that is left out.
type Skip struct {
	Row    int
	Reason i18n.Text
}

// Read reads a CSV, TSV or xlsx file. It refuses one that no answer could make into a roster.
func Read(data []byte, answers Answers) (File, error) {
	q := &inquiry{answers: answers}
	tables, err := sheet.Read(data, answers.to(encodingTopic))
	if notUnicode, ok := errors.AsType[*sheet.NotUnicodeError](err); ok {
		return File{Questions: []Question{encodingQuestion(notUnicode)}, NeedsEncoding: true}, nil
	}
	if err != nil {
		return File{}, err
	}
	layouts := findLayouts(tables)
	if len(layouts) == 0 {
		return File{}, refusal.New(refusal.Invalid, "frontiers.roster.no_header")
	}
	r := reader{inquiry: q, layout: pickWorksheet(q, layouts)}
	if len(q.open) == 0 {
		r.pickColumns()
	}
	if len(q.open) > 0 {
		return File{Questions: q.open}, nil
	}
	if len(r.body) == 0 {
		return File{}, refusal.New(refusal.Invalid, "frontiers.roster.no_rows", "Row", r.header.Number)
	}
	r.readRows()
	r.settleRepeats(Name, func(row Row) string { return row.Name })
	r.settleRepeats(GameID, func(row Row) string { return row.GameID })
	sortSkips(r.file.Skipped)
	r.file.Questions = q.open
	return r.file, nil
}

func sortSkips(skips []Skip) {
	slices.SortFunc(skips, func(a, b Skip) int { return cmp.Compare(a.Row, b.Row) })
}

func encodingQuestion(problem *sheet.NotUnicodeError) Question {
	question := Question{Text: i18n.M("frontiers.roster.ask.encoding", "Row", problem.Row)}
	for _, name := range codePages {
		if sample := problem.Sample(name); sample != "" {
			label := i18n.M("frontiers.roster.option.encoding", "Sample", quote(sample), "Encoding", name)
			question.Options = append(question.Options, Option{EncodingAnswer(name), label})
		}
	}
	return question
}

// findLayouts returns each worksheet that has a header, or text split at the separator that makes the most of its header.
func findLayouts(tables []sheet.Table) []layout {
	var layouts []layout
	for _, table := range tables {
		if found, ok := findHeader(table); ok {
			layouts = append(layouts, found)
		}
	}
	if len(layouts) == 0 || layouts[0].table.Separator == 0 {
		return layouts
	}
	return []layout{slices.MaxFunc(layouts, func(a, b layout) int {
		return cmp.Or(cmp.Compare(len(a.columns), len(b.columns)), cmp.Compare(a.header.Width, b.header.Width))
	})}
}

func pickWorksheet(q *inquiry, layouts []layout) layout {
	if len(layouts) == 1 {
		return layouts[0]
	}
	options := make([]Option, len(layouts))
	for i, l := range layouts {
		options[i] = Option{answer("sheet", strconv.Itoa(i+1)), i18n.M("frontiers.roster.option.sheet", "Name", quote(l.table.Name), "Count", len(l.body))}
	}
	return layouts[max(0, q.ask(i18n.M("frontiers.roster.ask.sheet"), options...))]
}

// reader turns the body of one table into a [File].
type reader struct {
	*inquiry
	layout

	// column has the index of each field that the file has.
	column map[Field]int
	// markAsked is true once a power has raised the question of the decimal mark.
	markAsked bool
	file      File
}

func (r *reader) pickColumns() {
	r.column = map[Field]int{}
	read := map[int]bool{}
	for _, field := range Fields {
		if candidates := r.columns[field]; len(candidates) > 0 {
			r.column[field] = r.pickColumn(field, candidates)
			read[r.column[field]] = true
		}
	}
	for i, heading := range r.header.Cells {
		if heading != "" && !read[i] {
			r.file.Ignored = append(r.file.Ignored, quote(heading))
		}
	}
}

func (r *reader) pickColumn(field Field, candidates []int) int {
	if len(candidates) == 1 {
		return candidates[0]
	}
	options := make([]Option, len(candidates))
	for i, column := range candidates {
		label := i18n.M("frontiers.roster.option.column", "Column", column+1, "Heading", quote(r.header.Cell(column)))
		options[i] = Option{answer("column."+string(field), strconv.Itoa(column+1)), label}
	}
	return candidates[max(0, r.ask(i18n.M("frontiers.roster.ask.column", "Row", r.header.Number, "Field", field.Label()), options...))]
}
