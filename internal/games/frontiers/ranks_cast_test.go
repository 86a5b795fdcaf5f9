package frontiers_test

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"muster/internal/games/frontiers/module"
	"muster/internal/practice"
	"muster/internal/practice/access"
	"muster/internal/practice/scenario"
)

// The grounds on which the requirements allow something.
const (
	// anyMember and anyOfficer are ranks alone: Member or higher, and R4 or higher.
	anyMember access.Standing = 1 << iota
	anyOfficer
	// onServer is anyone on the Discord server.
	onServer
	// The next need sight of the tournament's channel as well.
	tournamentMember
	tournamentOfficer
	eventLeader
	morningLeader
	eveningLeader
	// castleOwner owns the player whom the rows act on.
	castleOwner
	linkHolder
	calendarHolder

	nobody      access.Standing = 0
	leaders                     = tournamentOfficer | eventLeader
	slotLeaders                 = leaders | morningLeader | eveningLeader
)

// cast is an alliance with one of each kind of person, a published tournament and a draft.
type cast struct {
	alliance
	*access.Table

	// subject owns the castle that the rows act on, and latecomer one that is on the bench.
	subject, latecomer *scenario.Person
	web                *scenario.Web
	root               string
	firstPanel         scenario.View
}

var rosterFile = practice.File{Name: "roster.csv", Data: []byte("Name,Power\nNewcomer,1M\n")}

func assembleCast(t *testing.T, w *scenario.World) cast {
	t.Helper()
	c := cast{alliance: alliance{World: w, t: t}, Table: access.Play(t, w, module.Module)}
	plans := []string{"Winter War", "Red Realm", "Secret Draft"}
	c.Secrets = append([]string{"Zenobia", "Quillon", "Xanthe"}, plans...)
	c.Incidental = []string{"frontiers_subscribers"} // any click is leave to send DMs

	roles, ranks := map[string]practice.Role{}, url.Values{}
	for _, rank := range []string{"r5", "r4", "r3", "elite", "member"} {
		roles[rank] = w.AddRole(rank)
		ranks.Set(rank, roles[rank].ID.String())
	}
	c.web = w.Host.SignIn()
	c.root = c.web.Home + "/frontiers"
	ranks.Set("version", c.LookUp("SELECT version FROM communities"))
	c.web.Post(c.web.Home+"/settings/ranks", ranks).Is(http.StatusOK)
	w.Host.Press(create(w.Host, opening), "Publish")
	w.Host.Command("wof create", scenario.Values{"name": "Secret Draft", "start": "2027-03-01 00:00"})
	c.AdvanceTo(at("1h"))
	c.firstPanel = c.panel("Defence")

	const member = onServer | anyMember | tournamentMember
	const officer = member | anyOfficer | tournamentOfficer
	add := func(name string, holds access.Standing, secrets []string, held ...practice.Role) *scenario.Person {
		person := w.AddMember(name, held...)
		c.Personas = append(c.Personas, access.Persona{Name: name, Holds: holds, Secrets: secrets, Person: person, Web: person.SignIn(), Root: c.root})
		return person
	}
	draft := []string{"Secret Draft"}
	add("R5", officer, nil, roles["r5"])
	add("R4", officer, nil, roles["r4"])
	add("R3", member, draft, roles["r3"])
	add("Elite", member, draft, roles["elite"])
	c.subject = add("Zenobia", member|castleOwner, draft, roles["member"])
	delegate := add("Event Leader", member|eventLeader, nil, roles["member"])
	slotLeader := add("Slot Leader", member|morningLeader, draft, roles["member"])
	otherLeader := add("Other Slot Leader", member|eveningLeader, draft, roles["member"])
	demoted := add("Demoted R4", member, draft, roles["r4"], roles["member"])
	for _, persona := range c.Personas {
		c.assign("A", persona.Person)
		persona.Person.Press(c.panel("Defence"), "Confirm March Sent")
		c.pickSlot(persona.Person, morning)
	}
	c.latecomer = w.AddMember("Xanthe", roles["member"])
	c.latecomer.Press(c.panel("Defence"), "Going")
	w.Host.Command("wof slot lead", scenario.Values{"slot": morning, "user": slotLeader})
	w.Host.Command("wof slot lead", scenario.Values{"slot": evening, "user": otherLeader})

	add("Visitor", onServer, c.Secrets)
	barred := add("Barred R4", onServer|anyMember|anyOfficer, plans, roles["r4"])
	barred.Channel = w.AddChannel("lobby")
	w.Guild.SetOverwrite(w.Channel, barred.ID, 0, practice.ViewChannel)

	c.nameThings()
	for _, id := range []string{c.Names["tournament"], c.Names["draft"]} {
		version := c.LookUp("SELECT version FROM frontiers_tournaments WHERE id = $1", id)
		c.post("/tournaments/"+id+"/leaders", "version="+version+"&owner="+w.Host.ID.String()+"&delegates="+delegate.ID.String())
	}
	c.post(c.inRound("opponents"), "version=0&left=Red Realm&right=Gold Realm")
	c.post("/tournaments/"+c.Names["tournament"]+"/cancel", "extent=phase&phase="+c.Names["cancelled"]+
		"&version="+c.LookUp("SELECT version FROM frontiers_tournaments WHERE id = $1", c.Names["tournament"]))
	c.uploadRosters()
	demoted.RemoveRole(roles["r4"].ID)
	reader := c.Personas[1]
	c.Personas = append(c.Personas,
		access.Persona{Name: "R4", Holds: onServer, Secrets: c.Secrets, Loss: access.OfRole(reader.Person, roles["r4"]), Web: reader.Web, Root: c.root},
		access.Persona{
			Name: "R4", Holds: onServer | anyMember | anyOfficer, Secrets: plans, Names: reader.Names,
			Loss: access.OfSight(w.Server, reader.Person), Web: reader.Web, Root: c.root,
		},
	)
	c.addOutsiders()
	c.addLinkHolders()
	c.noteVersions()
	return c
}

