package site

import (
	"context"

	"muster/internal/platform/i18n"
	"muster/internal/platform/privacy"
)

func showData(_ context.Context, r *Request) (Response, error) {
	return Page{Title: r.Printer.T("privacy.title"), Intro: r.Printer.T("privacy.intro"), Body: dataBody(r.Actor.Community)}, nil
}

func (s *Site) exportData(ctx context.Context, r *Request) (Response, error) {
	data, err := s.config.Privacy.Export(ctx, r.Actor)
	return Download{Name: privacy.FileName, Type: "application/json", Content: data}, err
}

func (s *Site) eraseData(ctx context.Context, r *Request) (Response, error) {
	// Erasure may have signed the reader out of the page that they are on.
	return Redirect{To: "/", Toast: i18n.M("privacy.erase.done")}, s.config.Privacy.Erase(ctx, r.Actor)
}
