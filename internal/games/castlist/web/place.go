package web

import (
	"context"
	"slices"

	"muster/internal/games/castlist"
	"muster/internal/games/castlist/rules"
	"muster/internal/platform/site"
)

func (w web) board(ctx context.Context, r *site.Request) (site.Response, error) {
	list, err := w.game.Show(ctx, r.Actor, castlist.DefaultID)
	if err != nil {
		return nil, err
	}
	return w.console(ctx, r, swapTab, boardBody(list))
}

func (w web) place(ctx context.Context, r *site.Request) (site.Response, error) {
	return site.Done("castlist.board.placed"), w.game.Place(ctx, r.Actor, r.Value("item"), r.Value("from"), r.Value("to"))
}

// column is a tribe on the board, or those who await one.
type column struct {
	tribe          rules.Tribe
	movable, fixed []rules.Person
}

// columns begins with those who await a tribe, even if nobody does. It is empty if nobody can be moved.
func columns(list castlist.Castlist) []column {
	all := []column{{movable: list.Awaiting()}}
	shown := map[string]bool{}
	for _, group := range slices.DeleteFunc(slices.Clone(list.Groups), rules.Group.Awaiting) {
		c := column{tribe: group.Tribe}
		for _, person := range group.People() {
			// Somebody who was given two tribes' roles in Discord is still one item.
			if list.Movable(person.UserID) && !shown[person.UserID] {
				c.movable, shown[person.UserID] = append(c.movable, person), true
			} else {
				c.fixed = append(c.fixed, person)
			}
		}
		all = append(all, c)
	}
	if len(shown)+len(all[0].movable) == 0 {
		return nil
	}
	return all
}
