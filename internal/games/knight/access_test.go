package knight_test

import (
	"net/http"
	"net/url"
	"path"
	"testing"

	"muster/internal/games/knight/module"
	"muster/internal/games/knight/rules"
	"muster/internal/practice/access"
	"muster/internal/practice/scenario"
)

// The grounds on which the requirements allow something.
const (
	world access.Standing = 1 << iota
	anyMember
	// The next need the rank and sight of the table's channel. R4 can do all that its opener can.
	watcher
	unseated
	tableHost
	// mover plays the hero whose turn it is.
	mover
	seatLink
	watchLink
	otherLink

	nobody access.Standing = 0
)

const tableRoute = "/tables/{table}"

// company is a table at the walls with one of each kind of person. Arythea is to move, from 3,-2.
type company struct {
	*access.Table

	opener, mover player
}

// Who may do what is written here from the requirements, and never read from the game's actions.
func TestEveryActionAsEveryKindOfPerson(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(t *testing.T, w *scenario.World) {
		c := assembleCompany(t, w)
		c.tryQuickRulings()
		c.tryWatching()
		c.tryHosting()
		c.tryMoving()
		c.tryFighting()
		c.trySeatLink()
		c.RequireComplete()
	}, scenario.Stopped(), scenario.SQLiteOnly())
}

func assembleCompany(t *testing.T, w *scenario.World) company {
	t.Helper()
	c := company{Table: access.Play(t, w, module.Module)}
	c.Secrets = []string{"Zenobia", "Quillon"}
	members, officers, lobby := w.AddRole("Members"), w.AddRole("Officers"), w.AddChannel("lobby")
	admin := w.Host.SignIn()
	admin.Post(admin.Home+"/settings/ranks", url.Values{
		"member": {members.ID.String()}, "r4": {officers.ID.String()}, "version": {c.LookUp("SELECT version FROM communities")},
	}).Is(http.StatusOK)

	opener, player, officer := w.AddMember("Zenobia", members), w.AddMember("Quillon", members), w.AddMember("R4", members, officers)
	opener.Command("knight new", wallsMap)
	player.Press(player.Sees(), "Join").Says("You play Arythea")
	c.opener, c.mover = atTable(t, opener.SignIn()), atTable(t, player.SignIn())
	c.Names["table"] = path.Base(c.opener.table)

	const watching = world | anyMember | watcher
	root, officersWeb := admin.Home+"/knight", officer.SignIn()
	member, visitor := w.AddMember("Member", members), w.AddMember("Visitor")
	c.Personas = []access.Persona{
		{Name: "Zenobia", Holds: watching | tableHost, Person: opener, Web: c.opener.Web},
		{Name: "Quillon", Holds: watching | mover, Person: player, Web: c.mover.Web},
		{Name: "R4", Holds: watching | unseated | tableHost, Person: officer, Web: officersWeb},
		{Name: "Member", Holds: watching | unseated, Person: member, Web: member.SignIn()},
		{Name: "Visitor", Holds: world, Secrets: c.Secrets, Person: visitor, Web: visitor.SignIn()},
		{Name: "R4", Holds: watching | unseated, Loss: access.OfRole(officer, officers), Person: officer, Web: officersWeb},
		{Name: "R4", Holds: world | anyMember, Secrets: c.Secrets, Loss: access.OfSight(w.Server, officer), Person: officer.In(lobby), Web: officersWeb},
		{Name: "Zenobia", Holds: world, Secrets: c.Secrets, Loss: access.OfRole(opener, members), Person: opener, Web: c.opener.Web},
		{Name: "Quillon", Holds: world, Secrets: c.Secrets, Loss: access.OfRole(player, members), Person: player, Web: c.mover.Web},
		{Name: "Quillon", Holds: world | anyMember, Secrets: c.Secrets, Loss: access.OfSight(w.Server, player), Person: player.In(lobby), Web: c.mover.Web},
	}
	for i := range c.Personas {
		c.Personas[i].Root = root
	}
	rival := w.AddServer("Rivals").Host
	w.Settle()
	c.AddOutsiders(rival, root, world)
	c.addLinkHolders(admin)
	c.correct("Tovak", rules.PlaceHero, "at", "2,-1")
	c.correct("Arythea", rules.PlaceHero, "at", "3,-2")
	c.correct("Arythea", rules.GiveTurn)
	return c
}

