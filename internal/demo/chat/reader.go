package chat

import (
	"cmp"
	"math"
	"strings"
	"time"

	"github.com/a-h/templ"

	"muster/internal/demo/markdown"
	"muster/internal/platform/i18n"
	"muster/internal/practice"
)

// reader shows messages as they look from one seat, at one moment. Times are shown in the zone of now.
type reader struct {
	Seat

	printer i18n.Printer
	now     time.Time
}

func (r reader) markdown(source string) templ.Component {
	return templ.Raw(markdown.HTML(source, r))
}

// Name implements [markdown.Reader].
func (r reader) Name(id string) string {
	return r.nameOf(practice.ParseID(id))
}

func (r reader) nameOf(id practice.ID) string {
	return cmp.Or(r.Member.Guild.DisplayName(id), r.printer.T("demo.unknown"))
}

// layouts holds Discord's timestamp styles, as its British English client writes them.
var layouts = map[byte]string{
	't': "15:04",
	'T': "15:04:05",
	'd': "02/01/2006",
	'D': "2 January 2006",
	'f': "2 January 2006 15:04",
	'F': "Monday, 2 January 2006 15:04",
	's': "02/01/2006 15:04",
	'S': "02/01/2006 15:04:05",
}

// Time implements [markdown.Reader].
func (r reader) Time(moment time.Time, style byte) string {
	if layout, ok := layouts[style]; ok {
		return moment.In(r.now.Location()).Format(layout)
	}
	gap := moment.Sub(r.now)
	if gap < 0 {
		return r.printer.T("demo.time.ago", "Span", span(gap.Abs()))
	}
	return r.printer.T("demo.time.in", "Span", span(gap))
}

// span gives a length of time in the largest unit that suits it.
func span(length time.Duration) i18n.Text {
	const day = 24 * time.Hour
	count := func(unit time.Duration) int { return int(math.Round(float64(length) / float64(unit))) }
	switch {
	case length < time.Minute:
		return i18n.M("demo.span.moment")
	case count(time.Minute) < 60:
		return i18n.M("demo.span.minutes", "Count", count(time.Minute))
	case count(time.Hour) < 24:
		return i18n.M("demo.span.hours", "Count", count(time.Hour))
	default:
		return i18n.M("demo.span.days", "Count", count(day))
	}
}

// stamp writes when something happened, briefly.
func (r reader) stamp(moment time.Time) string {
	return moment.In(r.now.Location()).Format("Mon 15:04")
}

// portrayed names the member whose avatar a section's thumbnail is likely to be: the first that its text names.
// It returns nothing for a button or an upload.
func (r reader) portrayed(section practice.Component) string {
	if media := section.Accessory.Media; media == nil || media.AttachmentID != 0 {
		return ""
	}
	text, first := practice.Message{Components: section.Components}.Raw(), ""
	for _, member := range r.Member.Guild.Members() {
		name := r.nameOf(member.ID)
		if at := strings.Index(text, name); at >= 0 {
			text, first = text[:at], name
		}
	}
	return first
}

// tints are the backgrounds of avatars, which the practice Discord does not have.
var tints = []int{0xe2571e, 0x12a594, 0x8e5cf0, 0x3b82f6, 0xe0457b, 0x5a9e2f, 0xd99a00}

func tint(name string) int {
	sum := 0
	for _, r := range name {
		sum += int(r)
	}
	return tints[sum%len(tints)]
}
