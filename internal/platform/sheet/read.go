package sheet

import (
	"bytes"
	"embed"
	"strings"
	"unicode"

	"muster/internal/platform/refusal"
)

// Locales holds this package's messages.
//
//go:embed locales
var Locales embed.FS

// Limits on a file. Blank rows, and blank cells at the end of a row, do not count.
const (
	MaxBytes   = 2 << 20
	MaxRows    = 20_000
	MaxColumns = 200
)

var errUnreadable = refusal.New(refusal.Invalid, "sheet.unreadable")

// Table is one way to read a file: a worksheet, or text split at one separator.
type Table struct {
	// Name is a worksheet's. It is empty for text.
	Name string
	// Separator is 0 for a worksheet.
	Separator byte
	// Rows leaves out the blank ones.
	Rows []Row
}

// Row is a row that has something in it.
type Row struct {
	// Number is the one that a spreadsheet shows beside it.
	Number int
	// Cells are trimmed, and end with the last that is not blank.
	Cells []string
	// Width also counts the blank cells that follow them.
	Width int
}

// Cell returns a cell by its index. A cell that the row lacks is blank.
func (r Row) Cell(i int) string {
	if i < 0 || i >= len(r.Cells) {
		return ""
	}
	return r.Cells[i]
}

// Read returns the ways to read an xlsx, CSV or TSV file, among which the caller picks by the header
// that it expects. Text is UTF-8, or UTF-16 with a byte-order mark, unless encoding names another.
// The error is a [*NotUnicodeError] or a refusal.
func Read(data []byte, encoding string) ([]Table, error) {
	if len(data) > MaxBytes {
		return nil, refusal.New(refusal.Invalid, "sheet.too_large", "Megabytes", MaxBytes>>20)
	}
	if bytes.HasPrefix(data, []byte(zipSignature)) {
		return readWorkbook(data)
	}
	text, err := decode(data, encoding)
	if err != nil {
		return nil, err
	}
	return readText(text)
}

// add appends a row unless it is blank, and refuses one that passes a limit.
func (t *Table) add(number int, cells []string) error {
	row := Row{Number: number, Width: len(cells)}
	for len(cells) > 0 && clean(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	switch {
	case len(cells) == 0:
		return nil
	case len(cells) > MaxColumns:
		return tooWide(number)
	case len(t.Rows) == MaxRows:
		return refusal.New(refusal.Invalid, "sheet.too_long", "Limit", MaxRows)
	}
	for _, cell := range cells {
		row.Cells = append(row.Cells, clean(cell))
	}
	t.Rows = append(t.Rows, row)
	return nil
}

func tooWide(row int) error {
	return refusal.New(refusal.Invalid, "sheet.too_wide", "Row", row, "Limit", MaxColumns)
}

// clean trims what cannot be seen, and takes off the mark that [CSV] puts before a would-be formula.
func clean(cell string) string {
	cell = strings.TrimFunc(cell, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\u200b' || r == '\ufeff'
	})
	if looksLikeFormula(cell) {
		return strings.TrimPrefix(cell, textMark)
	}
	return cell
}
