package rules

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const pronoun = `(?:she|her|hers|he|him|his|they|them|theirs|it|its|xe|xem|ze|zir|hir|fae|faer|ey|em|any)`

var (
	pronounSet    = regexp.MustCompile(`(?i)\b` + pronoun + `(?:\s*/\s*` + pronoun + `){1,2}\b`)
	pronounChoice = regexp.MustCompile(`(?i)\b(any|all|ask|no)\b.*\bpronouns?\b|\bpronouns?\b.*\b(any|all|ask|no)\b`)
	ianaName      = regexp.MustCompile(`\b(?:Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific)(?:/[A-Za-z_-]+){1,2}`)
	utcOffset     = regexp.MustCompile(`(?i)\b(?:UTC|GMT)\s*([+-])\s*(\d\d?)(?::(\d\d))?\b`)
	word          = regexp.MustCompile(`\pL+`)
)

// knownZones are the zones that servers name their roles after. minutes is the offset outside daylight saving.
var knownZones = []struct {
	name          string
	minutes       int
	abbreviations string
	phrase        string
}{
	{"Pacific/Honolulu", -600, "HST", "hawaii time"},
	{"America/Anchorage", -540, "AKST AKDT", "alaska time"},
	{"America/Los_Angeles", -480, "PST PDT PT", "pacific time"},
	{"America/Denver", -420, "MST MDT MT", "mountain time"},
	{"America/Chicago", -360, "CST CDT CT", "central time"},
	{"America/New_York", -300, "EST EDT ET", "eastern time"},
	{"America/Halifax", -240, "AST ADT", "atlantic time"},
	{"America/St_Johns", -210, "NST NDT", "newfoundland time"},
	{"America/Sao_Paulo", -180, "BRT", "brazil time"},
	{"Europe/London", 0, "GMT BST", "uk time"},
	{"Europe/Paris", 60, "CET CEST", "central european"},
	{"Europe/Athens", 120, "EET EEST", "eastern european"},
	{"Africa/Johannesburg", 120, "SAST", "south africa time"},
	{"Europe/Moscow", 180, "MSK", "moscow time"},
	{"Asia/Kolkata", 330, "IST", "india time"},
	{"Asia/Kathmandu", 345, "NPT", "nepal time"},
	{"Asia/Singapore", 480, "SGT", "singapore time"},
	{"Asia/Manila", 480, "PHT", "philippine time"},
	{"Australia/Perth", 480, "AWST", "perth time"},
	{"Asia/Tokyo", 540, "JST", "japan time"},
	{"Asia/Seoul", 540, "KST", "korea time"},
	{"Australia/Adelaide", 570, "ACST ACDT", "adelaide time"},
	{"Australia/Sydney", 600, "AEST AEDT", "sydney time"},
	{"Pacific/Auckland", 720, "NZST NZDT", "new zealand time"},
}

// SuggestPronouns returns the pronouns that a role's name stands for, or nothing.
func SuggestPronouns(name string) string {
	if set := pronounSet.FindString(name); set != "" {
		return strings.ToLower(strings.Join(strings.Fields(set), ""))
	}
	if match := pronounChoice.FindStringSubmatch(name); match != nil {
		return strings.Replace(strings.ToLower(match[1]+match[2]), "ask", "ask for", 1) + " pronouns"
	}
	return ""
}

// SuggestZone returns the IANA zone that a role's name seems to stand for, or nothing. It prefers a place, which
// follows daylight saving, to a fixed offset. Abbreviations count only in capitals, and a bare place never does,
// as tribes are named after places too.
func SuggestZone(name string) string {
	if iana := ianaName.FindString(name); iana != "" {
		return iana
	}
	name = strings.ReplaceAll(name, "−", "-")
	minutes, hasOffset := offsetIn(name)
	words := word.FindAllString(utcOffset.ReplaceAllString(name, " "), -1)
	for _, zone := range knownZones {
		named := strings.Contains(strings.ToLower(name), zone.phrase) ||
			slices.ContainsFunc(strings.Fields(zone.abbreviations), func(a string) bool { return slices.Contains(words, a) })
		agrees := !hasOffset || minutes == zone.minutes || minutes == zone.minutes+60
		if named && agrees || minutes%60 != 0 && minutes == zone.minutes {
			return zone.name
		}
	}
	switch {
	case minutes%60 != 0:
		return ""
	case minutes != 0:
		return fmt.Sprintf("Etc/GMT%+d", -minutes/60) // these names have the sign reversed
	case hasOffset || slices.Contains(words, "UTC"):
		return "UTC"
	default:
		return ""
	}
}

func offsetIn(name string) (minutes int, found bool) {
	match := utcOffset.FindStringSubmatch(name)
	if match == nil {
		return 0, false
	}
	hours, _ := strconv.Atoi(match[1] + match[2])
	minutes, _ = strconv.Atoi(match[1] + match[3])
	return hours*60 + minutes, true
}

// ZoneLabel writes a zone as people know it, and would type it: "Etc/GMT-8" is "UTC+8".
func ZoneLabel(zone string) string {
	return strings.NewReplacer("Etc/GMT-", "UTC+", "Etc/GMT+", "UTC-").Replace(zone)
}
