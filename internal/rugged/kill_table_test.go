//go:build rugged

package rugged

import (
	"strings"

	"muster/internal/practice"
	"muster/internal/practice/scenario"
)

// tableMoves has two players take turns. Each action is saved once, each turn is called once, and the board catches up.
func tableMoves(c *crasher, s *world) (check func()) {
	ada, bo := s.addMember("Ada"), s.addMember("Bo")
	// A command that is answered late still opens a table, so each try has a channel of its own.
	c.insist("/knight new", func() reply {
		ada = ada.in(s.guild.AddChannel("table"))
		return ada.command("knight new", practice.Values{"map": "walls"})
	})
	bo = bo.in(ada.channel)
	calls := func() scenario.Sent { return s.sent().In(ada.channel).Saying("it is your turn") }
	boards := func() scenario.Sent { return s.sent().In(ada.channel).Saying("Mage Knight · Table") }
	actions := func() int {
		return c.count("SELECT count(*) FROM knight_actions WHERE community_id = $1", s.guild.ID.String())
	}
	c.until("the board", func() bool { return len(boards()) > 0 })
	c.insist("Join", func() reply { return bo.press(boards(), "Join") })

	wantActions, wantCalls := actions(), 0
	endTurn := func(p person, screen reply) {
		c.click(screen.View, "End turn", p.press)
		wantActions++
		wantCalls++
		c.until("the call to the next player", func() bool { return len(calls()) >= wantCalls })
	}
	move := func(to string) reply {
		ruling := c.click(c.command(ada, "knight play", nil).View, "at "+to, ada.choose)
		wantActions++
		return c.click(ruling.View, "Move here", ada.press)
	}
	const requests = 14 // the replies and calls below
	c.arm(requests, func() func() bool { return func() bool { return len(calls()) >= wantCalls } })
	endTurn(ada, move("4,-2"))
	endTurn(bo, c.command(bo, "knight play", nil))
	endTurn(ada, move("3,-2"))

	return func() {
		board := bo.sees().Newest("Mage Knight · Table")
		c.until("the board to catch up", func() bool {
			return strings.Contains(board.Text(), "Arythea ends the turn") && strings.Contains(board.Text(), "Bo · 👑")
		})
		if got := actions(); got != wantActions || len(calls()) != wantCalls || len(boards()) != 1 {
			s.t.Errorf("want %d actions, %d calls and one board, got %d actions and:\n%s", wantActions, wantCalls, got, s.sent().In(ada.channel))
		}
	}
}
