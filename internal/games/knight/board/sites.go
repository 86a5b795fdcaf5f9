package board

import (
	"strings"

	"muster/internal/games/knight/rules"
)

// mana holds the colours of crystals and cities.
var mana = map[string]string{"red": "#d9453a", "blue": "#3f7fdc", "green": "#3aa65b", "white": "#f7f5ee"}

var sites = map[rules.Site]func(canvas, rules.Face){
	rules.Portal:          drawPortal,
	rules.Village:         drawVillage,
	rules.Monastery:       drawMonastery,
	rules.Glade:           drawGlade,
	rules.Mine:            drawMine,
	rules.DeepMine:        drawDeepMine,
	rules.RefugeeCamp:     drawRefugeeCamp,
	rules.Keep:            drawKeep,
	rules.MageTower:       drawMageTower,
	rules.City:            drawCity,
	rules.VolkareCamp:     drawWarCamp,
	rules.MonsterDen:      drawDen,
	rules.SpawningGrounds: drawSpawningGrounds,
	rules.Dungeon:         drawDungeon,
	rules.Tomb:            drawTomb,
	rules.Ruins:           drawRuins,
	rules.Maze:            drawMaze,
	rules.Labyrinth:       drawLabyrinth,
}

func drawSite(c canvas, cell rules.Cell) {
	if cell.Site == "" {
		return
	}
	name := "site-" + string(cell.Site) + cell.CityColour + strings.Join(cell.Crystals, "")
	c.stamp(name, at(Centre(cell.At)), func(c canvas) {
		c.path("M-25,17 Q0,7 25,17 Q0,29 -25,17 Z", filled(shade))
		sites[cell.Site](c, cell.Face)
	})
	if cell.Owner != "" {
		c.stamp("flag-"+string(cell.Owner), at(Centre(cell.At).plus(21, 14)), func(c canvas) {
			c.path("M0,4 L0,-30", lined(ink, 2))
			c.path("M0,-30 L17,-23 L0,-16 Z", paint{heroColours[cell.Owner], parchment, 1.4})
		})
	}
}

func drawPortal(c canvas, _ rules.Face) {
	c.circle(Point{}, 20, inked(stone))
	c.circle(Point{}, 14, inked("#5b3fb0"))
	c.path("M0,0 Q4,-3 4,2 Q2,8 -4,4 Q-9,-2 -3,-7 Q5,-11 9,-3", lined("#d9ccff", 1.8))
	c.path("M0,-20 L0,-14 M0,14 L0,20 M-20,0 L-14,0 M14,0 L20,0", lined(ink, 1.2))
}

func drawHouse(c canvas) {
	c.path(box(-9, -2, 18, 13), inked(parchment))
	c.path("M-12,-2 L0,-13 L12,-2 Z", inked(roof))
	c.path(box(-2.5, 3, 5, 8), filled(timber))
}

func drawVillage(c canvas, _ rules.Face) {
	for _, spot := range []place{scaled(0, -8, 0.9), scaled(-13, 6, 0.95), scaled(12, 8, 1)} {
		c.stamp("house", spot, drawHouse)
	}
}

func drawMonastery(c canvas, _ rules.Face) {
	c.path(box(-21, 2, 42, 16), inked(parchment))
	c.path("M-24,3 L-19,-5 L19,-5 L24,3 Z", inked(roof))
	c.path(box(-7, -12, 14, 30), inked(parchment))
	c.path("M-9,-12 Q-9,-21 0,-25 Q9,-21 9,-12 Z", inked(gold))
	c.path("M-3.5,18 L-3.5,9 Q0,3 3.5,9 L3.5,18 Z", filled(timber))
	c.circle(Point{0, -4}, 2.6, filled(ink))
}

