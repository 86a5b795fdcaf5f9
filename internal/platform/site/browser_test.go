package site_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"muster/internal/platform/site/testdata/sample"
	"muster/internal/practice/browser"
)

func (r *rig) browse() *browser.Page {
	r.t.Helper()
	page := browser.New(r.t)
	page.SignIn(r.link(camp))
	return page
}

func expect[T comparable](t *testing.T, page *browser.Page, expression string, want T) {
	t.Helper()
	if got := browser.Eval[T](page, expression); got != want {
		t.Errorf("%s is %v, want %v", expression, got, want)
	}
}

// inspect checks the page on a desktop in the light theme, and on a phone in the dark one.
func inspect(page *browser.Page, name string) {
	page.Phone()
	page.Dark()
	page.Accessible()
	page.Screenshot(name + "-phone")
	page.Desktop()
	page.Light()
	page.Accessible()
	page.Screenshot(name + "-desktop")
}

func TestBrowserSignsInAndOut(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	page, link := browser.New(t), r.link("")
	page.Open(link)
	page.WaitText("Continue as Owner")
	inspect(page, "continue")
	page.ClickText("Continue as Owner")
	page.WaitText("What are we playing?")

	other := page.Another()
	other.Open(link)
	other.WaitText("This link no longer works")
	inspect(other, "dead-link")
	other.SignIn(r.link(camp))

	page.ClickText("Your account")
	page.Screenshot("account")
	page.ClickText("Sign out everywhere")
	page.WaitText("Sign out on all your phones and computers?")
	page.Click("#ask-choices button")
	page.WaitText("You are signed out everywhere.")
	other.WaitText("Sign in to see this")

	// A tab that was left signed out follows a sign-in in another.
	page.Open(other.URL())
	page.WaitText("Try again")
	page.Tab().SignIn(r.link(""))
	page.Show()
	page.WaitGone("Sign in to see this")
}

func TestBrowserShowsTheComponents(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	page := browser.New(t)
	page.TimeZone("Asia/Tokyo")
	page.SignIn(r.link(camp))
	r.game.Change(setNote("Pegs"))
	page.WaitText("Note: Pegs")
	page.WaitText("Closes Sat 2 Jan, 03:00 GMT+9")
	expect(t, page, `getComputedStyle(north).borderTopColor`, "rgb(51, 153, 204)")
	inspect(page, "components")
	browser.Eval[string](page, `document.dir = "rtl"`)
	page.Phone()
	page.ClickText("Your account")
	page.Accessible()
	page.Screenshot("right-to-left")

	r.clock.SkipTo(dusk)
	page.WaitText("Closed since 03:00")
	page.Open(r.server.URL + home + "/nowhere")
	inspect(page, "not-found")
}

func TestBrowserKeepsTheReadersPlace(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	page := r.browse()
	page.ClickText("More")
	page.Fill("#inline [name=note]", "Mine")
	page.Fill("[name=copies]", "2")
	r.game.Change(setNote("Theirs"))
	page.WaitText("Note: Theirs")
	expect(t, page, `[inline.note.value, modal.note.value, upload.copies.value, document.activeElement.name, more.open].join()`, "Mine,Theirs,2,copies,true")

	// The edit began before the other change, so the first try is refused and the second is informed.
	page.Click("#inline button")
	page.WaitText("Someone changed this")
	expect(t, page, `inline.note.value`, "Mine")
	page.Click("#inline button")
	page.WaitText("Note saved.")
	page.WaitText("Note: Mine")

	r.game.Change(setNote("Later"))
	page.WaitFor(`inline.note.value === "Later"`)

	page.ClickText("Show the map")
	page.WaitText("View: map")
	expect(t, page, `location.search + upload.copies.value`, "?view=map2")
	page.Fill("[name=view]", "list")
	page.WaitText("View: list")
	expect(t, page, `location.search + upload.copies.value`, "?view=list2")
}

