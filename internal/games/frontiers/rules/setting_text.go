package rules

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"muster/internal/platform/refusal"
)

// This file reads and writes the settings that are lists.

const (
	oneHour Minutes = 60

	maxSlots     = 12
	maxRungs     = 6
	maxLeadHours = 24
)

// items splits a list at its commas, semicolons and line breaks, and drops all spaces.
func items(list string) []string {
	var found []string
	for item := range strings.FieldsFuncSeq(list, func(r rune) bool { return strings.ContainsRune(",;\n，、،", r) }) {
		if item = strings.Join(strings.Fields(item), ""); item != "" {
			found = append(found, item)
		}
	}
	return found
}

func joined[T ~string](list []T, separator string) string {
	parts := make([]string, len(list))
	for i, item := range list {
		parts[i] = string(item)
	}
	return strings.Join(parts, separator)
}

func showSlots(t Template) string { return joined(t.Slots, ", ") }

var slotPattern = regexp.MustCompile(`^(\d{1,2}(?::\d\d)?)\p{Pd}(\d{1,2}(?::\d\d)?)$`)

func readSlots(t *Template, list string) error {
	t.Slots = nil
	for _, item := range items(list) {
		var from, until string
		if match := slotPattern.FindStringSubmatch(item); match != nil {
			from, until = timeOfDay(match[1]), timeOfDay(match[2])
		}
		if from == "" || until == "" || from == until {
			return refusal.New(refusal.Invalid, "frontiers.template.slot", "Text", item)
		}
		t.Slots = append(t.Slots, Slot(from+"-"+until))
	}
	slices.Sort(t.Slots)
	if t.Slots = slices.Compact(t.Slots); len(t.Slots) == 0 || len(t.Slots) > maxSlots {
		return refusal.New(refusal.Invalid, "frontiers.template.slot_count", "Limit", maxSlots)
	}
	return nil
}

// timeOfDay writes "9" or "9:00" as "09:00". It is empty for what is no time.
func timeOfDay(text string) string {
	if !strings.Contains(text, ":") {
		text += ":00"
	}
	if text == "24:00" {
		return "00:00"
	}
	parsed, err := time.Parse("15:04", text)
	if err != nil {
		return ""
	}
	return parsed.Format("15:04")
}

func showLadder(leads []Minutes) string {
	rungs := make([]string, len(leads))
	for i, lead := range leads {
		switch {
		case lead == 0:
			rungs[i] = "0"
		case lead%oneHour == 0:
			rungs[i] = fmt.Sprintf("%dh", lead/oneHour)
		default:
			rungs[i] = fmt.Sprintf("%dm", lead)
		}
	}
	return strings.Join(rungs, ", ")
}

// readLadder reads "1h, 30m, 0" in any order. A ladder that expires at its moment can have no rung there.
func readLadder(list string, expiresAtMoment bool) ([]Minutes, error) {
	leads := []Minutes{}
	for _, item := range items(list) {
		lead, err := time.ParseDuration(strings.Replace(strings.ToLower(item), "min", "m", 1))
		if err != nil || lead < 0 || lead > maxLeadHours*time.Hour || lead%time.Minute != 0 {
			return nil, refusal.New(refusal.Invalid, "frontiers.template.rung", "Text", item, "Limit", maxLeadHours)
		}
		if lead == 0 && expiresAtMoment {
			return nil, refusal.New(refusal.Invalid, "frontiers.template.rung_at_lock")
		}
		leads = append(leads, Minutes(lead/time.Minute))
	}
	slices.Sort(leads)
	slices.Reverse(leads)
	if leads = slices.Compact(leads); len(leads) > maxRungs {
		return nil, refusal.New(refusal.Invalid, "frontiers.template.rung_count", "Limit", maxRungs)
	}
	return leads, nil
}

func showMap(t Template) string {
	var entries []string
	for _, tower := range t.Towers {
		if front := t.OpensBehind[tower]; len(front) > 0 {
			entries = append(entries, string(tower)+": "+joined(front, " "))
		}
	}
	return strings.Join(entries, "; ")
}

// readMap reads "A: B C D; B: E". Every tower gets an entry, so that none falls back to the default when stored.
func readMap(t *Template, list string) error {
	t.OpensBehind = map[Tower][]Tower{}
	for _, tower := range t.Towers {
		t.OpensBehind[tower] = nil
	}
	var behind Tower
	for _, item := range items(strings.ToUpper(list)) {
		front := item
		if before, after, found := strings.Cut(item, ":"); found {
			behind, front = Tower(before), after
		}
		for _, letter := range strings.TrimFunc(front, unicode.IsPunct) {
			if !slices.Contains(t.Towers, behind) || !slices.Contains(t.Towers, Tower(letter)) {
				return refusal.New(refusal.Invalid, "frontiers.template.map", "Text", item)
			}
			t.OpensBehind[behind] = append(t.OpensBehind[behind], Tower(letter))
		}
	}
	return t.checkReachable()
}

// checkReachable refuses a map on which some tower could never be attacked.
func (t Template) checkReachable() error {
	closed := slices.Clone(t.Towers)
	for range t.Towers {
		before := slices.Clone(closed)
		closed = slices.DeleteFunc(closed, func(tower Tower) bool {
			front := t.OpensBehind[tower]
			return len(front) == 0 || slices.ContainsFunc(front, func(f Tower) bool { return !slices.Contains(before, f) })
		})
	}
	if len(closed) > 0 {
		return refusal.New(refusal.Invalid, "frontiers.template.map_closed", "Tower", closed[0])
	}
	return nil
}
