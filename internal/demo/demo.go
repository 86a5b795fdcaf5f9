// Package demo is `muster demo`: the real app and the practice Discord on one skippable clock,
// with a sample server for each game and a chat page to use them from.
package demo

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"muster/internal/app"
	"muster/internal/demo/chat"
	"muster/internal/platform/clock"
	"muster/internal/platform/i18n"
	"muster/internal/platform/limit"
	"muster/internal/platform/site"
	"muster/internal/practice"
)

// requestRate lets a skipped day's messages go out in a moment. At Discord's 50 a second they would take several.
const requestRate = 5000

//go:embed locales
var locales embed.FS

// Demo is a running demo.
type Demo struct {
	// URL is the address of the chat page.
	URL string
	// Discord is the practice Discord behind it.
	Discord *practice.Discord

	muster  *app.App
	clock   *skipper
	catalog *i18n.Catalog
	folder  string
	// page is set before ready is closed.
	page  *chat.Chat
	ready chan struct{}
	// running ends when the demo closes.
	running context.Context
	stop    context.CancelFunc
}

// Start serves the demo on a loopback listener, which it closes in the end. It returns once the samples are in place.
func Start(ctx context.Context, listener net.Listener, log *slog.Logger) (*Demo, error) {
	origin := "http://" + listener.Addr().String()
	d := &Demo{URL: origin + chat.Root, clock: &skipper{Fake: clock.Running()}, ready: make(chan struct{})}
	d.running, d.stop = context.WithCancel(context.WithoutCancel(ctx))
	if err := d.start(ctx, listener, origin, log); err != nil {
		_ = listener.Close() // The app has closed it, if it got that far.
		return nil, errors.Join(err, d.Close())
	}
	return d, nil
}

func (d *Demo) start(ctx context.Context, listener net.Listener, origin string, log *slog.Logger) (err error) {
	if d.catalog, err = i18n.Load(log, site.Locales, limit.Locales, chat.Locales, locales); err != nil {
		return err
	}
	if d.folder, err = os.MkdirTemp("", "muster-demo-"); err != nil {
		return fmt.Errorf("make a folder for the demo's database: %w", err)
	}
	if d.Discord, err = practice.Start(d.clock.Fake); err != nil {
		return err
	}
	d.Discord.SetRateLimits(practice.RateLimits{})
	samples := []sample{newAlliance(d), newCast(d), newTable(d)}

	d.muster, err = app.Start(ctx, app.Options{
		Settings: app.Settings{
			Database:     filepath.Join(d.folder, "demo.db"),
			DiscordToken: d.Discord.Token(), DiscordAPI: d.Discord.API(), DiscordRate: requestRate,
		},
		Clock: d.clock.Fake, Log: log, Listener: listener, Wrap: d.inFrontOf,
	})
	if err != nil {
		return err
	}
	d.clock.muster, d.clock.discord = d.muster, d.Discord
	if err := d.muster.Ready(ctx); err != nil {
		return err
	}

	var servers []chat.Server
	for _, sample := range samples {
		setUp := &script{demo: d}
		if sample.seed(ctx, setUp); setUp.err != nil {
			return setUp.err
		}
		servers = append(servers, sample.server())
	}
	// The page is served on loopback, so the visitor is in the machine's time zone.
	d.page = chat.New(d.running, chat.Config{
		Discord: d.Discord, Servers: servers, Clock: d.clock, Zone: time.Local, Catalog: d.catalog, Log: log, URL: origin,
	})
	close(d.ready)
	return nil
}

// sample is one game's server. Its members and roles exist before Muster starts.
type sample interface {
	// seed plays the members' part up to where a visitor joins in.
	seed(ctx context.Context, s *script)
	server() chat.Server
}

// inFrontOf adds the chat page to the web app.
func (d *Demo) inFrontOf(webApp http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Another site could point a name of its own at this machine, and then read the demo as that site's page.
		if !isLoopback((&url.URL{Host: r.Host}).Hostname()) {
			http.Error(w, d.catalog.Printer().T("demo.wrong_host", "URL", d.URL), http.StatusMisdirectedRequest)
			return
		}
		select {
		case <-d.ready:
		case <-d.running.Done():
			http.Error(w, http.StatusText(http.StatusServiceUnavailable), http.StatusServiceUnavailable)
			return
		}
		switch {
		case r.URL.Path == "/":
			http.Redirect(w, r, chat.Root, http.StatusSeeOther)
		case chat.Serves(r.URL.Path):
			d.page.ServeHTTP(w, r)
		default:
			webApp.ServeHTTP(w, r)
		}
	})
}

// Close stops the demo and removes its database.
func (d *Demo) Close() (err error) {
	d.stop()
	if d.muster != nil {
		err = d.muster.Close()
	}
	if d.Discord != nil {
		err = errors.Join(err, d.Discord.Close())
	}
	return errors.Join(err, os.RemoveAll(d.folder))
}
