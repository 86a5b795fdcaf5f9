package chart

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// label cuts text to what fits in room pixels at a font size. The reader's fonts are unknown, so it errs on the
// side of cutting.
func label(text string, room, size int) string {
	text = printable(text)
	left, cut := float64(room)/float64(size), 0
	for i, r := range text {
		if left >= 1 { // room for the ellipsis
			cut = i
		}
		if left -= ems(r); left < 0 {
			return text[:cut] + "…"
		}
	}
	return text
}

func ems(r rune) float64 {
	switch kind := width.LookupRune(r).Kind(); {
	case unicode.In(r, unicode.Mn, unicode.Cf):
		return 0
	case kind == width.EastAsianWide, kind == width.EastAsianFullwidth, unicode.Is(unicode.So, r), strings.ContainsRune("MWmw@", r):
		return 1.1
	case unicode.IsUpper(r):
		return 0.78
	default:
		return 0.6
	}
}

// printable drops the characters that would make an XML file unreadable.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == 0xFFFE || r == 0xFFFF {
			return -1
		}
		return r
	}, text)
}
