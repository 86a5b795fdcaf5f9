package app_test

import (
	"testing"
	"time"

	"muster/internal/platform/privacy"
	"muster/internal/practice"
	"muster/internal/practice/scenario"
)

func TestErasureLeavesNoAccountIDInAnyTable(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(t *testing.T, w *scenario.World) {
		c := gather(t, w)
		c.playHalfway()
		host, bo := c.Host, c.players[1]
		host.Pick(host.Press(host.Command("menu"), "Settings"), "Roles that give R4", c.old)
		host.Command("wof slot lead", scenario.Values{"slot": "19:00-20:00", "user": bo})
		host.Command("wof import", scenario.Values{"file": practice.File{Name: "roster.csv", Data: []byte("Name\nEsme\n")}})
		c.playOn()

		for _, person := range []*scenario.Person{bo, host} {
			person.SignIn()
			person.Press(person.Press(person.Press(person.Command("menu"), "My data"), "Erase my data"), "Yes, erase it").Says("is erased")
		}
		c.Advance(time.Hour)
		c.wantNoTrace(bo.ID, bo.DM(), host.ID, host.Name)

		web := c.Owner.SignIn()
		web.Get(web.Home + "/audit").Says("erased-")
		c.Owner.Command("wof assign", scenario.Values{"tower": "B", "user": c.players[0], "round": 2}).Says("tower B")
	})
}

func TestAServerThatRemovesTheBotIsErasedAfterTheGrace(t *testing.T) {
	t.Parallel()
	for name, remove := range map[string]func(*club){
		"while serving": func(c *club) { c.Guild.RemoveBot(); c.Settle() },
		"while down":    func(c *club) { c.Stop(); c.Guild.RemoveBot(); c.Advance(24 * time.Hour); c.Start() },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			scenario.Run(t, func(t *testing.T, w *scenario.World) {
				c, staying := gather(t, w), w.AddServer("Staying")
				staying.Host.Command("tribe add", scenario.Values{"role": staying.AddRole("Mango")})
				c.playHalfway()
				c.Host.SignIn()

				remove(c)
				c.Downtime(privacy.Grace - 100*time.Second)
				if len(c.rows()["knight_tables"]) == 0 {
					t.Error("it was erased early")
				}
				c.Advance(2 * time.Minute)
				c.wantNoTrace(c.Guild.ID, c.Host.ID, c.players[0].ID)
				staying.Host.Command("castlist").Says("Mango")
			})
		})
	}
}
