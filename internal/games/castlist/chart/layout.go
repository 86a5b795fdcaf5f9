package chart

import (
	"cmp"
	"fmt"
	"slices"

	"muster/internal/games/castlist/rules"
)

// The picture's measures, in pixels.
const (
	margin       = 20
	headings     = 84 // above the first tribe: the season's name, then the stages'
	columnWidth  = 176
	columnGap    = 104
	padding      = 10
	blockHeading = 32
	blockGap     = 16
	rowHeight    = 24
	minWidth     = 320
)

// layout is where everything in the picture lies.
type layout struct {
	width, height int
	blocks        []block
	// rows has, for each path and each stage, the middle of the player's row.
	rows [][]int
}

// block is one tribe in one stage.
type block struct {
	tribe        rules.Tribe
	x, y, height int
}

func columnX(stage int) int { return margin + stage*(columnWidth+columnGap) }

// layOut stacks each stage's tribes in a column, with a row for each of their players.
func layOut(c rules.Chart) layout {
	l := layout{width: max(minWidth, columnX(len(c.Stages))-columnGap+margin), height: headings, rows: make([][]int, len(c.Paths))}
	for i := range l.rows {
		l.rows[i] = make([]int, len(c.Stages))
	}
	for stage := range c.Stages {
		y := headings
		for stop, tribe := range c.Stages[stage].Tribes {
			players := l.playersOf(c, stage, stop)
			for row, player := range players {
				l.rows[player][stage] = y + blockHeading + row*rowHeight + rowHeight/2
			}
			height := blockHeading + len(players)*rowHeight + padding/2
			l.blocks = append(l.blocks, block{tribe: tribe, x: columnX(stage), y: y, height: height})
			y += height + blockGap
		}
		l.height = max(l.height, y-blockGap+margin)
	}
	return l
}

// playersOf lists a tribe's paths by their index. Those that end in it come last, best placement first. The rest
// keep the order in which they arrive, or else leave, so that few ribbons cross.
func (l layout) playersOf(c rules.Chart, stage, stop int) []int {
	var players []int
	for i, path := range c.Paths {
		if path.Stops[stage] == stop {
			players = append(players, i)
		}
	}
	key := func(i int) []int {
		arrival := 0
		if stage > 0 {
			arrival = l.rows[i][stage-1]
		}
		return []int{placementIn(c.Paths[i], stage), arrival, c.Paths[i].Stop(stage + 1)}
	}
	slices.SortStableFunc(players, func(a, b int) int { return slices.Compare(key(a), key(b)) })
	return players
}

// placementIn is the player's placement if they went out in this stage, and otherwise 0.
func placementIn(path rules.Path, stage int) int {
	if !path.EndsIn(stage) {
		return 0
	}
	return path.Placement
}

// ribbon is the curve from a player's row in one stage to that in the next.
func (l layout) ribbon(player, stage int) string {
	from, to := l.rows[player][stage], l.rows[player][stage+1]
	start, end := columnX(stage)+columnWidth, columnX(stage+1)
	middle := (start + end) / 2
	return fmt.Sprintf("M%d %dC%d %d %d %d %d %d", start, from, middle, from, middle, to, end, to)
}

// colourOf is grey for a tribe whose role has no colour.
func colourOf(tribe rules.Tribe) string { return fmt.Sprintf("#%06x", cmp.Or(tribe.Colour, 0x8a8f9c)) }
