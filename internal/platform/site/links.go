package site

import (
	"context"

	"muster/internal/platform/community"
	"muster/internal/platform/site/ui"
)

// Opener turns the token of a revocable link into the actor that it stands for, or refuses it.
// It runs for each request, and for each update of a live page.
type Opener func(ctx context.Context, token string) (community.Actor, error)

// LinkURL returns the address of a route that has an [Opener]: LinkURL(token, "frontiers", "calendar.ics").
func (s *Site) LinkURL(token string, segments ...string) string {
	return s.URL(ui.Join(ui.Join("/l", token), segments...))
}
