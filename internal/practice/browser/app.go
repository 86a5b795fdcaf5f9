package browser

import (
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
)

// ClearCache empties the HTTP cache, so that only what a service worker kept can be had offline.
func (p *Page) ClearCache() {
	p.tb.Helper()
	p.do("clear the cache", command(network.ClearBrowserCache, cdp.Empty{}))
}
