// Package ui holds the components that pages are built from. Each reads the reader's language
// from the context, so a template passes nothing around but its own data.
package ui

import (
	"context"
	"net/url"
	"strings"

	"golang.org/x/text/language"

	"muster/internal/platform/i18n"
)

// Scope is what a template knows of the request that it answers.
type Scope struct {
	Printer i18n.Printer
	// Root is the path of the game's first page in this community.
	Root string
}

type scopeKey struct{}

// WithScope returns a context in which components can be rendered.
func WithScope(ctx context.Context, scope Scope) context.Context {
	return context.WithValue(ctx, scopeKey{}, scope)
}

func scopeOf(ctx context.Context) Scope {
	scope, _ := ctx.Value(scopeKey{}).(Scope)
	return scope
}

// T prints a message in the reader's language. For a message that holds a time, see [Message].
func T(ctx context.Context, key string, args ...any) string {
	return scopeOf(ctx).Printer.T(key, args...)
}

// Value prints a number, a list or an [i18n.Text] in the reader's language.
func Value(ctx context.Context, value any) string {
	return scopeOf(ctx).Printer.Value(value)
}

// Path returns a path within the current game and community: Path(ctx, "tables", id).
func Path(ctx context.Context, segments ...string) string {
	return Join(scopeOf(ctx).Root, segments...)
}

// Join adds segments to a path, escaping each.
func Join(root string, segments ...string) string {
	parts := []string{root}
	for _, segment := range segments {
		parts = append(parts, url.PathEscape(segment))
	}
	return strings.Join(parts, "/")
}

// Languages lists those that the reader could choose.
func Languages(ctx context.Context) []language.Tag { return scopeOf(ctx).Printer.Languages }
