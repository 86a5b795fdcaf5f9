package browser

import (
	"context"
	"fmt"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

type point struct{ X, Y float64 }

// Click clicks, or on a phone taps, the first match of the selector that a pointer can reach.
func (p *Page) Click(selector string) {
	p.tb.Helper()
	p.clickAt(p.locate(selector))
}

// ClickText clicks the link, button or label with this text or aria-label, or else one that contains it.
func (p *Page) ClickText(text string) {
	p.tb.Helper()
	p.clickAt(await[point](p, fmt.Sprintf("a control named %q", text), ask("pointAtText", text)))
}

// Fill replaces what a field holds. For a select, the value may also be an option's label.
func (p *Page) Fill(selector, value string) {
	p.tb.Helper()
	if !await[struct{ Typed bool }](p, selector+" to take "+value, ask("fill", selector, value)).Typed {
		return
	}
	if value == "" {
		p.Press(kb.Backspace)
		return
	}
	p.do("type", command(input.InsertText, input.InsertTextParams{Text: value}))
}

// Upload gives a file to a file input.
func (p *Page) Upload(selector, path string) {
	p.tb.Helper()
	// A form that is sent on change needs the page's scripts to have run.
	p.WaitFor(fmt.Sprintf(`document.readyState === "complete" && document.querySelector(%q) !== null`, selector))
	p.do("upload", chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
}

// Press presses keys, one after another. The package chromedp/kb names the special ones.
func (p *Page) Press(keys string) {
	p.tb.Helper()
	p.do("press keys", chromedp.KeyEvent(keys))
}

// Drag drags one element onto another, with the mouse or, on a phone, a finger.
func (p *Page) Drag(selector, target string) {
	p.tb.Helper()
	p.Grab(selector)
	p.DropOn(target)
}

// Grab starts a drag, which [Page.DropOn] ends.
func (p *Page) Grab(selector string) {
	p.tb.Helper()
	at := p.locate(selector)
	p.x, p.y = at.X, at.Y
	p.pointer(input.DispatchMouseEventTypeMousePressed, input.DispatchTouchEventTypeTouchStart)
	p.WaitFor(`document.querySelector(".sortable-chosen")`)
	p.glide(point{at.X + 24, at.Y})
	p.WaitFor(`document.querySelector(".sortable-ghost")`)
}

// DropOn carries what was grabbed to an element, and lets go.
func (p *Page) DropOn(selector string) {
	p.tb.Helper()
	// Lists grow, shrink and scroll as the item passes over them, so the aim may need correcting.
	for range 30 {
		aim := p.locate(selector)
		p.glide(aim)
		// SortableJS looks under the pointer every 50 ms.
		time.Sleep(100 * time.Millisecond)
		if p.locate(selector) == aim {
			p.pointer(input.DispatchMouseEventTypeMouseReleased, input.DispatchTouchEventTypeTouchEnd)
			return
		}
	}
	p.tb.Fatalf("browser: %s does not hold still for a drop", selector)
}

func (p *Page) locate(selector string) point {
	p.tb.Helper()
	return await[point](p, selector, ask("point", selector))
}

func (p *Page) clickAt(at point) {
	p.tb.Helper()
	if p.touch {
		p.do("tap", chromedp.TapXY(at.X, at.Y))
		return
	}
	p.do("click", chromedp.MouseClickXY(at.X, at.Y))
}

func (p *Page) glide(to point) {
	p.tb.Helper()
	for left := 4.0; left > 0; left-- {
		p.x += (to.X - p.x) / left
		p.y += (to.Y - p.y) / left
		p.pointer(input.DispatchMouseEventTypeMouseMoved, input.DispatchTouchEventTypeTouchMove)
	}
}

func (p *Page) pointer(mouse input.DispatchMouseEventType, finger input.DispatchTouchEventType) {
	p.tb.Helper()
	if !p.touch {
		p.do("move the mouse", chromedp.MouseEvent(mouse, p.x, p.y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
		return
	}
	points := []*input.TouchPoint{}
	if finger != input.DispatchTouchEventTypeTouchEnd {
		points = append(points, &input.TouchPoint{X: p.x, Y: p.y})
	}
	p.do("move the finger", command(input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: finger, TouchPoints: points}))
}

// command turns a DevTools command into an action.
func command[P, R any](name cdp.Command[P, R], params P) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, name, params)
		return err
	})
}