func (c *cast) nameThings() {
	c.post("/players", "names=Quillon%0ATwin%0AGone")
	c.Names = access.Names{
		"tournament": c.LookUp("SELECT id FROM frontiers_tournaments WHERE name = 'Winter War'"),
		"draft":      c.LookUp("SELECT id FROM frontiers_tournaments WHERE name = 'Secret Draft'"),
		"player":     c.playerID("Zenobia"), "benched": c.playerID("Xanthe"),
		"guest": c.playerID("Quillon"), "twin": c.playerID("Twin"), "gone": c.playerID("Gone"),
		"account": c.subject.ID.String(), "host": c.Host.ID.String(), "channel": c.Channel.String(),
		"round": "1", "method": "auto", "side": "left", "tower": "E", "tile": "1",
	}
	c.Names["r1"], c.Names["r2"] = c.Names["tournament"]+":1", c.Names["tournament"]+":2"
	phase := func(round int, kind string) string {
		return c.LookUp("SELECT id FROM frontiers_phases WHERE tournament_id = $1 AND round = $2 AND kind = $3", c.Names["tournament"], round, kind)
	}
	c.Names["live"], c.Names["cancelled"], c.Names["phase"] = phase(1, "defence"), phase(5, "attack"), phase(6, "attack")
	c.post("/players/"+c.Names["gone"]+"/remove", "")
	c.post(c.inRound("tower"), "version=0&to=B&item="+c.Names["guest"])
	c.post(c.inRound("confirm"), "version=1&tower=B&item="+c.Names["guest"])
}

// noteVersions names the versions that an up-to-date screen would carry.
func (c *cast) noteVersions() {
	c.Names["version"] = c.LookUp("SELECT version FROM frontiers_tournaments WHERE id = $1", c.Names["tournament"])
	c.Names["draftVersion"] = c.LookUp("SELECT version FROM frontiers_tournaments WHERE id = $1", c.Names["draft"])
	c.Names["now"] = strconv.FormatInt(c.Now().UnixMilli(), 10)
	c.Names["playerVersion"] = c.LookUp("SELECT version FROM players WHERE id = $1", c.Names["player"])
	c.Names["placeVersion"] = c.LookUp("SELECT version FROM frontiers_assignments WHERE phase_id = $1 AND player_id = $2", c.Names["live"], c.Names["player"])
}

// uploadRosters leaves each officer with a file waiting. The others try the host's.
func (c *cast) uploadRosters() {
	upload := func(officer *scenario.Person) access.Names {
		id, digest, _ := strings.Cut(access.ArgsOf(officer.Command("wof import", scenario.Values{"file": rosterFile}), "wof.import"), ":")
		return access.Names{"upload": id, "digest": digest}
	}
	hosts := upload(c.Host)
	c.Names["upload"], c.Names["digest"] = hosts["upload"], hosts["digest"]
	for i, persona := range c.Personas {
		if persona.Holds&anyOfficer != 0 {
			c.Personas[i].Names = upload(persona.Person)
		}
	}
}

// addOutsiders adds the R5 of another alliance, who brings this one's ids home or comes to its pages, and someone not signed in.
func (c *cast) addOutsiders() {
	rival := c.AddServer("Rivals").Host
	c.Settle()
	rival.Press(rival.Command("wof create", scenario.Values{"name": "Rival Cup", "start": "2027-01-03 00:00"}), "Publish")
	c.AddOutsiders(rival, c.root, nobody)
}

func (c *cast) addLinkHolders() {
	others := []string{"Zenobia", "Xanthe", "Secret Draft"}
	c.AddLinkHolder("Revoked link", nobody, c.Secrets, c.post("/links/"+c.Names["twin"], ""))
	c.post("/links/"+c.Names["twin"]+"/revoke", "")
	c.AddLinkHolder("Personal link", linkHolder, others, c.post("/links/"+c.Names["guest"], ""))
	c.AddLinkHolder("Calendar link", calendarHolder, others, c.latecomer.SignIn().Post(c.root+"/calendar", nil))
}

// post submits a form as the host.
func (c *cast) post(path, fields string) scenario.Page {
	c.t.Helper()
	form, err := url.ParseQuery(fields)
	if err != nil {
		c.t.Fatal(err)
	}
	return c.web.Post(c.root+path, form).Is(http.StatusOK)
}

func (c *cast) inRound(page string) string {
	return "/tournaments/" + c.Names["tournament"] + "/rounds/1/" + page
}
