// Package chat is the demo's stand-in for Discord's client: a page on which a visitor reads and uses the
// practice Discord as any of its members. It knows nothing of Muster's games.
//
// The address holds all that the page shows: who is acting, in which channel, and any open form.
package chat

import (
	"context"
	"embed"
	"log/slog"
	"net/http"
	"strings"
	"sync"
	"time"

	"muster/internal/platform/clock"
	"muster/internal/platform/i18n"
	"muster/internal/platform/live"
	"muster/internal/platform/site"
	"muster/internal/practice"
)

const (
	id = "demo"
	// Root is the path of the page.
	Root = "/" + id
	// topic is published at every change to the practice Discord or to the page's own state.
	topic = id
	// maxUpload leaves room for what Discord takes in one request.
	maxUpload = 25 << 20
)

// Locales holds this package's messages. The page also needs those of [site.Locales].
//
//go:embed locales
var Locales embed.FS

//go:embed assets
var assets embed.FS

// Clock is the time that the bot and the practice Discord share.
type Clock interface {
	clock.Clock
	// SkipTo moves ahead to a time, and returns once all that fell due on the way is done.
	SkipTo(ctx context.Context, t time.Time) error
	// SkipToReminder moves ahead until the bot sends something by itself.
	SkipToReminder(ctx context.Context) error
}

// Config is what the page is made from.
type Config struct {
	Discord *practice.Discord
	// Servers lists at least one. A visitor arrives at the first.
	Servers []Server
	Clock   Clock
	// Zone is the visitor's time zone.
	Zone    *time.Location
	Catalog *i18n.Catalog
	Log     *slog.Logger
	// URL is the scheme and host at which the page is served.
	URL string
}

// Chat serves the page and its actions.
type Chat struct {
	config Config
	site   *site.Site
	live   live.Hub

	mu sync.Mutex
	// seen holds the newest message that each member has had on screen in each channel.
	seen map[bookmark]practice.ID
	// modals holds the interactions whose modals have not been submitted yet.
	modals map[practice.ID]*practice.Interaction
	tried  map[*Step]bool
}

type bookmark struct{ member, channel practice.ID }

// New returns the page. Its live updates end with ctx.
func New(ctx context.Context, config Config) *Chat {
	c := &Chat{
		config: config,
		seen:   map[bookmark]practice.ID{},
		modals: map[practice.ID]*practice.Interaction{},
		tried:  map[*Step]bool{},
	}
	// The page has a site of its own, so that the web app has no trace of it.
	c.site = site.New(site.Config{Clock: config.Clock, Live: &c.live, Catalog: config.Catalog, Log: config.Log, PublicURL: config.URL})
	var routes []site.Route
	for pattern, handle := range map[string]site.Handler{
		"GET /":             c.show,
		"GET /files/{file}": c.file,
		"GET /suggest":      c.seated(c.suggest),
		"POST /type":        c.seated(c.typed),
		"POST /command":     c.seated(c.command),
		"POST /press":       c.seated(c.press),
		"POST /choose":      c.seated(c.choose),
		"POST /submit":      c.seated(c.submit),
		"POST /dismiss":     c.seated(c.dismiss),
		"POST /step":        c.seated(c.step),
		"POST /skip":        c.skip,
	} {
		routes = append(routes, site.Route{Pattern: pattern, Handle: handle, Open: true, MaxBody: maxUpload})
	}
	c.site.Mount(site.Section{ID: id, Assets: assets, Routes: routes})
	go c.watch(ctx, config.Discord.Changed())
	return c
}

func (c *Chat) watch(ctx context.Context, changed <-chan struct{}) {
	defer c.site.CloseStreams()
	for {
		select {
		case <-ctx.Done():
			return
		case <-changed:
			changed = c.config.Discord.Changed()
			c.live.Publish(topic)
		}
	}
}

// Serves reports whether a path is the page's own. It also needs the web app's stylesheets and scripts,
// which either of the two can serve.
func Serves(path string) bool {
	return path == Root || strings.HasPrefix(path, Root+"/") || strings.HasPrefix(path, "/assets/"+id+"/")
}

// ServeHTTP answers a request. Nobody signs in to this page, so the web app's cookies are dropped.
func (c *Chat) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	r = r.Clone(r.Context())
	r.Header.Del("Cookie")
	c.site.ServeHTTP(w, r)
}
