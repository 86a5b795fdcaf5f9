package web

import (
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

// positionOf reads the map in an address as it would a position file. Where the address names no hex
// for the hero, the hero takes the first one of the first tile that will do.
func positionOf(q query) (position rules.Position, err error) {
	var file struct {
		Time    string      `json:"time,omitempty"`
		Tiles   []placed    `json:"tiles"`
		Hero    rules.Hex   `json:"hero"`
		Cleared []rules.Hex `json:"cleared"`
		Enemies []placed    `json:"enemies"`
		Effects []string    `json:"effects,omitempty"`
	}
	file.Time, file.Effects = q.get("time"), q["effect"]
	if file.Tiles, err = parsePlaced(q["tile"]); err != nil {
		return position, err
	}
	if file.Enemies, err = parsePlaced(q["enemy"]); err != nil {
		return position, err
	}
	if file.Cleared, err = rules.ParseHexes(q["cleared"]); err != nil {
		return position, err
	}
	starts, err := rules.ParseHexes(q["from"])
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
		if position, err = rules.ParsePosition(text); !refusal.Is(err, refusal.Invalid) {
			break
		}
	}
	return position, err
}

func hexesOfTile(centre rules.Hex) []rules.Hex {
	hexes := []rules.Hex{centre}
	for d := range rules.Directions {
		hexes = append(hexes, centre.Neighbour(d))
	}
	return hexes
}

// emptied takes whatever stands on these hexes out of an address.
func emptied(q query, hexes ...rules.Hex) query {
	for _, name := range []string{"tile", "enemy", "cleared", "from"} {
		q = q.with(name, slices.DeleteFunc(slices.Clone(q[name]), func(value string) bool {
			at, _ := rules.ParseHex(value[strings.Index(value, "@")+1:])
			return slices.Contains(hexes, at)
		})...)
	}
	return q
}
