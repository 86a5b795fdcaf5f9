package rules

import (
	"slices"

	"muster/internal/platform/i18n"
)

// Fight is a fight that the player plays out with their own cards.
type Fight struct {
	// Assault holds if the hero stands on a site that must be taken, or else left.
	Assault bool
	Foes    []Foe
}

func (g *Game) challenge(targets []Hex) error {
	if len(targets) == 0 {
		return invalid("knight.challenge.nobody")
	}
	foes, err := g.state.Position().Challenge(targets...)
	if err != nil {
		return err
	}
	g.beginFight(Fight{Foes: foes})
	return nil
}

// enter fights what the site under the hero holds.
func (g *Game) enter(action Action) error {
	site := g.state.Board.Cell(g.figure().At)
	switch {
	case !site.Site.Adventure():
		return invalid("knight.enter.no_site", "Hex", site.Name())
	case g.state.Position().Crowded(site.At):
		return invalid("knight.challenge.crowded")
	case len(action.Piles) > 0 || len(site.Tokens) == 0 && !g.state.Mirror:
		if err := g.draw(Action{Hero: action.Hero, At: site.At, Piles: action.Piles}); err != nil {
			return err
		}
	}
	g.beginFight(Fight{Foes: g.state.Board.foesOn(site.At, site.At)})
	return nil
}

func (g *Game) fightingOn(at Hex) bool {
	fight := g.state.Turn.Fight
	return fight != nil && slices.ContainsFunc(fight.Foes, func(f Foe) bool { return f.At == at })
}

func (g *Game) checkFoesMayChange(Hex) error { return nil }

func (g *Game) recountFoes(Hex) {}

func (g *Game) abandonFight() { _ = g.resolve(nil, 0) }

func (g *Game) beginFight(fight Fight) {
	g.state.Turn.Fight, g.state.Turn.Fought = &fight, true
	foes := make([]i18n.Text, len(fight.Foes))
	for i, foe := range fight.Foes {
		foes[i] = i18n.M("knight.log.foe", "Name", foe.Name(), "Standing", foe.Standing())
	}
	g.log("knight.log.fights", "Foes", foes)
}

func (g *Game) resolve(defeated []int, _ int) error {
	fight := g.state.Turn.Fight
	if fight == nil {
		return invalid("knight.fight.none")
	}
	if slices.ContainsFunc(defeated, func(i int) bool { return i < 0 || i >= len(fight.Foes) }) {
		return invalid("knight.fight.no_such_foe")
	}
	var fallen []i18n.Text
	held := map[Hex]bool{}
	for i, foe := range fight.Foes {
		if slices.Contains(defeated, i) {
			fallen = append(fallen, foe.Name())
			g.remove(foe)
		} else {
			held[foe.At] = true
		}
	}
	if len(fallen) == 0 {
		g.log("knight.log.defeated_none")
	} else {
		g.log("knight.log.defeated", "Foes", fallen)
	}
	for _, foe := range fight.Foes {
		if !held[foe.At] {
			g.state.Board.Cell(foe.At).Hostile = false
		}
	}
	if fight.Assault {
		g.endAssault(!held[g.figure().At])
	}
	g.state.Turn.Fight = nil
	return nil
}

// remove takes a foe's token off the map.
func (g *Game) remove(foe Foe) {
	cell := g.state.Board.Cell(foe.At)
	if i := slices.Index(cell.Tokens, foe.Enemy); i >= 0 {
		cell.Tokens = slices.Delete(cell.Tokens, i, i+1)
		g.dealer.discard(foe.Enemy)
	}
}

func (g *Game) endAssault(won bool) {
	site := g.state.Board.Cell(g.figure().At)
	if won {
		site.Owner = g.state.Turn.Hero
		g.log("knight.log.conquered", "Site", site.Name())
		return
	}
	// Another hero's keep is held by a fresh token in each assault.
	if !site.Hostile && len(site.Tokens) > 0 {
		g.remove(Foe{At: site.At, Enemy: site.Tokens[0]})
	}
	g.stepBack()
	g.log("knight.log.withdrew", "At", g.figure().At)
	g.scout()
}
