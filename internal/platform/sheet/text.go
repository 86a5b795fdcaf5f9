package sheet

import (
	"regexp"
	"strings"
)

// separators has first the one that is least likely to be part of a value.
const separators = "\t;,|"

// widestSheet is the most cells, blank or not, that a spreadsheet writes in a row.
const widestSheet = 1 << 14

// separatorLine is how Excel lets a file name its separator. Excel does not count it as a row.
var separatorLine = regexp.MustCompile(`^(?i)"?sep=([\t;,|])"?[\t;, ]*\n`)

func readText(text string) ([]Table, error) {
	candidates := separators
	if named := separatorLine.FindStringSubmatch(text); named != nil {
		text, candidates = text[len(named[0]):], named[1]
	}
	var tables []Table
	for i, separator := range []byte(candidates) {
		if i > 0 && strings.IndexByte(text, separator) < 0 {
			continue
		}
		table, err := split(text, separator)
		if err != nil {
			return nil, err
		}
		tables = append(tables, table)
	}
	return tables, nil
}

// split is not encoding/csv, which either refuses the unquoted name `"Wolf" King` or lets it swallow the rows below.
func split(text string, separator byte) (Table, error) {
	table := Table{Separator: separator}
	var cells []string
	for number := 1; text != "" || len(cells) > 0; {
		cell, rest := cutCell(text, separator)
		cells = append(cells, cell)
		if len(cells) > widestSheet {
			return Table{}, tooWide(number)
		}
		if rest == "" || rest[0] == '\n' {
			if err := table.add(number, cells); err != nil {
				return Table{}, err
			}
			number, cells = number+1, cells[:0]
		}
		text = rest[min(1, len(rest)):]
	}
	return table, nil
}

// cutCell returns the first cell, and the rest from the separator or line feed that ends it.
// Quotation marks are part of a cell unless they enclose all of it.
func cutCell(text string, separator byte) (cell, rest string) {
	if quoted, ok := strings.CutPrefix(strings.TrimLeft(text, " "), `"`); ok {
		if end := closingQuote(quoted); end >= 0 {
			if rest = strings.TrimLeft(quoted[end+1:], " "); rest == "" || rest[0] == separator || rest[0] == '\n' {
				return strings.ReplaceAll(quoted[:end], `""`, `"`), rest
			}
		}
	}
	end := strings.IndexFunc(text, func(r rune) bool { return r == rune(separator) || r == '\n' })
	if end < 0 {
		return text, ""
	}
	return text[:end], text[end:]
}

// closingQuote returns the index of the first quotation mark that is not doubled, or -1.
func closingQuote(text string) int {
	for i := 0; i < len(text); i++ {
		switch {
		case strings.HasPrefix(text[i:], `""`):
			i++
		case text[i] == '"':
			return i
		}
	}
	return -1
}
