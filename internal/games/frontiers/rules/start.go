package rules

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"muster/internal/platform/refusal"
)

var (
	discordTimestamp = regexp.MustCompile(`^<t:(\d{1,11})(?::[a-zA-Z])?>$`)
	// startLayouts are RFC 3339, with the seconds and the zone left optional.
	startLayouts = []string{time.RFC3339, "2006-01-02T15:04Z07:00", "2006-01-02T15:04:05", "2006-01-02T15:04"}
)

// ParseStart reads a time as an officer writes it: "2027-01-04 00:00", RFC 3339 or a Discord timestamp.
// A time that names no zone is in UTC, the game's own.
func ParseStart(text string) (time.Time, error) {
	text = strings.TrimSpace(text)
	if match := discordTimestamp.FindStringSubmatch(text); match != nil {
		if seconds, err := strconv.ParseInt(match[1], 10, 64); err == nil {
			return time.Unix(seconds, 0).UTC(), nil
		}
	}
	compact := strings.Join(strings.Fields(strings.TrimSuffix(strings.ToUpper(text), "UTC")), "T")
	for _, layout := range startLayouts {
		if start, err := time.Parse(layout, compact); err == nil {
			return start.UTC().Truncate(time.Second), nil
		}
	}
	return time.Time{}, refusal.New(refusal.Invalid, "frontiers.start.unreadable")
}
