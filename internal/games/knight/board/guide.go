package board

import (
	"strings"

	"muster/internal/games/knight/rules"
)

// Guide is what a picture points out to a player who cannot tap the map, and chooses from a list beside it.
type Guide struct {
	Marks []Mark
	// Trail is a way to show, from the hero's hex to its end.
	Trail []rules.Hex
}

// Mark names a hex, or the middle of an empty space, with one letter or digit.
type Mark struct {
	At    rules.Hex
	Label string
	// Fight holds where going there, or picking it, can only start a fight.
	Fight bool
}

// Closeup returns a PNG of the part of the table around the hero in play and the guide.
func Closeup(state rules.State, guide Guide) ([]byte, error) {
	return render(guide.frame(state), func(c canvas) {
		draw(c, state)
		write(c, state)
		guide.draw(c)
	})
}

// frame leaves room for each place's neighbours, since their rampagers and walls bear on a move.
func (g Guide) frame(state rules.State) Frame {
	const margin = 2.8 * radius
	places := append([]rules.Hex{state.Position().At}, g.Trail...)
	for _, mark := range g.Marks {
		places = append(places, mark.At)
	}
	low, high := Centre(places[0]), Centre(places[0])
	for _, place := range places {
		p := Centre(place)
		low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	whole := FrameOf(state)
	left, top := max(whole.X, low.X-margin), max(whole.Y, low.Y-margin)
	return Frame{left, top, min(whole.X+whole.Width, high.X+margin) - left, min(whole.Y+whole.Height, high.Y+margin) - top}
}

func (g Guide) draw(c canvas) {
	if len(g.Trail) > 1 {
		drawTrail(c, g.Trail)
	}
	for _, mark := range g.Marks {
		spot := Centre(mark.At).plus(0, -32)
		if mark.Fight {
			c.path(box(spot.X-14, spot.Y-14, 28, 28), paint{"#b3261e", "#ffffff", 2})
			c.label(spot, 21, mark.Label, "#ffffff")
		} else {
			c.circle(spot, 15, paint{"#ffffff", ink, 2})
			c.label(spot, 21, mark.Label, ink)
		}
	}
}

// drawTrail starts clear of the hero's shield, and ends by outlining the last hex.
func drawTrail(c canvas, trail []rules.Hex) {
	from, next := Centre(trail[0]), Centre(trail[1])
	points := []string{Point{(2*from.X + next.X) / 3, (2*from.Y + next.Y) / 3}.String()}
	for _, hex := range trail[1:] {
		points = append(points, Centre(hex).String())
	}
	paintLine := func(c canvas, data string) {
		c.path(data, lined(ink, 9))
		c.path(data, lined(gold, 5))
	}
	paintLine(c, "M"+strings.Join(points, " L"))
	c.stamp("trail-end", at(Centre(trail[len(trail)-1])), func(c canvas) { paintLine(c, Outline()) })
}
