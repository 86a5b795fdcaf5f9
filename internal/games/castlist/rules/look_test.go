package rules_test

import (
	"slices"
	"strings"
	"testing"

	"muster/internal/games/castlist/rules"
)

func TestLookIsReadOrRefused(t *testing.T) {
	t.Parallel()
	const fallback = 7
	for look, colour := range map[rules.Look]int{
		{Name: "A"}: fallback,
		{Name: "A", Emoji: "🔥", Colour: "Teal"}:        0x1ABC9C,
		{Name: "A", Emoji: "🏳️‍🌈", Colour: "00ff00"}:   0x00FF00,
		{Name: "A", Emoji: "🇫🇯", Colour: "#000000"}:    0,
		{Name: "A", Emoji: "👍🏽"}:                       fallback,
		{Name: strings.Repeat("界", 100), Emoji: "1️⃣"}: fallback,
	} {
		if tribe, err := look.Tribe(fallback); err != nil || tribe.Colour != colour || tribe.Emoji != look.Emoji {
			t.Errorf("%v is read as %v, %v", look, tribe, err)
		}
	}
	for _, look := range []rules.Look{
		{Name: " "}, {Name: strings.Repeat("a", 101)}, {Name: "A", Colour: "#12345"}, {Name: "A", Colour: "mauve"},
		{Name: "A", Emoji: "🔥🔥"}, {Name: "A", Emoji: ":fire:"}, {Name: "A", Emoji: "@everyone"}, {Name: "A", Emoji: "*️⃣"},
	} {
		if _, err := look.Tribe(fallback); err == nil {
			t.Errorf("%v is accepted", look)
		}
	}
}

func TestNewTribesAreReadFromLinesAndGetUnlikeColours(t *testing.T) {
	t.Parallel()
	red := []rules.Tribe{{Colour: 0xEE2233}}
	got, err := rules.NewTribes(rules.ReadLooks("🌞 Sol  Ana #3498db\r\n\n Deep Blue\nThe Facade\n"), red)
	want := []rules.Tribe{{Name: "Sol Ana", Emoji: "🌞", Colour: 0x3498DB}, {Name: "Deep Blue", Colour: 0xF1C40F}, {Name: "The Facade", Colour: 0x2ECC71}}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	for _, text := range []string{" \n", "Luzon\nluzon", "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk"} {
		if _, err := rules.NewTribes(rules.ReadLooks(text), nil); err == nil {
			t.Errorf("%q is accepted", text)
		}
	}
}
