package rules

import (
	"math/rand/v2"
	"slices"
)

// The stack of a table, the two opening tiles included.
const (
	countrysideInStack = 9
	coreInStack        = 2
	citiesInStack      = 3
)

// dealer holds all that is hidden in a game: the order of the tiles and of the tokens.
// A face-down token is drawn only when it is turned up, so the board never holds a secret.
type dealer struct {
	random *rand.Rand
	stack  []*Tile
	spares []*Tile
	piles  map[Pile][]*Enemy
	// discards holds defeated tokens, until their pile runs out.
	discards map[Pile][]*Enemy
}

// newDealer shuffles whatever is not on the board already.
// Stored games are replayed through it, so the order in which it uses random numbers must not change.
func newDealer(seed uint64, board *Board) *dealer {
	d := &dealer{
		random:   rand.New(rand.NewPCG(seed, seed)),
		piles:    map[Pile][]*Enemy{},
		discards: map[Pile][]*Enemy{},
	}
	countryside, spareCountryside := d.pickTiles(board, countrysideInStack, CountrysideTile)
	core, spareCore := d.pickTiles(board, coreInStack, CoreTile)
	cities, _ := d.pickTiles(board, citiesInStack, CityTile, VolkareTile)
	d.stack = slices.Concat(countryside, shuffled(d.random, slices.Concat(core, cities)))
	d.spares = slices.Concat(spareCountryside, spareCore)

	inPlay := map[*Enemy]int{}
	for _, cell := range board.Cells {
		for _, enemy := range cell.Tokens {
			inPlay[enemy]++
		}
	}
	// Every pile starts among the discards, and is shuffled when it is first drawn from.
	for _, enemy := range Enemies() {
		for range enemy.Count - inPlay[enemy] {
			d.discard(enemy)
		}
	}
	return d
}

// pickTiles shuffles the unused tiles of some kinds, and picks enough to bring their number in the game up to count.
func (d *dealer) pickTiles(board *Board, count int, kinds ...TileKind) (picked, rest []*Tile) {
	for _, tile := range Tiles() {
		switch {
		case !slices.Contains(kinds, tile.Kind):
		case slices.ContainsFunc(board.Tiles, func(p Placement) bool { return p.Tile == tile }):
			count--
		default:
			rest = append(rest, tile)
		}
	}
	count = max(count, 0)
	rest = shuffled(d.random, rest)
	return rest[:count], rest[count:]
}

func shuffled[T any](random *rand.Rand, items []T) []T {
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

func (d *dealer) nextBack() Back {
	switch {
	case len(d.stack) == 0 && len(d.spares) == 0:
		return NoTilesLeft
	case len(d.stack) == 0:
		return SpareBack
	case d.stack[0].Kind == CountrysideTile:
		return CountrysideBack
	default:
		return CoreBack
	}
}

// drawTile takes the next tile, of which there must be one.
func (d *dealer) drawTile() *Tile {
	from := &d.stack
	if len(d.stack) == 0 {
		from = &d.spares
	}
	tile := (*from)[0]
	*from = (*from)[1:]
	return tile
}

// turnUp draws the token of a hex that has none showing. It reports false if there is none to draw.
func (d *dealer) turnUp(cell *Cell) bool {
	pile := cell.Pile()
	if len(cell.Tokens) > 0 {
		return false
	}
	if len(d.piles[pile]) == 0 {
		d.piles[pile], d.discards[pile] = shuffled(d.random, d.discards[pile]), nil
	}
	if len(d.piles[pile]) == 0 {
		return false
	}
	cell.Tokens, d.piles[pile] = []*Enemy{d.piles[pile][0]}, d.piles[pile][1:]
	return true
}

func (d *dealer) discard(enemy *Enemy) {
	d.discards[enemy.Pile] = append(d.discards[enemy.Pile], enemy)
}
