package board

import "muster/internal/games/knight/rules"

// ground is how a terrain looks. Each has a motif of its own, so that none is told by colour alone.
type ground struct {
	colour string
	motif  func(canvas)
	spots  []place
	// dark holds where writing on it must be light.
	dark bool
}

var (
	// Motifs keep to the rim where they can, so that they still show around a site.
	scattered = []place{
		scaled(0, -33, 1), scaled(-27, -17, 1), scaled(27, -17, 1), scaled(0, -2, 1), scaled(-28, 15, 1), scaled(28, 15, 1),
	}
	wooded = []place{
		scaled(0, -31, 1), scaled(-28, -14, 1), scaled(28, -14, 1), scaled(-11, -8, 1.1), scaled(12, -6, 1),
		scaled(-28, 14, 1), scaled(28, 14, 1), scaled(0, 16, 1.1),
	}
	peaks = []place{scaled(-19, -4, 0.85), scaled(20, -2, 0.8), scaled(0, 4, 1.35)}

	grounds = map[rules.Terrain]ground{
		rules.Plains:    {"#b5cf72", drawGrass, scattered, false},
		rules.Hills:     {"#c9a862", drawHill, scattered, false},
		rules.Forest:    {"#4c8a52", drawPine, wooded, true},
		rules.Wasteland: {"#a88a7c", drawCrack, scattered, false},
		rules.Desert:    {"#f0d894", drawDune, scattered, false},
		rules.Swamp:     {"#62857a", drawReeds, scattered, true},
		rules.Streets:   {"#cbbfa9", drawCobbles, scattered, false},
		rules.Tents:     {"#b39a76", drawStakes, scattered, false},
		rules.Lake:      {"#63aad6", drawRipple, scattered, false},
		rules.Mountain:  {"#7f838d", drawPeak, peaks, true},
		rules.Coast:     {"#2f6590", drawBreaker, scattered, true},
	}
)

func drawGround(c canvas, terrain rules.Terrain, time rules.Time) {
	g := grounds[terrain]
	c.path(Outline(), filled(g.colour))
	for _, spot := range g.spots {
		c.stamp("motif-"+string(terrain), spot, g.motif)
	}
	edge := lined("#2a231e55", 1.2)
	if time == rules.Night {
		edge.fill = "#141c5a50"
	}
	c.path(Outline(), edge)
}

// drawCoordinates writes a hex's address at its foot, on a patch of its ground that keeps walls and motifs off it.
func drawCoordinates(c canvas, cell rules.Cell, time rules.Time) {
	g, text := grounds[cell.Terrain], cell.At.String()
	patch, colour := g.colour, ink
	if g.dark || time == rules.Night {
		patch, colour = "#1c2226b0", "#ffffff"
	}
	drawPlate(c, Centre(cell.At).plus(0, 32), text, patch, colour)
}

func drawGrass(c canvas) {
	c.path("M-3,4 Q-3,0 -6,-2 M0,4 L0,-4 M3,4 Q3,0 6,-2", lined("#7a9c3f", 1.5))
}

func drawHill(c canvas) {
	c.path("M-13,6 Q0,-18 13,6 Z", filled("#dcc083"))
	c.path("M-13,6 Q0,-18 13,6 M4,-1 L6,4 M0,1 L1,4", lined("#8f6f35", 1.5))
}

func drawPine(c canvas) {
	c.path("M0,7 L0,11", lined("#4a3420", 2.4))
	c.path("M0,-13 L6,-3 L3.5,-3 L9,7 L-9,7 L-3.5,-3 L-6,-3 Z", filled("#245c35"))
	c.path("M0,-13 L0,7 L-9,7 L-3.5,-3 L-6,-3 Z", filled("#317343"))
}

func drawCrack(c canvas) {
	c.path("M-11,2 L-5,-2 L0,3 L5,-1 L11,1 M-5,-2 L-4,-7 M0,3 L1,8 M5,-1 L8,-6", lined("#6b4f46", 1.5))
}

func drawDune(c canvas) {
	c.path("M-12,3 Q-5,2 1,-5 Q5,1 12,3", lined("#c79d48", 1.5))
	for _, grain := range []Point{{-3, 6}, {2, 3}, {6, 7}} {
		c.circle(grain, 0.9, filled("#c79d48"))
	}
}

func drawReeds(c canvas) {
	c.path("M-12,6 Q0,0 12,6 Q0,12 -12,6 Z", filled("#44665f"))
	c.path("M-3,6 L-5,-4 M1,6 L1,-7 M4,6 Q5,0 9,-2", lined("#c0cf94", 1.3))
	c.path("M-5,-4 L-5.6,-7 M1,-6 L1,-10", lined("#43301f", 2.8))
}

func drawCobbles(c canvas) {
	c.path(box(-8, -5, 7, 4)+" "+box(1, -5, 7, 4)+" "+box(-4, 1, 8, 4), filled("#a99c85"))
}

func drawStakes(c canvas) {
	c.path("M-6,5 L4,-6 M6,5 L-4,-6", lined("#74593a", 1.8))
}

func drawRipple(c canvas) {
	c.path("M-10,0 Q-5,-5 0,0 Q5,5 10,0", lined("#d3ecf9", 1.6))
}

func drawPeak(c canvas) {
	c.path("M-20,18 L0,-24 L20,18 Z", paint{"#a3a7b0", "#43464f", 1.2})
	c.path("M0,-24 L20,18 L5,18 L-1,2 L3,-8 Z", filled("#5c606b"))
	c.path("M0,-24 L7,-9 L3,-11 L0,-6 L-3,-11 L-7,-9 Z", filled("#f7f8fa"))
}

func drawBreaker(c canvas) {
	c.path("M-12,0 Q-8,4 -6,-3 Q-2,4 1,-3 Q5,4 8,-3 Q10,1 12,1 M-6,7 L6,7", lined("#7fb2d6", 1.4))
}
