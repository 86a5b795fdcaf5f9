package web

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"muster/internal/games/knight/rules"
	"muster/internal/platform/refusal"
)

// firstTile is what the quick ruling opens on: a keep behind a wall.
const firstTile = "countryside_14@0,0"

// placed is a tile or a token on a hex. In an address it is "swordsmen@1,-1".
type placed struct {
	ID string    `json:"id"`
	At rules.Hex `json:"at"`
}

func (p placed) String() string { return p.ID + "@" + p.At.String() }

func parsePlaced(texts []string) ([]placed, error) {
	pieces := make([]placed, len(texts))
	for i, text := range texts {
		id, at, _ := strings.Cut(text, "@")
		hex, err := rules.ParseHex(at)
		if err != nil {
			return nil, err
		}
		pieces[i] = placed{id, hex}
	}
	return pieces, nil
}

// tidied folds the form that adds a tile into the list of tiles, and gives an empty map its first tile.
func tidied(q query) query {
	if q.get("add") != "" {
		q = q.plus("tile", q.get("add")+"@"+q.get("slot"))
	}
	if len(q["tile"]) == 0 {
		q = q.with("tile", firstTile)
	}
	return q.without("add", "slot")
}

// positionFile is the part of a position file that an address can hold.
type positionFile struct {
	Time    string      `json:"time,omitempty"`
	Tiles   []placed    `json:"tiles"`
	Hero    rules.Hex   `json:"hero"`
	Others  []rules.Hex `json:"others"`
	Cleared []rules.Hex `json:"cleared"`
	Enemies []placed    `json:"enemies"`
	Effects []string    `json:"effects,omitempty"`
	Volkare *volkare    `json:"volkare,omitempty"`
}

type volkare struct {
	At   rules.Hex `json:"at"`
	Army []string  `json:"army,omitempty"`
}

// positionOf reads the map in an address as it would a position file. Where the address names no hex
// for the hero, the hero takes the first one of the first tile that will do.
func positionOf(q query) (position rules.Position, err error) {
	if limit := len(rules.Tiles()); len(q["tile"]) > limit {
		return position, refusal.New(refusal.Invalid, "knight.quick.too_many_tiles", "Limit", limit)
	}
	file, starts, err := fileOf(q)
	if err != nil {
		return position, err
	}
	if len(starts) == 0 {
		starts = hexesOfTile(file.Tiles[0].At)
	}
	for _, file.Hero = range starts {
		var text []byte
		if text, err = json.Marshal(file); err != nil {
			return position, err
		}
		if position, err = rules.ParsePosition(text); err == nil {
			position.By, err = rules.ParseDirectMove(q.get("by"))
			break
		}
	}
	return position, err
}

func fileOf(q query) (file positionFile, starts []rules.Hex, err error) {
	var faults [6]error
	var volkareAt []rules.Hex
	file.Time, file.Effects = q.get("time"), q["effect"]
	file.Tiles, faults[0] = parsePlaced(q["tile"])
	file.Enemies, faults[1] = parsePlaced(q["enemy"])
	file.Cleared, faults[2] = rules.ParseHexes(q["cleared"])
	file.Others, faults[3] = rules.ParseHexes(q["other"])
	volkareAt, faults[4] = rules.ParseHexes(q["volkare"])
	starts, faults[5] = rules.ParseHexes(q["from"][:min(1, len(q["from"]))])
	if len(volkareAt) > 0 {
		// The enemies named for his hex are his army.
		file.Volkare = &volkare{At: volkareAt[0]}
		inArmy := func(enemy placed) bool { return enemy.At == file.Volkare.At }
		for _, enemy := range file.Enemies {
			if inArmy(enemy) {
				file.Volkare.Army = append(file.Volkare.Army, enemy.ID)
			}
		}
		file.Enemies = slices.DeleteFunc(file.Enemies, inArmy)
	}
	return file, starts, cmp.Or(faults[:]...)
}

func hexesOfTile(centre rules.Hex) []rules.Hex {
	hexes := []rules.Hex{centre}
	for d := range rules.Directions {
		hexes = append(hexes, centre.Neighbour(d))
	}
	return hexes
}

// pieceFields are the fields of an address that put something on a hex.
var pieceFields = []string{"enemy", "cleared", "from", "other", "volkare"}

// lifted takes a tile, and whatever stands on it, out of an address.
func lifted(q query, tile rules.Placement) query {
	return emptied(q.minus("tile", placed{tile.Tile.ID, tile.Centre}.String()), pieceFields, hexesOfTile(tile.Centre)...)
}

// emptied takes out of an address what these fields put on these hexes.
func emptied(q query, fields []string, hexes ...rules.Hex) query {
	for _, name := range fields {
		q = q.with(name, slices.DeleteFunc(slices.Clone(q[name]), func(value string) bool {
			at, _ := rules.ParseHex(value[strings.Index(value, "@")+1:])
			return slices.Contains(hexes, at)
		})...)
	}
	return q
}
