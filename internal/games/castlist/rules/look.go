package rules

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"muster/internal/platform/refusal"
)

// The most characters in a tribe's name, which is Discord's limit for a role, and in its emoji.
const (
	MaxTribeName = 100
	MaxEmoji     = 16
	// MaxLooksText is the size of a form's box for [ReadLooks], which holds as many of the longest lines as there can be tribes.
	MaxLooksText = 1500
)

// Look is a tribe's name, emoji and colour as a host typed them.
type Look struct {
	Name, Emoji string
	// Colour is a name from the palette, or a hex code.
	Colour string
}

type namedColour struct {
	name string
	rgb  int
}

// palette is ordered so that the first few are far apart.
var palette = []namedColour{
	{"red", 0xE74C3C}, {"blue", 0x3498DB}, {"yellow", 0xF1C40F}, {"green", 0x2ECC71}, {"purple", 0x9B59B6},
	{"orange", 0xE67E22}, {"teal", 0x1ABC9C}, {"pink", 0xF368A6}, {"brown", 0x8F5A40}, {"grey", 0x95A5A6},
	{"white", 0xFFFFFF}, {"black", 0x010101}, // Discord reads 0 as no colour.
}

const pictograph = `[\x{A9}\x{AE}\x{203C}\x{2049}\x{2122}\x{2139}\x{2194}-\x{2BFF}\x{3030}\x{303D}\x{3297}\x{3299}\x{1F000}-\x{1F1E5}\x{1F200}-\x{1FAFF}]` +
	`[\x{FE0F}\x{1F3FB}-\x{1F3FF}\x{E0020}-\x{E007F}]*`

var (
	// oneEmoji matches a flag, a digit's keycap, or joined pictographs. None holds markdown, so an emoji needs no escaping.
	oneEmoji = regexp.MustCompile(`^(?:[\x{1F1E6}-\x{1F1FF}]{2}|[0-9]\x{FE0F}?\x{20E3}|` + pictograph + `(?:\x{200D}` + pictograph + `)*)$`)
	hexCode  = regexp.MustCompile(`^#?[0-9a-fA-F]{6}$`)
)

// Look returns the tribe as a form shows it.
func (t Tribe) Look() Look {
	return Look{Name: t.Name, Emoji: t.Emoji, Colour: fmt.Sprintf("#%06X", t.Colour)}
}

// Tribe reads the look. If it names no colour, the tribe gets the given one.
func (l Look) Tribe(colour int) (Tribe, error) {
	tribe := Tribe{Name: strings.TrimSpace(l.Name), Emoji: l.Emoji, Colour: colour}
	switch named := slices.IndexFunc(palette, func(c namedColour) bool { return strings.EqualFold(c.name, l.Colour) }); {
	case tribe.Name == "" || utf8.RuneCountInString(tribe.Name) > MaxTribeName:
		return Tribe{}, refusal.New(refusal.Invalid, "castlist.tribe.name", "Max", MaxTribeName)
	case l.Emoji != "" && !isEmoji(l.Emoji):
		return Tribe{}, refusal.New(refusal.Invalid, "castlist.tribe.emoji")
	case named >= 0:
		tribe.Colour = palette[named].rgb
	case hexCode.MatchString(l.Colour):
		rgb, err := strconv.ParseInt(strings.TrimPrefix(l.Colour, "#"), 16, 32)
		tribe.Colour = int(rgb)
		return tribe, err
	case l.Colour != "":
		names := make([]string, len(palette))
		for i, c := range palette {
			names[i] = c.name
		}
		return Tribe{}, refusal.New(refusal.Invalid, "castlist.tribe.colour", "Names", strings.Join(names, ", "))
	}
	return tribe, nil
}

func isEmoji(text string) bool {
	return utf8.RuneCountInString(text) <= MaxEmoji && oneEmoji.MatchString(text)
}

// ReadLooks reads a tribe from each line that is not blank: its name, with an optional emoji before it and hex code
// after it. A colour's name is not read here, as it may well end a tribe's.
func ReadLooks(text string) []Look {
	var looks []Look
	for line := range strings.Lines(text) {
		var look Look
		words := strings.Fields(line)
		if len(words) > 1 && isEmoji(words[0]) {
			look.Emoji, words = words[0], words[1:]
		}
		if last := len(words) - 1; last > 0 && words[last][0] == '#' && hexCode.MatchString(words[last]) {
			look.Colour, words = words[last], words[:last]
		}
		if look.Name = strings.Join(words, " "); look.Name != "" {
			looks = append(looks, look)
		}
	}
	return looks
}

// NewTribes reads the looks of tribes that have no role yet. Those without a colour get one unlike the others'.
func NewTribes(looks []Look, others []Tribe) ([]Tribe, error) {
	if len(looks) == 0 || len(looks) > MaxTribes {
		return nil, refusal.New(refusal.Invalid, "castlist.tribe.count", "Max", MaxTribes)
	}
	var tribes []Tribe
	for _, look := range looks {
		tribe, err := look.Tribe(FreeColour(slices.Concat(others, tribes)))
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(tribes, func(t Tribe) bool { return strings.EqualFold(t.Name, tribe.Name) }) {
			return nil, refusal.New(refusal.Invalid, "castlist.tribe.twice", "Tribe", tribe.Name)
		}
		tribes = append(tribes, tribe)
	}
	return tribes, nil
}

// FreeColour returns the first colour of the palette that the fewest of these tribes resemble.
func FreeColour(tribes []Tribe) int {
	uses := map[string]int{}
	for _, tribe := range tribes {
		uses[Tribe{Colour: tribe.Colour}.Mark()]++
	}
	used := func(c namedColour) int { return uses[Tribe{Colour: c.rgb}.Mark()] }
	return slices.MinFunc(palette, func(a, b namedColour) int { return cmp.Compare(used(a), used(b)) }).rgb
}
