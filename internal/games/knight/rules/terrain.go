package rules

import "muster/internal/platform/i18n"

// Time is the half of the day that a round is played in.
type Time string

// The two times.
const (
	Day   Time = "day"
	Night Time = "night"
)

// Terrain is the ground of a hex, which sets the cost of entering it.
type Terrain string

// The terrains. A city and Volkare's camp are terrain of their own, whatever is printed beneath them.
const (
	Plains    Terrain = "plains"
	Hills     Terrain = "hills"
	Forest    Terrain = "forest"
	Wasteland Terrain = "wasteland"
	Desert    Terrain = "desert"
	Swamp     Terrain = "swamp"
	Streets   Terrain = "city"
	Tents     Terrain = "camp"
	Lake      Terrain = "lake"
	Mountain  Terrain = "mountain"
	Coast     Terrain = "ocean"
)

// Cost returns the Move that entering this terrain takes, or false if it is closed.
func (t Terrain) Cost(time Time) (int, bool) {
	switch {
	case t == Plains, t == Streets, t == Tents:
		return 2, true
	case t == Hills, t == Forest && time == Day, t == Desert && time == Night:
		return 3, true
	case t == Wasteland:
		return 4, true
	case t == Swamp, t == Forest, t == Desert:
		return 5, true
	default:
		return 0, false
	}
}

// wet reports whether the terrain stops a hero who travels underground.
func (t Terrain) wet() bool {
	return t == Swamp || t == Lake
}

// Name is the terrain's name, as it stands inside a sentence.
func (t Terrain) Name() i18n.Text {
	return i18n.M("knight.terrain." + string(t))
}

// Site is what is built on a hex. It is empty where nothing is.
type Site string

// The sites.
const (
	Portal          Site = "portal"
	Village         Site = "village"
	Monastery       Site = "monastery"
	Glade           Site = "magical_glade"
	Mine            Site = "mine"
	DeepMine        Site = "deep_mine"
	RefugeeCamp     Site = "refugee_camp"
	Keep            Site = "keep"
	MageTower       Site = "mage_tower"
	City            Site = "city"
	VolkareCamp     Site = "volkare_camp"
	MonsterDen      Site = "monster_den"
	SpawningGrounds Site = "spawning_grounds"
	Dungeon         Site = "dungeon"
	Tomb            Site = "tomb"
	Ruins           Site = "ancient_ruins"
	Maze            Site = "maze"
	Labyrinth       Site = "labyrinth"
)

// Fortified reports whether the site fortifies its garrison. Volkare's camp does not.
func (s Site) Fortified() bool {
	return s == Keep || s == MageTower || s == City
}

// garrisoned reports whether the site starts with defenders, so that entering it is an assault.
func (s Site) garrisoned() bool {
	return s.Fortified() || s == VolkareCamp
}

// Name is the site's name, as it stands inside a sentence.
func (s Site) Name() i18n.Text {
	return i18n.M("knight.site." + string(s))
}

// Rampager is the kind of rampaging enemy printed on a hex. It is empty where there is none.
type Rampager string

// The rampagers.
const (
	Orc      Rampager = "orc"
	Draconum Rampager = "draconum"
)

// Name is the rampager's name, as it stands inside a sentence.
func (r Rampager) Name() i18n.Text {
	return i18n.M("knight.rampager." + string(r))
}
