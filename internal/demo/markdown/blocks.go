// Package markdown turns the text of a Discord message into HTML.
//
// Discord's dialect is not CommonMark: a line break is kept, two underscores underline, and angle brackets hold
// mentions and times. Every character of the source is escaped, so the only markup in the result is this package's.
package markdown

import (
	"html"
	"regexp"
	"strings"
	"time"
)

// Reader is whoever a message is shown to.
type Reader interface {
	// Name returns the name of a user, role or channel.
	Name(id string) string
	// Time writes a moment in one of Discord's styles, such as 'f' or 'R'.
	Time(moment time.Time, style byte) string
}

// HTML renders a message's text for a reader.
func HTML(source string, reader Reader) string {
	w := writer{reader: reader}
	w.blocks(strings.Split(source, "\n"), false)
	return w.String()
}

type writer struct {
	strings.Builder

	reader Reader
}

const fence = "```"

var (
	headingLine = regexp.MustCompile(`^(#{1,3}|-#) +(\S.*)$`)
	listLine    = regexp.MustCompile(`^( *)(?:[-*]|(\d{1,9})\.) +(.*)$`)
	languageTag = regexp.MustCompile(`^[\w+-]*\n`)
)

// blocks writes lines as headings, lists, quotes and paragraphs. Quotes do not nest.
func (w *writer) blocks(lines []string, quoted bool) {
	for len(lines) > 0 {
		used := 1
		switch line := lines[0]; {
		case !quoted && isQuote(line):
			used = w.quote(lines)
		case headingLine.MatchString(line):
			w.heading(headingLine.FindStringSubmatch(line))
		case listLine.MatchString(line):
			used = w.list(lines)
		default:
			used = w.paragraph(lines, quoted)
		}
		lines = lines[used:]
	}
}

func isQuote(line string) bool {
	return strings.HasPrefix(line, "> ") || strings.HasPrefix(line, ">>> ")
}

// quote writes the quote that lines starts with, and returns how many lines it took.
func (w *writer) quote(lines []string) int {
	var inner []string
	for i, line := range lines {
		if rest, ok := strings.CutPrefix(line, ">>> "); ok {
			inner = append(append(inner, rest), lines[i+1:]...)
			break
		}
		rest, ok := strings.CutPrefix(line, "> ")
		if !ok {
			break
		}
		inner = append(inner, rest)
	}
	w.WriteString("<blockquote>")
	w.blocks(inner, true)
	w.WriteString("</blockquote>")
	return len(inner)
}

// heading writes a paragraph with a class, because a message's headings are not part of the page's outline.
func (w *writer) heading(match []string) {
	class := map[string]string{"#": "md-h1", "##": "md-h2", "###": "md-h3", "-#": "md-small"}[match[1]]
	w.WriteString(`<p class="` + class + `">`)
	w.inline(match[2])
	w.WriteString("</p>")
}

// list writes the list that lines starts with, and returns how many lines it took.
func (w *writer) list(lines []string) int {
	first := listLine.FindStringSubmatch(lines[0])
	indent, numbered := len(first[1]), first[2] != ""
	open, end := "<ul>", "</ul>"
	if numbered {
		open, end = `<ol start="`+first[2]+`">`, "</ol>"
	}
	w.WriteString(open)
	used := 0
	for used < len(lines) {
		item := listLine.FindStringSubmatch(lines[used])
		if item == nil || len(item[1]) < indent || (item[2] != "") != numbered {
			break
		}
		w.WriteString("<li>")
		w.inline(item[3])
		for used++; used < len(lines) && listIndent(lines[used]) > indent; {
			used += w.list(lines[used:])
		}
		w.WriteString("</li>")
	}
	w.WriteString(end)
	return used
}

// listIndent returns how far a list item is indented, or -1 for any other line.
func listIndent(line string) int {
	item := listLine.FindStringSubmatch(line)
	if item == nil {
		return -1
	}
	return len(item[1])
}

// paragraph writes lines up to the next block that is outside a code fence, and returns how many it took.
func (w *writer) paragraph(lines []string, quoted bool) int {
	used, fences := 1, strings.Count(lines[0], fence)
	for _, line := range lines[1:] {
		startsBlock := (!quoted && isQuote(line)) || headingLine.MatchString(line) || listLine.MatchString(line)
		if startsBlock && fences%2 == 0 {
			break
		}
		used++
		fences += strings.Count(line, fence)
	}
	if text := strings.Trim(strings.Join(lines[:used], "\n"), "\n"); text != "" {
		w.WriteString("<p>")
		w.inline(text)
		w.WriteString("</p>")
	}
	return used
}

func (w *writer) text(text string) {
	w.WriteString(html.EscapeString(text))
}
