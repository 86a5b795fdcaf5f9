package markdown

import (
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// A token is something that is written whole, with no emphasis inside it.
type token struct {
	pattern *regexp.Regexp
	write   func(w *writer, match []string)
}

var tokens = []token{
	{regexp.MustCompile(`^\\([^0-9A-Za-z\s])`), func(w *writer, m []string) { w.text(m[1]) }},
	{regexp.MustCompile("(?s)^```(.+?)```\n?"), (*writer).codeBlock},
	{regexp.MustCompile("(?s)^``(.+?)``|^`([^`]+)`"), func(w *writer, m []string) { w.element("code", "", m[1]+m[2]) }},
	{regexp.MustCompile(`^<(@[!&]?|#)(\d+)>`), (*writer).mention},
	{regexp.MustCompile(`^<(/[^:<>]+):\d+>`), func(w *writer, m []string) { w.element("span", "md-mention", m[1]) }},
	{regexp.MustCompile(`^<a?(:\w+:)\d+>`), func(w *writer, m []string) { w.text(m[1]) }},
	{regexp.MustCompile(`^<t:(-?\d{1,13})(?::([tTdDfFsSR]))?>`), (*writer).timestamp},
	{regexp.MustCompile(`^<(https?://[^\s<>]+)>|^(https?://[^\s<]*[^\s<.,:;"')\]*_])`), (*writer).address},
}

var maskedLink = regexp.MustCompile(`^\[((?:\\.|[^\[\]\\])+)\]\(<?(https?://[^\s<>()]+)>?\)`)

// emphases lists longer marks before the shorter ones that they begin with.
var emphases = []struct{ mark, open, end string }{
	{"**", "<strong>", "</strong>"},
	{"__", "<u>", "</u>"},
	{"~~", "<s>", "</s>"},
	{"||", `<span class="md-spoiler" tabindex="0">`, "</span>"},
	{"*", "<em>", "</em>"},
	{"_", "<em>", "</em>"},
}

func (w *writer) inline(text string) {
	previous := ' '
	for text != "" {
		used := w.markup(text, previous)
		if used == 0 {
			_, used = utf8.DecodeRuneInString(text)
			if text[0] == '\n' {
				w.WriteString("<br>")
			} else {
				w.text(text[:used])
			}
		}
		previous, _ = utf8.DecodeLastRuneInString(text[:used])
		text = text[used:]
	}
}

// markup writes the token, link or emphasis that text starts with, and returns its length: zero if there is none.
func (w *writer) markup(text string, previous rune) int {
	if found, match := tokenAt(text); match != nil {
		found.write(w, match)
		return len(match[0])
	}
	if match := maskedLink.FindStringSubmatch(text); match != nil {
		w.openLink(match[2])
		w.inline(match[1])
		w.WriteString("</a>")
		return len(match[0])
	}
	for _, emphasis := range emphases {
		rest, ok := strings.CutPrefix(text, emphasis.mark)
		if !ok || (emphasis.mark == "_" && inWord(previous)) || (emphasis.mark == "*" && strings.HasPrefix(rest, " ")) {
			continue
		}
		if end := closing(rest, emphasis.mark); end > 0 {
			w.WriteString(emphasis.open)
			w.inline(rest[:end])
			w.WriteString(emphasis.end)
			return end + 2*len(emphasis.mark)
		}
	}
	return 0
}

func tokenAt(text string) (token, []string) {
	if strings.ContainsAny(text[:1], "\\`<h") {
		for _, candidate := range tokens {
			if match := candidate.pattern.FindStringSubmatch(text); match != nil {
				return candidate, match
			}
		}
	}
	return token{}, nil
}

// closing returns where mark closes in text, or -1. It looks past tokens, so an escaped mark closes nothing.
func closing(text, mark string) int {
	for i := 0; i < len(text); i++ {
		rest := text[i:]
		if _, match := tokenAt(rest); match != nil {
			i += len(match[0]) - 1
			continue
		}
		after, ok := strings.CutPrefix(rest, mark)
		if !ok {
			continue
		}
		next, _ := utf8.DecodeRuneInString(after)
		switch doubled := next == rune(mark[0]); {
		case doubled && len(mark) == 1:
			i++ // The double mark belongs to an emphasis inside this one.
		case !doubled && (mark != "_" || !inWord(next)):
			return i
		}
	}
	return -1
}

func inWord(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r)
}

func (w *writer) element(tag, class, text string) {
	w.WriteString("<" + tag)
	if class != "" {
		w.WriteString(` class="` + class + `"`)
	}
	w.WriteString(">")
	w.text(text)
	w.WriteString("</" + tag + ">")
}

func (w *writer) codeBlock(match []string) {
	w.element("code", "md-block", strings.TrimSuffix(languageTag.ReplaceAllString(match[1], ""), "\n"))
}

func (w *writer) mention(match []string) {
	w.element("span", "md-mention", match[1][:1]+w.reader.Name(match[2]))
}

func (w *writer) timestamp(match []string) {
	seconds, _ := strconv.ParseInt(match[1], 10, 64) // The pattern admits only digits that fit.
	style := (match[2] + "f")[0]
	w.element("span", "md-time", w.reader.Time(time.Unix(seconds, 0), style))
}

func (w *writer) address(match []string) {
	w.openLink(match[1] + match[2])
	w.text(match[1] + match[2])
	w.WriteString("</a>")
}

// openLink starts a link. The patterns admit only http and https addresses.
func (w *writer) openLink(address string) {
	w.WriteString(`<a target="_blank" rel="noopener noreferrer" href="`)
	w.text(address)
	w.WriteString(`">`)
}
