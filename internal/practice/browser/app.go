package browser

import (
	"context"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// ClearCache empties the HTTP cache, so that only what a service worker kept can be had offline.
func (p *Page) ClearCache() {
	p.tb.Helper()
	p.do("clear the cache", command(network.ClearBrowserCache, cdp.Empty{}))
}

// InstallProblems lists what keeps Chromium from offering to install the page as an app.
func (p *Page) InstallProblems() (problems []string) {
	p.tb.Helper()
	p.do("check the manifest", chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		result, err := cdp.Call(ctx, target, page.GetInstallabilityErrors, cdp.Empty{})
		if err != nil {
			return err
		}
		for _, problem := range result.InstallabilityErrors {
			problems = append(problems, problem.ErrorID)
		}
		return nil
	}))
	return problems
}
