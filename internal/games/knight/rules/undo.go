package rules

import "slices"

// aside reports whether undoing passes over actions of this kind.
func (k ActionKind) aside() bool { return k == Note || k == Undo }

// extend adds an action to those that stand. An undo takes one away, and stays only for its line in the log.
func extend(standing []Action, action Action) []Action {
	if action.Kind == Undo {
		for i, last := range slices.Backward(standing) {
			if !last.Kind.aside() {
				standing = slices.Delete(standing, i, i+1)
				break
			}
		}
	}
	return append(standing, action)
}

// record performs an action, and notes whether it can be taken back.
func (g *Game) record(action Action) error {
	drawn := g.dealer.drawn
	if err := g.perform(action); err != nil {
		return err
	}
	g.history = append(g.history, action)
	switch {
	case g.dealer.drawn > drawn, action.Kind == Join, action.Kind == Leave:
		g.undoable = nil
	case !action.Kind.aside():
		g.undoable = append(g.undoable, action)
	}
	return nil
}

func (g *Game) undo(action Action) error {
	switch last := g.State().Undo; {
	case last == nil:
		return invalid("knight.undo.nothing")
	case !action.ByHost && (last.ByHost || last.Hero != action.Hero):
		return invalid("knight.undo.not_yours")
	}
	before, err := rebuild(g.setup, extend(slices.Clone(g.history), action))
	if err == nil {
		*g = *before
	}
	return err
}
