package rules

import (
	"slices"

	"muster/internal/platform/i18n"
)

// Fortification is what shields one enemy in the ranged and siege phase.
// Its sources are kept apart, because effects lift them one by one.
type Fortification struct {
	// Site holds for the garrison of a fortified site.
	Site bool
	// Wall holds for an enemy that is attacked across a wall.
	Wall bool
	// Token holds for an enemy with the Fortified ability.
	Token bool
}

func (f Fortification) sources() []i18n.Text {
	var sources []i18n.Text
	if f.Site {
		sources = append(sources, i18n.M("knight.fortification.site"))
	}
	if f.Wall {
		sources = append(sources, i18n.M("knight.fortification.wall"))
	}
	if f.Token {
		sources = append(sources, i18n.M("knight.fortification.token"))
	}
	return sources
}

// Level counts the sources: 0 admits ranged and siege attacks, 1 siege alone, and 2 or 3 neither.
func (f Fortification) Level() int {
	return len(f.sources())
}

// Foe is one enemy in a fight.
type Foe struct {
	At Hex
	// Enemy is nil for a hex whose tokens are not known. Its fortification is then that of a plain token.
	Enemy         *Enemy
	Fortification Fortification
}

// Name is the token's name, or says that it is not known.
func (f Foe) Name() i18n.Text {
	if f.Enemy == nil {
		return i18n.M("knight.foe.unknown")
	}
	return i18n.M("knight.foe.known", "Name", f.Enemy.Name)
}

// Standing says how fortified the foe is, and why: "doubly fortified (site + wall)".
func (f Foe) Standing() i18n.Text {
	switch sources := f.Fortification.sources(); {
	case f.Enemy.Has(Unfortified):
		return i18n.M("knight.fortification.unfortified")
	case len(sources) == 0:
		return i18n.M("knight.fortification.none")
	case len(sources) == 1:
		return i18n.M("knight.fortification.single", "Sources", added(sources))
	case len(sources) == 2:
		return i18n.M("knight.fortification.double", "Sources", added(sources))
	default:
		return i18n.M("knight.fortification.triple", "Sources", added(sources))
	}
}

// Opening says which attacks reach the foe in the ranged and siege phase.
func (f Foe) Opening() i18n.Text {
	switch f.Fortification.Level() {
	case 0:
		return i18n.M("knight.opening.any")
	case 1:
		return i18n.M("knight.opening.siege")
	default:
		return i18n.M("knight.opening.none")
	}
}

// foesOn lists the enemies of a hex, as attacked from a neighbouring one.
func (b *Board) foesOn(at, from Hex) []Foe {
	cell := b.Cell(at)
	cover := Fortification{Site: cell.Site.Fortified(), Wall: b.WallBetween(from, at)}
	if len(cell.Tokens) == 0 {
		return []Foe{{At: at, Fortification: cover}}
	}
	foes := make([]Foe, len(cell.Tokens))
	for i, enemy := range cell.Tokens {
		foes[i] = Foe{At: at, Enemy: enemy}
		if !enemy.Has(Unfortified) {
			foes[i].Fortification = cover
		}
		foes[i].Fortification.Token = enemy.Has(Fortified)
	}
	return foes
}

// Foes lists the enemies that a legal step must fight: the garrison, then the provoked rampagers.
func (p Position) Foes(step Step) []Foe {
	var foes []Foe
	if step.Assault {
		foes = p.Board.foesOn(step.To, step.From)
	}
	for _, at := range step.Provokes {
		foes = append(foes, p.Board.foesOn(at, step.To)...)
	}
	return foes
}

// Challenge lists the enemies that the hero fights by challenging the rampagers on these hexes.
func (p Position) Challenge(targets ...Hex) ([]Foe, error) {
	var foes []Foe
	for i, at := range targets {
		switch {
		case !p.Board.Cell(at).Rampaging():
			return nil, invalid("knight.challenge.no_rampager", "At", at)
		case !p.At.Touches(at):
			return nil, invalid("knight.challenge.not_adjacent", "At", at, "From", p.At)
		case p.Crowded(p.At):
			return nil, invalid("knight.challenge.crowded")
		case !slices.Contains(targets[:i], at):
			foes = append(foes, p.Board.foesOn(at, p.At)...)
		}
	}
	return foes, nil
}

// Challengeable lists the rampagers that the hero may challenge from where it stands.
func (p Position) Challengeable() []Hex {
	var targets []Hex
	for d := range Directions {
		if at := p.At.Neighbour(d); p.Board.Cell(at).Rampaging() && !p.Crowded(p.At) {
			targets = append(targets, at)
		}
	}
	return targets
}
