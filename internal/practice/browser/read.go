package browser

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"time"

	"github.com/chromedp/chromedp"
)

//go:embed probe.js
var probe string

// Eval returns the value of a JavaScript expression, after awaiting it.
func Eval[T any](p *Page, expression string) T {
	p.tb.Helper()
	return run(p, "evaluate", chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// WaitFor waits until a JavaScript expression is truthy.
func (p *Page) WaitFor(expression string) {
	p.tb.Helper()
	await[bool](p, expression, "("+expression+") ? true : null")
}

// WaitText waits until the page shows the text.
func (p *Page) WaitText(text string) {
	p.tb.Helper()
	p.WaitTextIn("body", text)
}

// WaitTextIn waits until the first visible match of the selector shows the text.
func (p *Page) WaitTextIn(selector, text string) {
	p.tb.Helper()
	await[bool](p, fmt.Sprintf("%q in %s", text, selector), fmt.Sprintf("%s?.includes(%s) || null", ask("text", selector), quote(text)))
}

// WaitGone waits until the page no longer shows the text.
func (p *Page) WaitGone(text string) {
	p.tb.Helper()
	await[bool](p, fmt.Sprintf("%q to go", text), fmt.Sprintf("!%s.includes(%s) || null", ask("text", "body"), quote(text)))
}

// Text returns what the first visible match of the selector shows, with its spaces collapsed.
func (p *Page) Text(selector string) string {
	p.tb.Helper()
	return await[string](p, selector, ask("text", selector))
}

// Value returns what a field holds.
func (p *Page) Value(selector string) string {
	p.tb.Helper()
	return await[string](p, selector, "document.querySelector("+quote(selector)+")?.value ?? null")
}

// URL returns the page's address.
func (p *Page) URL() string {
	p.tb.Helper()
	return Eval[string](p, "location.href")
}

// await evaluates an expression on the loaded page until it is not null. It outlasts a navigation,
// during which evaluating fails.
func await[T any](p *Page, what, expression string) T {
	p.tb.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	var lastErr error
	for ctx.Err() == nil {
		found, err := chromedp.Run(ctx, chromedp.Evaluate[*T](`document.readyState === "complete" ? (`+expression+"\n) : null"))
		if err == nil && found != nil {
			return *found
		}
		if ctx.Err() == nil {
			lastErr = err
		}
		time.Sleep(25 * time.Millisecond)
	}
	p.Screenshot("failed")
	p.tb.Fatalf("browser: waited in vain for %s (last error: %v). %s shows:\n%s", what, lastErr, p.URL(), Eval[string](p, "document.body.innerText"))
	panic("unreachable")
}

// ask returns an expression that calls a function of probe.js.
func ask(function string, args ...string) string {
	return probe + "." + function + "(..." + quote(args) + ")"
}

func quote[T string | []string](value T) string {
	encoded, _ := json.Marshal(value) // Strings always encode.
	return string(encoded)
}
