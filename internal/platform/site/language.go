package site

import (
	"context"
	"slices"
	"time"

	"golang.org/x/text/language"

	"muster/internal/platform/refusal"
)

const (
	// languageCookie holds a choice that was made outside a community, where there is no account to keep it.
	languageCookie = "muster_language"
	languageLife   = 365 * 24 * time.Hour
)

// chooseLanguage loads the page anew, since its direction may change too. An empty choice is automatic.
func (s *Site) chooseLanguage(ctx context.Context, r *Request) (Response, error) {
	chosen := r.Value("language")
	if chosen != "" && !slices.ContainsFunc(s.config.Catalog.Languages(), func(tag language.Tag) bool { return tag.String() == chosen }) {
		return nil, refusal.New(refusal.Invalid, "site.language.unknown")
	}
	reload := Redirect{cookie: s.cookie(languageCookie, chosen, languageLife)}
	if !r.inCommunity() {
		return reload, nil
	}
	return reload, s.config.Communities.ChooseLanguage(ctx, r.Actor, chosen)
}

func (r *Request) languagePath() string {
	if r.inCommunity() {
		return Path(r.Actor.Community.ID, "language")
	}
	return "/language"
}
