package browser

import (
	_ "embed"
	"os"
	"path/filepath"
	"strings"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

//go:embed third_party/axe.min.js
var axe string

const audit = `axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], resultTypes: ["violations"], preload: false })
	.then(({ violations }) => violations.flatMap(({ id, nodes }) => nodes.map((node) => id + ": " + node.html + "\n" + node.failureSummary)))`

// Phone makes the page a touch screen, 390 pixels wide.
func (p *Page) Phone() {
	p.tb.Helper()
	p.touch = true
	p.do("become a phone", chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// Desktop makes the page 1280 pixels wide, with a mouse.
func (p *Page) Desktop() {
	p.tb.Helper()
	p.touch = false
	p.do("become a desktop", chromedp.EmulateViewport(1280, 800))
}

// Dark switches to the dark theme.
func (p *Page) Dark() {
	p.tb.Helper()
	p.theme("dark")
}

// Light switches to the light theme.
func (p *Page) Light() {
	p.tb.Helper()
	p.theme("light")
}

// theme also asks for reduced motion, so that nothing is measured or clicked halfway through a transition.
func (p *Page) theme(scheme string) {
	p.tb.Helper()
	p.do("set the theme", command(emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"}},
	}))
}

// TimeZone puts the reader in an IANA zone, for pages opened from now on.
func (p *Page) TimeZone(zone string) {
	p.tb.Helper()
	p.do("set the time zone", command(emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: zone}))
}

// Screenshot saves the whole page as TEST-NAME.png in the folder that MUSTER_TEST_SCREENSHOTS names, if it names one.
func (p *Page) Screenshot(name string) {
	p.tb.Helper()
	folder := os.Getenv("MUSTER_TEST_SCREENSHOTS")
	if folder == "" {
		return
	}
	Eval[bool](p, "document.fonts.ready.then(() => true)")
	picture := run(p, "take a screenshot", chromedp.FullScreenshot(100))
	if err := os.MkdirAll(folder, 0o750); err != nil { //nolint:gosec // the developer names the folder
		p.tb.Fatal(err)
	}
	file := filepath.Join(folder, strings.ReplaceAll(p.tb.Name()+"-"+name, "/", "-")+".png")
	if err := os.WriteFile(file, picture, 0o600); err != nil { //nolint:gosec // as above
		p.tb.Fatal(err)
	}
}

// Accessible fails the test if axe-core finds a breach of WCAG 2.1 AA, or if the page scrolls sideways.
func (p *Page) Accessible() {
	p.tb.Helper()
	for _, problem := range p.problems() {
		p.tb.Errorf("%s is not accessible: %s", p.URL(), problem)
	}
}

func (p *Page) problems() []string {
	p.tb.Helper()
	if await[bool](p, "the page to load", "window.axe === undefined") {
		Eval[bool](p, axe+"\n;true")
	}
	problems := Eval[[]string](p, audit)
	if Eval[bool](p, "document.documentElement.scrollWidth > document.documentElement.clientWidth") {
		problems = append(problems, "the page scrolls sideways")
	}
	return problems
}
