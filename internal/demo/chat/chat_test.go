package chat_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"muster/internal/demo/chat"
	"muster/internal/practice"
	"muster/internal/practice/browser"
)

func TestMessagesShowTheirTextAsTheReaderWouldSeeIt(t *testing.T) {
	t.Parallel()
	b := newBot(t)
	mallory := b.guild.AddMember("<b>Mal</b>")
	soon := b.clock.Now().Add(90 * time.Minute).Unix()
	b.send(b.guild.General, fmt.Sprintf(`{"type":17,"accent_color":16711680,"components":[
		{"type":10,"content":"<@%s> <@1> <t:%d:R> <t:%[2]d:t> <t:%d:R>"},
		{"type":9,"components":[{"type":10,"content":"Face"}],"accessory":{"type":11,"media":{"url":"https://pictures.test/a.png"}}}
	]}`, mallory.ID, soon, soon-3*24*3600))

	response, err := http.Get(b.url + chat.Root)
	must(t, err)
	defer response.Body.Close()
	html, err := io.ReadAll(response.Body)
	must(t, err)
	for _, want := range []string{`data-colour="#ff0000"`, "@&lt;b&gt;Mal&lt;/b&gt;", "@unknown", "in 2 hours", "14:30", "3 days ago", "stand-in"} {
		if !bytes.Contains(html, []byte(want)) {
			t.Errorf("the page lacks %s", want)
		}
	}
	for _, unwanted := range []string{"<b>Mal", "pictures.test", " style="} {
		if bytes.Contains(html, []byte(unwanted)) {
			t.Errorf("the page has %s", unwanted)
		}
	}
}

// One browser serves all the parts, in order, because starting it is most of the cost.
func TestVisitorUsesEveryKindOfComponent(t *testing.T) {
	t.Parallel()
	b := newBot(t)
	page := b.open()
	for _, part := range []func(*bot, *browser.Page){useMessage, useModal, useCommands, switchSeats} {
		part(b, page)
	}
	if faults := b.Faults(); len(faults) > 0 {
		t.Errorf("Discord found faults: %q", faults)
	}
}

func useMessage(b *bot, page *browser.Page) {
	b.t.Helper()
	red := b.guild.AddRole(practice.Role{Name: "Red", Color: 0xff0000})
	var picture bytes.Buffer
	must(b.t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 320, 40))))
	b.send(b.guild.General, `{"type":17,"accent_color":3447003,"components":[
		{"type":9,"components":[{"type":10,"content":"## Camp\n-# Day one"}],"accessory":{"type":2,"style":3,"label":"Join","custom_id":"join"}},
		{"type":12,"items":[{"media":{"url":"attachment://map.png"},"description":"The map"}]},
		{"type":13,"file":{"url":"attachment://roster.csv"}},
		{"type":14,"spacing":2},
		{"type":1,"components":[{"type":3,"custom_id":"one","placeholder":"One fruit","options":[{"label":"Fig","value":"f"},{"label":"Lime","value":"l"}]}]},
		{"type":1,"components":[{"type":7,"custom_id":"many","placeholder":"Two guests","min_values":2,"max_values":2}]},
		{"type":1,"components":[{"type":8,"custom_id":"where","placeholder":"A channel"}]},
		{"type":1,"components":[{"type":2,"style":4,"label":"Shut","custom_id":"shut","disabled":true},{"type":2,"style":5,"label":"Site","url":"https://site.test"}]}
	]}`, practice.File{Name: "map.png", Data: picture.Bytes()}, practice.File{Name: "roster.csv", Data: []byte("name\nÅsa\n")})
	page.WaitFor(`document.querySelector('img[alt="The map"]')?.naturalWidth === 320`)
	if saved := browser.Eval[string](page, `fetch(document.querySelector("[download='roster.csv']").href).then((r) => r.text())`); saved != "name\nÅsa\n" {
		b.t.Errorf("the file holds %q", saved)
	}

	b.answers <- `{"type":5,"data":{"flags":64}}`
	page.ClickText("Join")
	b.hears(`"custom_id":"join"`)
	page.WaitText("Muster is thinking…")
	page.Accessible()
	page.Screenshot("message")
	page.ClickText("Dismiss")
	page.WaitGone("Only you can see this")

	page.Fill(`[aria-label="One fruit"]`, "Lime")
	b.hears(`"values":["l"]`)
	page.Fill(`[aria-label="A channel"]`, "#general")
	b.hears(`"values":["` + b.guild.General.String() + `"]`)

	page.ClickText("Two guests")
	page.ClickText("Red")
	page.ClickText("Done")
	page.WaitText("it takes 2 to 2 values, not 1")
	page.Click(`details [value="` + b.guild.Owner.ID.String() + `"]`)
	page.ClickText("Done")
	b.hears(fmt.Sprintf(`"values":["%s","%s"]`, red.ID, b.guild.Owner.ID))
}

