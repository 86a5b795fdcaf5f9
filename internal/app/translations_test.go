package app_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// pluralForms gives each language's forms by CLDR, less Spanish's "many", which is for millions.
var pluralForms = map[string][]string{
	"de": {"one", "other"},
	"es": {"one", "other"},
	"ru": {"one", "few", "many", "other"},
	"zh": {"other"},
	"ar": {"zero", "one", "two", "few", "many", "other"},
}

// translated lists the folders whose messages every language must have: War of Frontiers and the shared pages.
var translated = []string{"../platform", "../games/frontiers"}

// maxDescription is Discord's limit on the description of a command or an option.
const maxDescription = 100

func formsOf(m *i18n.Message) map[string]string {
	forms := map[string]string{"zero": m.Zero, "one": m.One, "two": m.Two, "few": m.Few, "many": m.Many, "other": m.Other}
	maps.DeleteFunc(forms, func(_, text string) bool { return strings.TrimSpace(text) == "" })
	return forms
}

// faultsOf compares a translation, which may be missing, with its English message.
func faultsOf(language string, english, translation *i18n.Message) (faults []string) {
	if translation == nil {
		return []string{"is missing"}
	}
	forms, required := formsOf(translation), []string{"other"}
	if english.One != "" {
		required = pluralForms[language]
	}
	for _, name := range required {
		if forms[name] == "" {
			faults = append(faults, "lacks the form "+name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(forms)) {
		want, got := placeholdersOf(english.One, english.Other), placeholdersOf(forms[name])
		if english.One != "" && (name != "other" || !slices.Contains(want, "Count")) {
			// A form may put its number into words, as Arabic does for two.
			isCount := func(placeholder string) bool { return placeholder == "Count" }
			want, got = slices.DeleteFunc(want, isCount), slices.DeleteFunc(got, isCount)
		}
		if !slices.Equal(got, want) {
			faults = append(faults, fmt.Sprintf("has the placeholders %v in the form %s, and needs %v", got, name, want))
		}
		if strings.Contains(placeholder.ReplaceAllString(forms[name], ""), "{{") {
			faults = append(faults, "has a broken placeholder in the form "+name)
		}
	}
	if strings.HasPrefix(english.ID, "command.") && utf8.RuneCountInString(translation.Other) > maxDescription {
		faults = append(faults, "is too long for Discord")
	}
	return faults
}

func TestMessagesAreFullyTranslated(t *testing.T) {
	t.Parallel()
	everything, required := readMessages(t, "en", ".."), readMessages(t, "en", translated...)
	for language := range pluralForms {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			translations := readMessages(t, language, "..")
			for _, key := range slices.Sorted(maps.Keys(everything)) {
				if required[key] != nil || translations[key] != nil {
					for _, fault := range faultsOf(language, everything[key], translations[key]) {
						t.Errorf("%s %s", key, fault)
					}
				}
				delete(translations, key)
			}
			for key := range translations {
				t.Errorf("%s has no English message", key)
			}
		})
	}
}

func TestFaultsInTranslatedMessagesAreFound(t *testing.T) {
	t.Parallel()
	plain := &i18n.Message{ID: "command.greet", Other: "Greet {{.Name}}"}
	plural := &i18n.Message{One: "{{.Count}} tower", Other: "{{.Count}} towers"}
	const counted = "{{.Count}} x"
	for _, test := range []struct {
		language             string
		english, translation *i18n.Message
		want                 string
	}{
		{"de", plain, &i18n.Message{Other: "{{.Name}} grüßen"}, ""},
		{"de", plain, nil, "is missing"},
		{"de", plain, &i18n.Message{Other: " "}, "lacks the form other"},
		{"es", plain, &i18n.Message{Other: "Saluda a {{.Nombre}}"}, "needs [Name]"},
		{"es", plain, &i18n.Message{Other: "{{.Name}} {{Name}}"}, "broken placeholder"},
		{"es", plain, &i18n.Message{Other: strings.Repeat("a", maxDescription) + "{{.Name}}"}, "too long"},
		{"ru", plural, &i18n.Message{One: counted, Many: counted, Other: counted}, "lacks the form few"},
		{"zh", plural, &i18n.Message{Other: counted}, ""},
		{"zh", plural, &i18n.Message{Other: "塔"}, "needs [Count]"},
		{"ar", plural, &i18n.Message{Zero: "x", One: "x", Two: "x", Few: counted, Many: counted, Other: counted}, ""},
	} {
		got := strings.Join(faultsOf(test.language, test.english, test.translation), "; ")
		if !strings.Contains(got, test.want) || (got == "") != (test.want == "") {
			t.Errorf("%s %+v: got %q, want %q", test.language, test.translation, got, test.want)
		}
	}
}
