package site

import (
	"net/http"
	"net/url"
	"strings"
	"time"
)

const (
	sessionCookie = "muster_session"
	// flashCookie carries a toast across a redirect.
	flashCookie = "muster_toast"
)

func (s *Site) secure() bool {
	return strings.HasPrefix(s.config.PublicURL, "https://")
}

// cookieName has, under https, the prefix that stops a neighbouring subdomain from setting the cookie.
func (s *Site) cookieName(name string) string {
	if s.secure() {
		return "__Host-" + name
	}
	return name
}

// cookie returns a cookie to set. An empty value removes it.
func (s *Site) cookie(name, value string, life time.Duration) *http.Cookie {
	if value == "" {
		life = -time.Second
	}
	return &http.Cookie{ //nolint:gosec // a browser drops a Secure cookie that comes over http
		Name: s.cookieName(name), Value: value, Path: "/", MaxAge: int(life.Seconds()),
		HttpOnly: true, Secure: s.secure(), SameSite: http.SameSiteLaxMode,
	}
}

func (s *Site) cookieValue(r *http.Request, name string) string {
	cookie, err := r.Cookie(s.cookieName(name))
	if err != nil {
		return ""
	}
	return cookie.Value
}

func (s *Site) setFlash(w http.ResponseWriter, text string) {
	http.SetCookie(w, s.cookie(flashCookie, url.QueryEscape(text), time.Minute))
}

// takeFlash returns the toast that a redirect left, once. The offline page, which is fetched unseen, leaves it be.
func (s *Site) takeFlash(w http.ResponseWriter, r *Request) string {
	if r.http.URL.Path == r.offlinePath() {
		return ""
	}
	text, _ := url.QueryUnescape(s.cookieValue(r.http, flashCookie)) // A damaged toast is no toast.
	if text != "" {
		s.setFlash(w, "")
	}
	return text
}