func useModal(b *bot, page *browser.Page) {
	b.t.Helper()
	const two = `"options":[{"label":"Sun","value":"s","default":true},{"label":"Rain","value":"r","description":"Bring a coat"}]`
	page.Phone()
	b.answers <- `{"type":9,"data":{"custom_id":"first","title":"About you","components":[
		{"type":10,"content":"**Tell** us"},
		{"type":18,"label":"Story","component":{"type":4,"style":2,"custom_id":"story"}},
		{"type":18,"label":"Motto","component":{"type":4,"style":1,"custom_id":"motto","value":"Old","required":false}},
		{"type":18,"label":"Roster","description":"A table","component":{"type":19,"custom_id":"roster"}},
		{"type":18,"label":"Agree","component":{"type":23,"custom_id":"agree"}}]}}`
	page.ClickText("Join")
	b.hears(`"custom_id":"join"`)
	page.Fill(`[name="field.story"]`, "One\nTwo")
	page.Fill(`[name="field.motto"]`, "")
	page.Upload(`[name="field.roster"]`, writeFile(b.t, "players.csv"))
	page.ClickText("Agree")
	// A message that arrives meanwhile takes nothing from the form.
	b.send(b.guild.General, `{"type":10,"content":"Meanwhile"}`)
	page.WaitText("Meanwhile")
	page.Accessible()
	page.Screenshot("modal")
	page.ClickText("Submit")
	b.hears(`"value":"One\nTwo"`, `"value":""`, `"filename":"players.csv"`, `"value":true`)
	page.WaitFor(`!document.querySelector("[data-sheet]")`)

	second := `{"type":9,"data":{"custom_id":"second","title":"Weather","components":[
		{"type":18,"label":"Today","component":{"type":21,"custom_id":"today",` + two + `}},
		{"type":18,"label":"Liked","component":{"type":22,"custom_id":"liked",` + two + `}},
		{"type":18,"label":"Tribe","component":{"type":6,"custom_id":"tribe","required":false}}]}}`
	b.answers <- second
	page.ClickText("Join")
	b.hears()
	page.Click("#sheet [data-close]")
	page.WaitFor(`!document.querySelector("[data-sheet]") && !location.search.includes("modal")`)
	b.answers <- second
	page.ClickText("Join")
	b.hears()
	page.Click(`[name="field.liked"][value="r"]`)
	page.ClickText("Submit")
	b.hears(`"value":"s"`, `"values":["s","r"]`, `"values":[]`)
	page.WaitFor(`!document.querySelector("[data-sheet]")`)
}

func useCommands(b *bot, page *browser.Page) {
	b.t.Helper()
	b.register(`[{"name":"ping","description":"Answers"},{"name":"cup","description":"Cups","options":[
		{"type":1,"name":"enter","description":"Enters a cup","options":[
			{"type":3,"name":"name","description":"Which","required":true,"autocomplete":true},
			{"type":6,"name":"user","description":"Who"},
			{"type":4,"name":"seat","description":"Where","choices":[{"name":"Front","value":1}]},
			{"type":5,"name":"late","description":"Whether"},
			{"type":11,"name":"proof","description":"A file"},
			{"type":8,"name":"team","description":"With whom"}]}]}]`)
	page.Fill("#composer input", "/pong")
	page.Press(kb.Enter)
	page.WaitText("/pong is not a command")
	page.Fill("#composer input", "/ping")
	page.Press(kb.Enter)
	b.hears(`"name":"ping"`)
	page.WaitFor(`document.querySelector("#composer input").value === ""`)

	page.Fill("#composer input", "/ent")
	page.WaitTextIn("#commands", "Enters a cup")
	if listed := page.Text("#commands"); strings.Contains(listed, "/ping") {
		b.t.Errorf("/ent lists %s", listed)
	}
	page.Screenshot("commands")
	page.ClickText("/cup enter")
	page.ClickText("Winter cup")
	page.Fill(`[name="field.user"]`, b.guild.Owner.Name)
	page.Fill(`[name="field.seat"]`, "Front")
	page.Fill(`[name="field.late"]`, "False")
	page.Upload(`[name="field.proof"]`, writeFile(b.t, "proof.txt"))
	page.Screenshot("command")
	page.ClickText("Submit")
	b.hears(`"value":"cup-1"`, `"value":"`+b.guild.Owner.ID.String(), `"value":1}`, `"value":false`, `"filename":"proof.txt"`)
	page.WaitFor(`!document.querySelector("[data-sheet]")`)
}

func switchSeats(b *bot, page *browser.Page) {
	b.t.Helper()
	page.Dark()
	asa := b.guild.AddMember("Åsa")
	b.send(asa.DM(), fmt.Sprintf(`{"type":10,"content":"March <t:%d:R>"}`, b.clock.Now().Add(7*time.Hour).Unix()))
	page.WaitText("Noted")
	page.Click(".me")
	page.WaitFor(`document.querySelector('#people [title="1 unread direct message"]')`)
	page.ClickText("Åsa")
	page.WaitGone("Noted")
	page.WaitTextIn(".direct", "1")
	page.Click(".direct")
	page.WaitText("March in 7 hours")
	page.Click(`[data-open="clock"]`)
	page.ClickText("6 hours")
	page.WaitText("March in 1 hour")
	page.ClickText("general")
	page.WaitText("Meanwhile")
	page.WaitFor(`!document.querySelector(".rooms .unread")`)
	page.Fill("#composer input", "Hello **all**")
	page.ClickText("Send")
	page.WaitTextIn(".message:last-child", "Hello all")
	page.Accessible()
	page.Screenshot("dark")
}

func writeFile(t *testing.T, name string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte("name\n"), 0o600))
	return path
}
