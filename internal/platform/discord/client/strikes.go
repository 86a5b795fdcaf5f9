package client

import (
	"net/http"
	"time"
)

// Discord bans an address that draws 10,000 answers of 401, 403 or 429 in ten minutes.
// Any ten minutes overlap two of Muster's windows, so it allows itself under half of that in each.
const (
	strikeWindow = 10 * time.Minute
	maxStrikes   = 4000
)

// strikes counts the answers that lead to a ban.
type strikes struct {
	count     int
	windowEnd time.Time
}

// note takes in a response. It returns a time to keep quiet until, or zero if there is no need.
func (s *strikes) note(response *http.Response, now time.Time) (quietUntil time.Time) {
	limited := response.StatusCode == http.StatusTooManyRequests && response.Header.Get("X-RateLimit-Scope") != "shared"
	if !limited && response.StatusCode != http.StatusUnauthorized && response.StatusCode != http.StatusForbidden {
		return time.Time{}
	}
	if now.After(s.windowEnd) {
		*s = strikes{windowEnd: now.Add(strikeWindow)}
	}
	if s.count++; s.count < maxStrikes {
		return time.Time{}
	}
	return s.windowEnd
}
