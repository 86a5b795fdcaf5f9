package site

import (
	"context"
	_ "embed"
	"encoding/json"

	"muster/internal/platform/community"
	"muster/internal/platform/site/ui"
)

const manifestFile = "manifest.webmanifest"

// worker is not among the assets, because a service worker serves only the paths below its own.
//
//go:embed worker.js
var worker []byte

// serveApp serves what a browser needs to install the site.
func (s *Site) serveApp() {
	for pattern, handle := range map[string]Handler{
		"GET /" + manifestFile:                 s.manifest,
		"GET /l/{link}/{game}/" + manifestFile: s.manifest,
		"GET /worker.js": func(context.Context, *Request) (Response, error) {
			return Download{Type: mediaTypes[".js"], Content: worker}, nil
		},
	} {
		s.pages.Handle(pattern, endpoint{site: s, Route: Route{Handle: handle, Open: true}})
	}
}

// manifest starts the app at the front page, or at the link that it was installed from.
func (s *Site) manifest(_ context.Context, r *Request) (Response, error) {
	start := "/"
	if r.Path("link") != "" {
		start = ui.Join("/l", r.Path("link"), r.Path("game"))
	}
	var icons []map[string]string
	for _, size := range []string{"192", "512"} {
		for _, purpose := range []string{"any", "maskable"} {
			icons = append(icons, map[string]string{
				"src": s.assets.root + "assets/icon-" + size + ".png", "sizes": size + "x" + size, "type": "image/png", "purpose": purpose,
			})
		}
	}
	content, err := json.Marshal(map[string]any{
		"name": r.Printer.T("site.name"), "start_url": start, "scope": "/", "display": "standalone",
		"theme_color": "#1a2030", "background_color": "#1a2030", "icons": icons,
	})
	return Download{Type: "application/manifest+json", Content: content}, err
}

func (r *Request) manifestPath() string {
	if r.byLink() {
		return ui.Join(r.root(), manifestFile)
	}
	return "/" + manifestFile
}

// offlinePath is the page that the reader's device should keep, if there is one.
func (r *Request) offlinePath() string {
	if r.section == nil || !r.section.Offline || r.Actor.Rank < community.Member {
		return ""
	}
	return ui.Join(r.root(), "offline")
}
