package rules

import "math"

// circles are the round emoji, with the colours in which Discord draws them.
var circles = []struct {
	emoji  string
	colour int
}{
	{"🔴", 0xDD2E44}, {"🟠", 0xF4900C}, {"🟡", 0xFDCB58}, {"🟢", 0x3FA75A}, {"🔵", 0x3F8FE0},
	{"🟣", 0xA065C8}, {"🟤", 0x8F5A40}, {"⚫", 0x202020}, {"⚪", 0xE6E7E8},
}

// Mark is the tribe's emoji, or else the circle nearest to its colour.
func (t Tribe) Mark() string {
	if t.Emoji != "" {
		return t.Emoji
	}
	if t.Colour == 0 {
		return "⚪"
	}
	mark, least := "", math.MaxInt
	for _, circle := range circles {
		distance := 0
		for shift := 0; shift <= 16; shift += 8 {
			difference := t.Colour>>shift&0xFF - circle.colour>>shift&0xFF
			distance += difference * difference
		}
		if distance < least {
			mark, least = circle.emoji, distance
		}
	}
	return mark
}