func TestBrowserForms(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	page := r.browse()
	page.Phone()
	page.ClickText("Edit in a dialog")
	page.Fill("#modal [name=note]", "<i>Hey!")
	page.Press(kb.Enter)
	page.WaitTextIn("#edit [role=alert]", "“<i>Hey!” is too loud until Fri 1 Jan, 18:00 UTC.")
	r.game.Change(func(s *sample.State) { s.Tents["Cy"] = "west" })
	page.WaitTextIn("#west", "Cy")
	expect(t, page, `edit.open && modal.note.value`, "<i>Hey!")
	page.Accessible()
	page.Screenshot("dialog")

	page.Fill("#modal [name=note]", "Hey")
	browser.Eval[bool](page, `modal.requestSubmit(), modal.requestSubmit(), true`)
	page.WaitTextIn("#toasts", "Note saved.")
	expect(t, page, `edit.open`, false)
	if state := r.game.State(); state.Note != "Hey" || state.Version != 1 {
		t.Errorf("a double tap left %+v", state)
	}

	page.ClickText("Leave")
	page.ClickText("Cancel")
	file := filepath.Join(t.TempDir(), "roster.csv")
	if err := os.WriteFile(file, []byte("name"), 0o600); err != nil {
		t.Fatal(err)
	}
	page.Upload("[name=file]", file)
	page.ClickText("Preview")
	page.WaitText("Read the file?")
	page.Screenshot("confirm")
	page.Click("#ask-choices button")
	page.WaitText("4 bytes")
	expect(t, page, `document.title + document.activeElement.tagName`, "Preview · MusterH1")

	page.Open(r.server.URL + camp)
	page.ClickText("Leave")
	page.Click("#ask-choices button")
	page.WaitText("Åsa; <b> moved.")
	expect(t, page, `location.pathname`, home)
}

func TestBrowserDrags(t *testing.T) {
	t.Parallel()
	for name, device := range map[string]func(*browser.Page){"mouse": (*browser.Page).Desktop, "finger": (*browser.Page).Phone} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t)
			page := r.browse()
			device(page)
			in := func(tent, names string) {
				t.Helper()
				page.WaitFor(fmt.Sprintf(`[...%s.querySelectorAll("li bdi")].map((name) => name.textContent).join() === %q`, tent, names))
			}

			page.Drag("#item-Cy .grip", "[data-drop=north]")
			page.WaitText("That tent is full.")
			in("north", "Ada,Bo")
			in("south", "Cy")

			page.Grab("#item-Ada")
			r.game.Change(func(s *sample.State) { s.Tents["Bo"] = "south" })
			page.DropOn("#west h2")
			page.WaitText("Ada moved.")
			in("west", "Ada")
			in("south", "Bo,Cy")

			page.ClickText("Move Cy")
			page.Screenshot("move")
			page.ClickText("The north tent")
			page.WaitText("Cy moved.")
			in("north", "Cy")
		})
	}
}

func TestBrowserRidesOutAnOutage(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	page := r.browse()
	r.game.Change(setNote("Before"))
	page.WaitText("Note: Before")
	r.down.Store(true)
	r.server.CloseClientConnections()
	r.game.Change(func(s *sample.State) { s.Tents["Bo"] = "west" })

	page.Drag("#item-Ada", "[data-drop=south]")
	page.WaitText("Muster did not answer")
	page.WaitTextIn("#north", "Ada")
	page.Fill("#inline [name=note]", "During")
	page.Click("#inline button")
	page.WaitText("Reconnecting")
	page.Screenshot("outage")

	r.down.Store(false)
	page.WaitTextIn("#west", "Bo")
	page.WaitGone("Reconnecting")
	page.Click("#inline button")
	page.WaitText("Note: During")
}

// A browser has six connections for a site, so without pausing the seventh tab would never load.
func TestBrowserPausesHiddenTabs(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	first := r.browse()
	for range 7 {
		first.Tab().Open(r.server.URL + home)
	}
	expect(t, first, `document.hidden`, true)
	r.game.Change(setNote("Meanwhile"))
	first.Show()
	first.WaitText("Note: Meanwhile")
}
