package sheet

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"muster/internal/platform/refusal"
)

// NotUnicodeError says that a file is in a code page, which its bytes do not reveal. Someone has to name it.
type NotUnicodeError struct {
	// Row is the first that is not UTF-8.
	Row int

	line string
}

func (e *NotUnicodeError) Error() string { return fmt.Sprintf("row %d is not Unicode", e.Row) }

// Sample shows the row in an encoding, so that a person can tell which is right. It is empty if the row cannot be in it.
func (e *NotUnicodeError) Sample(encodingName string) string {
	text, err := decode([]byte(e.line), encodingName)
	if err != nil || strings.ContainsRune(text, utf8.RuneError) {
		return ""
	}
	return strings.TrimSpace(text)
}

// decode returns the text of a file, with every line ended by a line feed alone.
func decode(data []byte, encodingName string) (string, error) {
	named := encoding.Nop
	if encodingName != "" {
		var err error
		if named, err = htmlindex.Get(encodingName); err != nil {
			return "", refusal.New(refusal.Invalid, "sheet.unknown_encoding", "Name", encodingName)
		}
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(named.NewDecoder()), bytes.TrimPrefix(data, []byte(byteOrderMark)))
	if err != nil || bytes.ContainsRune(data, 0) {
		return "", errUnreadable
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))
	row := 0
	for line := range strings.Lines(text) {
		if row++; !utf8.ValidString(line) {
			return "", &NotUnicodeError{Row: row, line: line}
		}
	}
	return text, nil
}
