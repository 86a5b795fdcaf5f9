package i18n

import (
	"fmt"
	"io/fs"
	"log/slog"

	"github.com/BurntSushi/toml"
	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Catalog holds the messages of every package, in every language.
type Catalog struct {
	bundle  *goi18n.Bundle
	matcher language.Matcher
	log     *slog.Logger
}

// Load reads the files locales/*.toml of each source. A file's name ends in its language: en.toml, hub.de.toml.
// A message that cannot be printed later is logged as an error.
func Load(log *slog.Logger, sources ...fs.FS) (*Catalog, error) {
	bundle := goi18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	for _, source := range sources {
		files, err := fs.Glob(source, "locales/*.toml")
		if err != nil {
			return nil, fmt.Errorf("list messages: %w", err)
		}
		for _, file := range files {
			if _, err := bundle.LoadMessageFileFS(source, file); err != nil {
				return nil, fmt.Errorf("read messages %s: %w", file, err)
			}
		}
	}
	return &Catalog{bundle: bundle, matcher: language.NewMatcher(bundle.LanguageTags()), log: log}, nil
}

// Languages lists the languages that have messages, English first.
func (c *Catalog) Languages() []language.Tag {
	return c.bundle.LanguageTags()
}

// Printer returns a printer for the first preference that Muster speaks, or else for English.
// A preference is a language tag or an Accept-Language header, and may be empty.
func (c *Catalog) Printer(preferences ...string) Printer {
	_, index := language.MatchStrings(c.matcher, preferences...)
	tag := c.Languages()[index]
	return Printer{
		Language:  tag,
		Languages: c.Languages(),
		localizer: goi18n.NewLocalizer(c.bundle, tag.String()),
		numbers:   numberPrinter(tag),
		log:       c.log,
	}
}

// numberPrinter writes the digits 0 to 9 in every language, as times and slots do.
// The Arabic zero is a dot, which cannot be told from the one between figures.
func numberPrinter(tag language.Tag) *message.Printer {
	latin, _ := tag.SetTypeForKey("nu", "latn") // It fails only for a malformed key or type.
	return message.NewPrinter(latin)
}
