package ui_test

import (
	"log/slog"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"muster/internal/platform/discord/ui"
	"muster/internal/platform/i18n"
)

func TestEscapeLeavesTextAsTyped(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]ui.Markup{
		"Åsa the 3rd.":         "Åsa the 3rd.",
		"@everyone":            `\@everyone`,
		"# big":                `\# big`,
		"-# small":             `\-\# small`,
		"1. first":             `1\. first`,
		"[x](http://a.b)":      `\[x\]\(http\:\/\/a.b\)`,
		"<@123> ||s|| `c`":     "\\<\\@123\\> \\|\\|s\\|\\| \\`c\\`",
		`**b** _i_ ~~s~~ \`:    `\*\*b\*\* \_i\_ \~\~s\~\~ \\`,
		"two\n> lines":         `two \> lines`,
		"\u202eturned":         "turned",
		"ليلى":                 "\u2068ليلى\u2069",
		"$1 and ${0} 👩\u200d🚀": "$1 and ${0} 👩\u200d🚀",
	} {
		if got := ui.Escape(text); got != want {
			t.Errorf("Escape(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestMdEscapesArgumentsButNotTheMessage(t *testing.T) {
	t.Parallel()
	catalog, err := i18n.Load(slog.New(slog.DiscardHandler), fstest.MapFS{"locales/en.toml": {Data: []byte(`
		"outer" = "**{{.Name}}** {{.Who}} {{.When}} {{.Inner}} {{.List}}"
		"inner" = "_{{.Name}}_"`)}})
	if err != nil {
		t.Fatal(err)
	}
	got := ui.Printer{Printer: catalog.Printer()}.Md("outer",
		"Name", "*a*", "Who", ui.Mention("1"), "When", time.Unix(60, 0), "Inner", i18n.M("inner", "Name", "#b"), "List", []string{"@c", "d"})
	if want := ui.Markup(`**\*a\*** <@1> <t:60:f> _\#b_ \@c, d`); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestClipCountsAsDiscordMight(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{"abcd": "abcd", "abcde": "abc…", "😀😀": "😀😀", "😀😀a": "😀…"} {
		if got := ui.Clip(text, 4); got != want {
			t.Errorf("Clip(%q, 4) = %q, want %q", text, got, want)
		}
	}
}

func TestFits(t *testing.T) {
	t.Parallel()
	sections := func(n int) ui.Message {
		parts := make([]ui.Component, n)
		for i := range parts {
			parts[i] = ui.Section(ui.Button("id", "label"), "text")
		}
		return ui.NewMessage(ui.Card(0, parts...))
	}
	repeated := func(text string, n int) ui.Message { return ui.Say(ui.Markup(strings.Repeat(text, n))) }
	for name, test := range map[string]struct {
		message ui.Message
		want    bool
	}{
		"40 components":    {sections(13), true},
		"43 components":    {sections(14), false},
		"4,000 letters":    {repeated("a", 4000), true},
		"4,001 letters":    {repeated("a", 4001), false},
		"10,500 bytes":     {repeated("龙", 3500), false},
		"just under bytes": {repeated("龙", 3386), true},
	} {
		if got := test.message.Fits(); got != test.want {
			t.Errorf("%s: Fits() = %v", name, got)
		}
	}
}

func TestForDMScopesACopy(t *testing.T) {
	t.Parallel()
	message := ui.NewMessage(ui.Card(0, ui.Section(ui.Button("go:1", "Go"), "text")))
	idOf := func(m ui.Message) string { return m.Components[0].Children[0].Accessory.CustomID }
	if community, id := ui.CutScope(idOf(message.ForDM("42"))); community != "42" || id != "go:1" || idOf(message) != "go:1" {
		t.Errorf("got %q and %q, and the original has %q", community, id, idOf(message))
	}
}
