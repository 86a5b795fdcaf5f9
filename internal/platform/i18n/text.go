// Package i18n holds every sentence that Muster shows, and prints it in the reader's language.
package i18n

// Text is a message that has not been put into a language yet.
type Text struct {
	Key string
	// Args alternates placeholder names and values. The value of "Count" picks the plural form.
	Args []any
}

// M returns the message with this key: M("frontiers.tower.full", "Tower", "A").
func M(key string, args ...any) Text {
	return Text{Key: key, Args: args}
}
