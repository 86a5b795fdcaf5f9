package site

import (
	"cmp"
	"net/http"
	"slices"

	"golang.org/x/text/language"

	"muster/internal/platform/community"
	"muster/internal/platform/i18n"
)

// printer prefers the account's language, which may be empty, to one picked in this browser, and that to the browser's own.
func (s *Site) printer(r *http.Request, chosen string) i18n.Printer {
	return s.config.Catalog.Printer(chosen, s.cookieValue(r, languageCookie), r.Header.Get("Accept-Language"))
}

// direction returns the value of the dir attribute for a language.
func direction(tag language.Tag) string {
	script, _ := tag.Script()
	if slices.Contains([]string{"Arab", "Hebr"}, script.String()) {
		return "rtl"
	}
	return "ltr"
}

// personName names the local owner too.
func personName(p i18n.Printer, name string) string {
	return cmp.Or(name, p.T("site.local.owner"))
}

// communityName names the local community too.
func communityName(p i18n.Printer, c community.Community) string {
	return cmp.Or(c.Name, p.T("site.local.name"))
}