func (c company) addLinkHolders(admin *scenario.Web) {
	issue := func(hero rules.Hero) scenario.Page {
		return c.opener.Post(c.opener.table+"/links", url.Values{"hero": {string(hero)}})
	}
	c.Names["guest"] = string(rules.Heroes[2])
	c.AddLinkHolder("Replaced link", world, c.Secrets, issue(rules.Heroes[2]))
	c.AddLinkHolder("Seat link", world|seatLink, nil, issue(rules.Heroes[2]))
	c.AddLinkHolder("Spectators' link", world|watchLink, nil, issue(""))
	another := admin.Post(admin.Home+"/knight/tables", nil).Is(http.StatusOK).Path
	c.AddLinkHolder("Another table's link", world|otherLink, c.Secrets, admin.Post(another+"/links", nil))
}

func (c company) correct(hero rules.Hero, kind rules.ActionKind, fields ...string) {
	c.opener.Post(c.opener.table+"/corrections", c.opener.form(hero, kind, fields...)).Is(http.StatusOK)
	c.noteVersion()
}

func (c company) play(kind rules.ActionKind, fields ...string) {
	c.mover.play("Arythea", kind, fields...).Is(http.StatusOK)
	c.noteVersion()
}

// noteVersion names what an up-to-date form would carry, and how an up-to-date screen's ids would begin.
func (c company) noteVersion() {
	c.Names["version"] = c.opener.form("", "").Get("version")
	c.Names["screen"] = c.Names["table"] + ":" + c.Names["version"] + ":"
}

func (c company) tryQuickRulings() {
	const quickFight = "tile=countryside_14@0,0&from=0,0&at=1,-1&enemy=golems@1,-1"
	c.Try(world,
		access.Get("/").Open(),
		access.Get("/fight").Open(),
		access.Post("/fight?"+quickFight, "do=next").Open(),
		access.Post("/fight/stats?"+quickFight, "armour=3").Open(),
	)
}

func (c company) tryWatching() {
	c.Try(anyMember,
		access.Command("knight new", wallsMap),
		access.Press("knight.open"),
		access.Get("/"),
		access.Post("/tables", "map=walls"),
	)
	// A screen that only asks a question tells nothing that the table does not.
	c.Try(watcher,
		access.Command("knight board", nil),
		access.Command("knight play", nil),
		access.Press("knight.turn:{table}"),
		access.Press("knight.page:{screen}:0"),
		access.Press("knight.effects:{screen}"),
		access.Choose("knight.direct:{screen}", "flight"),
		access.Press("knight.ask_budget:{screen}"),
		access.Press("knight.ask_piles:{screen}"),
		access.Press("knight.ask_tile:{screen}:6,-4"),
		access.Press("knight.ask_end_round:{screen}"),
		access.Press("knight.ask_skip:{screen}"),
	)
	for _, page := range []string{tableRoute, tableRoute + "/position.json", tableRoute + "/fight"} {
		c.Try(watcher|seatLink|watchLink, access.Get(page), access.Get(page).ByLink())
	}
	c.Try(seatLink|watchLink|otherLink, access.Get("/").ByLink())
	c.Try(unseated, access.Press("knight.join:{table}"), access.Post(tableRoute+"/seats", ""))
}