func drawGlade(c canvas, _ rules.Face) {
	c.circle(Point{}, 21, paint{"#eafbd9b0", "#ffffff", 1.2})
	for _, x := range []float64{-19, 12} {
		c.path(box(x, 2, 7, 14), inked(stone))
	}
	c.path("M0,-17 Q2,-3 13,-2 Q2,0 0,14 Q-2,0 -13,-2 Q-2,-3 0,-17 Z", inked(gold))
}

func drawMine(c canvas, face rules.Face) {
	c.path("M-22,16 L-15,-8 L-3,-17 L13,-11 L22,16 Z", inked(darkStone))
	c.path(box(-8, -3, 16, 19), filled(ink))
	c.path("M-9,16 L-9,-4 M9,16 L9,-4 M-12,-4 L12,-4", lined("#c8934f", 3))
	for i, colour := range face.Crystals {
		x := 12 * (float64(i) - float64(len(face.Crystals)-1)/2)
		c.stamp("crystal-"+colour, at(Point{x, 14}), func(c canvas) {
			c.path("M0,-10 L5.5,-3 L4,7 L-4,7 L-5.5,-3 Z", inked(mana[colour]))
			c.path("M-1,-5 L-1.5,3", lined("#ffffffb0", 1.3))
		})
	}
}

func drawDeepMine(c canvas, face rules.Face) {
	c.circle(Point{0, -18}, 8, inked("#c8934f"))
	c.path("M-8,-18 L8,-18 M0,-26 L0,-10", lined(ink, 1.2))
	drawMine(c, face)
}

func drawTents(c canvas, name, colour string, spots ...place) {
	for _, spot := range spots {
		c.stamp(name, spot, func(c canvas) {
			c.path("M-14,10 L0,-13 L14,10 Z", inked(colour))
			c.path("M-4,10 L0,-1 L4,10 Z", filled(ink))
		})
	}
}

func drawRefugeeCamp(c canvas, _ rules.Face) {
	drawTents(c, "tent", "#ead9b0", scaled(9, -3, 1), scaled(-9, 6, 1.1))
	c.path("M16,20 Q10,16 16,8 Q22,16 16,20 Z", inked("#f08a2c"))
}

func drawWarCamp(c canvas, _ rules.Face) {
	c.path("M0,-14 L0,-30", lined(ink, 1.6))
	c.path("M0,-30 L14,-26 L0,-21 Z", inked(ink))
	drawTents(c, "war-tent", "#9c2b2b", scaled(-17, 4, 0.85), scaled(17, 4, 0.85), scaled(0, 3, 1.5))
}

func drawTurret(c canvas) {
	c.path("M-7,18 L-7,-14 L-3,-14 L-3,-10 L3,-10 L3,-14 L7,-14 L7,18 Z", inked(stone))
	c.path("M0,-4 L0,2", lined(ink, 2))
}

func drawKeep(c canvas, _ rules.Face) {
	c.path("M-11,18 L-11,-22 L-6,-22 L-6,-18 L-2.5,-18 L-2.5,-22 L2.5,-22 L2.5,-18 L6,-18 L6,-22 L11,-22 L11,18 Z", inked("#b3ada1"))
	c.stamp("turret", at(Point{-16, 0}), drawTurret)
	c.stamp("turret", at(Point{16, 0}), drawTurret)
	c.path("M-5,18 L-5,7 Q0,-1 5,7 L5,18 Z M-1,-12 L1,-12 L1,-6 L-1,-6 Z", filled(ink))
}

func drawMageTower(c canvas, _ rules.Face) {
	c.path("M-11,19 L-7,-9 L7,-9 L11,19 Z", inked("#e3dcf0"))
	c.path("M-13,-8 Q-3,-15 0,-29 Q3,-15 13,-8 Z", inked("#7a4cc2"))
	c.path("M-3.5,19 L-3.5,12 Q0,7 3.5,12 L3.5,19 Z", filled(ink))
	c.circle(Point{0, -1}, 3, inked(gold))
}

