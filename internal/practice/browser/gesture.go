package browser

import (
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Hover rests the mouse on an element.
func (p *Page) Hover(selector string) {
	p.tb.Helper()
	at := p.locate(selector)
	p.do("hover", chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, at.X, at.Y))
}

// Swipe presses on an element, travels so many pixels and lets go, with the mouse or, on a phone, a finger.
func (p *Page) Swipe(selector string, x, y float64) {
	p.tb.Helper()
	at := p.locate(selector)
	p.x, p.y = at.X, at.Y
	p.pointer(input.DispatchMouseEventTypeMousePressed, input.DispatchTouchEventTypeTouchStart)
	p.glide(point{at.X + x, at.Y + y})
	p.pointer(input.DispatchMouseEventTypeMouseReleased, input.DispatchTouchEventTypeTouchEnd)
}

// Pinch puts two fingers on an element of a phone's page, and changes how far apart they are, in pixels.
func (p *Page) Pinch(selector string, from, to float64) {
	p.tb.Helper()
	at := p.locate(selector)
	touch := func(kind input.DispatchTouchEventType, fingers ...*input.TouchPoint) {
		p.do("pinch", command(input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: fingers}))
	}
	apart := func(span float64) []*input.TouchPoint {
		return []*input.TouchPoint{{X: at.X - span/2, Y: at.Y, ID: new(1.0)}, {X: at.X + span/2, Y: at.Y, ID: new(2.0)}}
	}
	touch(input.DispatchTouchEventTypeTouchStart, apart(from)...)
	touch(input.DispatchTouchEventTypeTouchMove, apart(to)...)
	touch(input.DispatchTouchEventTypeTouchEnd, []*input.TouchPoint{}...)
}
