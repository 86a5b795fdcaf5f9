package rules

import (
	"slices"
	"strings"
)

const erasedPrefix = "erased-"

// Anonymous is who stands in the history for somebody who had their data erased. id tells them from others.
func Anonymous(id string) Person {
	return Person{UserID: erasedPrefix + id, Name: "Former player"}
}

// Erased reports whether this is an [Anonymous] person, with no Discord account behind them.
func (p Person) Erased() bool { return strings.HasPrefix(p.UserID, erasedPrefix) }

// HasErased reports whether somebody on the roster was erased. The draw depends on their id, so it can then be
// neither recomputed nor run again.
func (c *Ceremony) HasErased() bool {
	return slices.ContainsFunc(c.Players, Player.Erased)
}
