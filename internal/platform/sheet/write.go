// Package sheet reads and writes spreadsheets as rows of text.
package sheet

import (
	"bytes"
	"encoding/csv"
	"strings"
)

// ContentType is the media type of what [CSV] returns.
const ContentType = "text/csv; charset=utf-8"

const (
	// byteOrderMark tells Excel that a file is UTF-8, not the local code page.
	byteOrderMark = "\ufeff"
	// textMark, first in a cell, makes a spreadsheet treat the rest as text.
	textMark = "'"
	// formulaStarts are the characters with which a cell becomes a formula.
	formulaStarts = "=+-@＝＋－＠"
)

// CSV returns rows, the header first, as a file that Excel opens with every
// script intact and no cell as a formula.
func CSV(rows [][]string) []byte {
	file := bytes.NewBufferString(byteOrderMark)
	writer := csv.NewWriter(file)
	writer.UseCRLF = true
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = markAsText(cell)
		}
		_ = writer.Write(cells) // A buffer takes every write.
	}
	writer.Flush()
	return file.Bytes()
}

func markAsText(cell string) string {
	if looksLikeFormula(cell) {
		return textMark + cell
	}
	return cell
}

// looksLikeFormula looks past marks as well as spaces, so that a cell that
// really begins with a mark gets another and reads back unchanged.
func looksLikeFormula(cell string) bool {
	return strings.IndexAny(strings.TrimLeft(cell, textMark+" \t\r\n"), formulaStarts) == 0
}
