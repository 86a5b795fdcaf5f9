// Package browser drives a real Chromium in tests. Each method waits for what it needs, and fails
// the test if that never comes. So does any script error or breach of the Content-Security-Policy.
package browser

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// patience is how long a page may take over anything, on a busy machine.
const patience = 45 * time.Second

// Page is a browser tab. It starts at desktop size, in the light theme, in UTC and in British English.
type Page struct {
	tb    testing.TB
	ctx   context.Context
	touch bool
	// x and y are where the pointer is during a drag.
	x, y float64
}

// New starts a browser that closes with the test; start the server first, so that it outlives the browser.
// It runs MUSTER_TEST_CHROMIUM, or else a Chromium on the PATH. Without one it skips the test,
// unless MUSTER_TEST_REQUIRE lists "browser".
func New(tb testing.TB) *Page {
	tb.Helper()
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(executable(tb)),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("accept-lang", "en-GB"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		// Avatars point at Discord, which a test must never call.
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
	})
	allocator, stop := chromedp.NewExecAllocator(context.WithoutCancel(tb.Context()), options...)
	tb.Cleanup(stop)
	return openTab(tb, allocator)
}

// Another opens a window that shares no cookies with this one, for a second person.
func (p *Page) Another() *Page {
	p.tb.Helper()
	return openTab(p.tb, p.ctx, chromedp.WithNewBrowserContext())
}

// Tab opens a tab in front of this one, in the first window.
func (p *Page) Tab() *Page {
	p.tb.Helper()
	tab := openTab(p.tb, p.ctx, chromedp.WithNewWindow(false))
	tab.Show()
	return tab
}

// Show brings the tab to the front.
func (p *Page) Show() {
	p.tb.Helper()
	p.do("show the tab", command(page.BringToFront, cdp.Empty{}))
}

func executable(tb testing.TB) string {
	tb.Helper()
	if path := os.Getenv("MUSTER_TEST_CHROMIUM"); path != "" {
		return path
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if strings.Contains(os.Getenv("MUSTER_TEST_REQUIRE"), "browser") {
		tb.Fatal("Chromium is required: put it on the PATH or set MUSTER_TEST_CHROMIUM")
	}
	tb.Skip("needs Chromium: put it on the PATH or set MUSTER_TEST_CHROMIUM")
	return ""
}

func openTab(tb testing.TB, parent context.Context, options ...chromedp.ContextOption) *Page {
	tb.Helper()
	ctx, closeTab := chromedp.NewContext(parent, options...)
	messages := chromedp.Console(ctx)
	watched := make(chan struct{})
	go func() {
		defer close(watched)
		for message, err := range messages {
			if err == nil && isFault(message) {
				tb.Errorf("browser console: %s (%s:%d)", message, cmp.Or(message.URL, "page"), message.Line+1)
			}
		}
	}()
	tb.Cleanup(func() {
		closeTab()
		<-watched
	})
	p := &Page{tb: tb, ctx: ctx}
	p.Desktop()
	p.Light()
	p.TimeZone("UTC")
	return p
}

// isFault passes over failed requests, since a refusal is one, unless they were for an asset.
func isFault(message chromedp.ConsoleMessage) bool {
	if message.Source == "network" {
		return strings.Contains(message.URL, "/assets/")
	}
	return message.Type == chromedp.ConsoleError || message.IsException()
}

// Open goes to a URL and waits for it to load.
func (p *Page) Open(url string) {
	p.tb.Helper()
	p.do("open "+url, chromedp.Navigate(url))
}

// SignIn follows a sign-in link, and waits for the page that it leads to.
func (p *Page) SignIn(link string) {
	p.tb.Helper()
	p.Open(link)
	p.Click("#continue")
	p.WaitFor(`location.pathname !== "/signin"`)
}

func (p *Page) do(what string, steps ...chromedp.Action[chromedp.Void]) {
	p.tb.Helper()
	run(p, what, chromedp.Steps(steps...))
}

func run[T any](p *Page, what string, action chromedp.Action[T]) T {
	p.tb.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		p.tb.Fatalf("browser: %s: %v", what, err)
	}
	return result
}