func (c company) tryHosting() {
	c.Try(tableHost,
		access.Press("knight.skip:{screen}"),
		access.Post(tableRoute+"/skip", "version={version}"),
		access.Post(tableRoute+"/corrections", "version={version}&kind=set_time&time=night"),
		access.Post(tableRoute+"/seats/free", "hero=Arythea"),
		access.Post(tableRoute+"/links", "hero={guest}"),
		access.Post(tableRoute+"/links/revoke", ""),
		access.Post(tableRoute+"/closed", "closed=true"),
	)
	// A host's correction is not to be had as a player's action.
	c.Try(nobody, access.Post(tableRoute+"/actions", "version={version}&hero=Arythea&kind=place_hero&at=0,0"))
}

func (c company) tryMoving() {
	c.Try(mover,
		access.Choose("knight.preview:{screen}", "w_4_-2_0"),
		access.Choose("knight.bystanders:{screen}:f_4_-3_0", "0"),
		access.Press("knight.commit:{screen}:w_4_-2_0"),
		access.Choose("knight.pick_effect:{screen}:0", "hawk_eyes"),
		access.Submit("knight.effect:{screen}:hawk_eyes", "choice=0,0"),
		access.Submit("knight.budget:{screen}", "budget=5"),
		access.Press("knight.end_turn:{screen}"),
		access.Press("knight.end_round:{screen}"),
		access.Post(tableRoute+"/actions", "version={version}&hero=Arythea&kind=end_turn"),
		access.Post(tableRoute+"/seats/leave", "hero=Arythea"),
	)
	c.play(rules.Move, "path", "2,-1")
	c.Try(mover, access.Press("knight.attack_hero:{screen}"))
	c.Try(mover|tableHost,
		access.Press("knight.undo:{screen}"),
		access.Post(tableRoute+"/undo", "version={version}"),
		access.Post(tableRoute+"/fight/undo", "version={version}"),
	)
	c.correct("Arythea", rules.PlaceHero, "at", "4,-2")
	c.Try(mover, access.Press("knight.explore:{screen}:6,-4"), access.Submit("knight.enter:{screen}", "piles=brown:1"))
}

func (c company) tryFighting() {
	c.play(rules.Enter, "from-brown", "1")
	c.Try(watcher, access.Press("knight.ask_outcome:{screen}"))
	c.Try(mover,
		access.Submit("knight.draw:{screen}", "piles=brown:1"),
		access.Submit("knight.outcome:{screen}", "wounds=1"),
		access.Post(tableRoute+"/fight", "version={version}&hero=Arythea&do=next"),
		access.Post(tableRoute+"/fight/stats", "version={version}&armour=3"),
	)
	c.Try(nobody,
		access.Post(tableRoute+"/fight", "version={version}&hero=Arythea&do=next").ByLink(),
		access.Post(tableRoute+"/fight/stats", "version={version}&armour=3").ByLink(),
		access.Post(tableRoute+"/seats/leave", "hero=Arythea").ByLink(),
	)
	c.play(rules.Resolve)
}

func (c company) trySeatLink() {
	guest := rules.Heroes[2]
	c.correct(guest, rules.PlaceHero, "at", "3,-2")
	c.correct(guest, rules.GiveTurn)
	assault := "version={version}&hero={guest}&kind=move&path=4,-3"
	c.Try(seatLink, access.Post(tableRoute+"/actions", assault).ByLink(), access.Post(tableRoute+"/seats/leave", "hero={guest}").ByLink())

	holder := c.Persona("Seat link")
	seat := player{holder.Web, holder.Root + "/tables/" + c.Names["table"]}
	seat.play(guest, rules.Move, "path", "4,-3").Is(http.StatusOK)
	seat.Post(seat.table+"/fight", seat.form(guest, "", "do", "next")).Is(http.StatusOK)
	c.noteVersion()
	c.Try(seatLink,
		access.Post(tableRoute+"/fight", "version={version}&hero={guest}&do=next").ByLink(),
		access.Post(tableRoute+"/fight/undo", "version={version}").ByLink(),
		access.Post(tableRoute+"/undo", "version={version}").ByLink(),
	)
}