func drawCity(c canvas, face rules.Face) {
	for _, spot := range []place{scaled(-18, 0, 0.9), scaled(18, 0, 0.9), scaled(0, -4, 1.2)} {
		c.stamp("spire-"+face.CityColour, spot, func(c canvas) {
			c.path(box(-6, -8, 12, 24), inked(parchment))
			c.path("M-9,-8 L0,-23 L9,-8 Z", inked(mana[face.CityColour]))
			c.path("M0,-3 L0,1", lined(ink, 2))
		})
	}
	c.path(box(-28, 6, 56, 14), inked(stone))
	c.path("M-6,20 L-6,13 Q0,5 6,13 L6,20 Z", inked(mana[face.CityColour]))
}

func drawDen(c canvas, _ rules.Face) {
	c.path("M-22,17 Q-20,-17 0,-17 Q20,-17 22,17 Z", inked("#7d6248"))
	c.path("M-12,17 Q-12,-6 0,-6 Q12,-6 12,17 Z", filled(ink))
	c.path("M-7,3 L-2,6 L-6,7 Z M7,3 L2,6 L6,7 Z", filled(gold))
}

func drawSpawningGrounds(c canvas, _ rules.Face) {
	c.path("M-24,10 Q0,-4 24,10 Q0,32 -24,10 Z", inked("#5a3b45"))
	for _, spot := range []place{scaled(0, -4, 1.2), scaled(-12, 5, 0.9), scaled(12, 6, 0.9)} {
		c.stamp("egg", spot, func(c canvas) {
			c.path("M0,-12 Q8,-10 8,3 Q7,10 0,10 Q-7,10 -8,3 Q-8,-10 0,-12 Z", inked("#dfe6b4"))
			c.path("M-5,-2 L-2,1 L1,-3 L4,1", lined(roof, 1.3))
		})
	}
}

func drawDungeon(c canvas, _ rules.Face) {
	c.path("M-19,18 L-19,-4 Q-17,-20 0,-20 Q17,-20 19,-4 L19,18 Z", inked(darkStone))
	c.path("M-11,18 L-11,-2 Q-10,-12 0,-12 Q10,-12 11,-2 L11,18 Z", filled(ink))
	c.path("M-6,-8 L-6,14 M0,-11 L0,14 M6,-8 L6,14 M-10,-1 L10,-1 M-10,8 L10,8", lined(stone, 1.3))
}

func drawTomb(c canvas, _ rules.Face) {
	c.path("M-24,18 L0,-22 L24,18 Z", inked("#d9cba6"))
	c.path("M0,-22 L24,18 L10,18 Z", inked("#a8976f"))
	c.path("M-9,18 L-7,4 L1,4 L3,18 Z", filled(ink))
}

func drawRuins(c canvas, _ rules.Face) {
	c.path(box(-17, -13, 7, 27)+" "+box(-4, -13, 7, 27)+" M10,14 L10,-4 L13,0 L17,-2 L17,14 Z", inked(parchment))
	c.path("M-20,-13 L-20,-19 L3,-19 L8,-13 Z "+box(-21, 14, 42, 5), inked(stone))
}

func drawMaze(c canvas, _ rules.Face) {
	c.path(box(-18, -18, 36, 36), inked("#e6dcbd"))
	c.path("M4,12 L12,12 L12,-12 L-12,-12 L-12,12 L-4,12 L-4,5 L5,5 L5,-5 L-5,-5 L-5,-1", lined("#3f6b3c", 3))
}

func drawLabyrinth(c canvas, _ rules.Face) {
	c.circle(Point{}, 21, inked("#e6dcbd"))
	c.circle(Point{}, 15, lined("#7c2f2f", 3))
	c.circle(Point{}, 8, lined("#7c2f2f", 3))
	c.path("M0,12 L0,18 M0,-5 L0,-11", lined("#e6dcbd", 5))
	c.path("M8,0 L15,0 M0,-0.5 L0,0.5", lined("#7c2f2f", 3))
}
