package chat

import (
	"slices"
	"strconv"
	"strings"

	"muster/internal/games/castlist"
	"muster/internal/platform/discord/ui"
)

const (
	// listsPerPage leaves room in the select for the default castlist and the two options that turn the page.
	listsPerPage = ui.MaxOptions - 3
	// pagePrefix begins the value of an option that turns the page. No castlist's id does.
	pagePrefix = "page-"
)

// readChoice reads a value of the hub's select: a castlist's id, or a page with nothing chosen.
func readChoice(value string) (chosen string, page int) {
	if number, turned := strings.CutPrefix(value, pagePrefix); turned {
		page, _ = strconv.Atoi(number) // Anything else is the first page.
		return "", page
	}
	return value, 0
}

// castlistSelect offers the default castlist and a page of the others: that of the chosen one, or else the given one.
func castlistSelect(p ui.Printer, all []castlist.Entry, chosen string, page int) ui.Component {
	others := all[1:]
	if i := slices.IndexFunc(others, func(e castlist.Entry) bool { return e.ID == chosen }); i >= 0 {
		page = i / listsPerPage
	}
	last := max(0, len(others)-1) / listsPerPage
	page = min(max(page, 0), last)

	var options []ui.Option
	for _, entry := range slices.Concat(all[:1], others[page*listsPerPage:min(len(others), (page+1)*listsPerPage)]) {
		option := ui.Option{Label: p.Print(entry.Title()), Value: entry.ID, Description: p.T("castlist.hub.live"), Default: entry.ID == chosen}
		if entry.Archive {
			option.Description = p.T("castlist.hub.archive")
		}
		options = append(options, option)
	}
	turn := func(to int, label, emoji string) ui.Option {
		number := p.T("castlist.page.number", "Page", to+1, "Pages", last+1)
		return ui.Option{Label: label, Value: pagePrefix + strconv.Itoa(to), Description: number, Emoji: ui.EmojiOf(emoji)}
	}
	if page > 0 {
		options = append(options, turn(page-1, p.T("castlist.hub.newer"), "⬅️"))
	}
	if page < last {
		options = append(options, turn(page+1, p.T("castlist.hub.older"), "➡️"))
	}
	hint := p.T("castlist.hub.choose")
	if last > 0 {
		hint = p.T("castlist.hub.choose.paged", "Page", page+1, "Pages", last+1)
	}
	return ui.Select(chooseRoute.ID(), hint, options...)
}
