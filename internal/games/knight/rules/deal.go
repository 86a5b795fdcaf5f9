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
	// drawn counts the tiles and tokens that have been shown.
	drawn int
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
	if board.Volkare != nil {
		for _, enemy := range board.Volkare.Army {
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
	default:
		return d.stack[0].back()
	}
}

func (t *Tile) back() Back {
	if t.Kind == CountrysideTile {
		return CountrysideBack
	}
	return CoreBack
}

// drawTile takes the next tile, of which there must be one.
func (d *dealer) drawTile() *Tile {
	from := &d.stack
	if len(d.stack) == 0 {
		from = &d.spares
	}
	tile := (*from)[0]
	*from = (*from)[1:]
	d.drawn++
	return tile
}

// takeTile keeps a tile that was laid by hand from being dealt too.
func (d *dealer) takeTile(tile *Tile) {
	laid := func(t *Tile) bool { return t == tile }
	d.stack, d.spares = slices.DeleteFunc(d.stack, laid), slices.DeleteFunc(d.spares, laid)
}

// left counts the tokens of a pile that are not in play.
func (d *dealer) left(pile Pile) int {
	return len(d.piles[pile]) + len(d.discards[pile])
}

// drawToken takes the next token of a pile, of which there must be one left.
func (d *dealer) drawToken(pile Pile) *Enemy {
	if len(d.piles[pile]) == 0 {
		d.piles[pile], d.discards[pile] = shuffled(d.random, d.discards[pile]), nil
	}
	enemy := d.piles[pile][0]
	d.piles[pile] = d.piles[pile][1:]
	d.drawn++
	return enemy
}

// takeTokens keeps tokens that were placed by hand from being dealt too.
func (d *dealer) takeTokens(tokens []*Enemy) {
	for _, enemy := range tokens {
		for _, from := range []map[Pile][]*Enemy{d.discards, d.piles} {
			if i := slices.Index(from[enemy.Pile], enemy); i >= 0 {
				from[enemy.Pile] = slices.Delete(from[enemy.Pile], i, i+1)
				break
			}
		}
	}
}

func (d *dealer) discard(enemy *Enemy) {
	d.discards[enemy.Pile] = append(d.discards[enemy.Pile], enemy)
}
