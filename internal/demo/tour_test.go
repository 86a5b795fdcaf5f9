//go:build !race

package demo_test

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"muster/internal/demo"
	"muster/internal/practice/browser"
	"muster/internal/practice/spec"
)

// The tours share one demo and so one clock, which is why they run in turn.
func TestTours(t *testing.T) { //nolint:tparallel // See above.
	t.Parallel()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	d, err := demo.Start(t.Context(), listener, slog.New(slog.NewTextHandler(failOnLog{t}, &slog.HandlerOptions{Level: slog.LevelError})))
	must(t, err)
	t.Cleanup(func() {
		must(t, d.Close())
		for _, fault := range d.Discord.Faults() {
			t.Errorf("Discord would refuse %s", fault)
		}
	})
	if file, err := spec.Load(); !errors.Is(err, spec.ErrNotSet) {
		must(t, err)
		d.Discord.ValidateWith(file.Validate)
	}

	for _, game := range []struct {
		name string
		walk func(tour)
	}{{"Castlists", tour.castlists}, {"Mage Knight", tour.mageKnight}, {"War of Frontiers", tour.frontiers}} {
		t.Run(game.name, func(t *testing.T) {
			visitor := tour{t: t, Page: browser.New(t)}
			visitor.Open(d.URL)
			visitor.ClickText(game.name)
			visitor.WaitTextIn(".bar [aria-current]", game.name)
			game.walk(visitor)
			visitor.WaitText("That was the tour")
		})
	}
}

type failOnLog struct{ t *testing.T }

func (f failOnLog) Write(line []byte) (int, error) {
	f.t.Errorf("logged: %s", line)
	return len(line), nil
}

// tour is a visitor who follows a server's guide.
type tour struct {
	*browser.Page

	t *testing.T
}

// take presses the shortcut of the step that the guide suggests next, and waits for the newest message to say something.
func (v tour) take(label, says string) {
	v.t.Helper()
	const shortcut = ".guide .next button"
	v.WaitTextIn(shortcut, label)
	v.Click(shortcut)
	v.WaitFor(fmt.Sprintf(`document.querySelector(%q)?.textContent !== %q`, shortcut, label))
	v.hears(says)
}

func (v tour) hears(text string) {
	v.t.Helper()
	v.WaitTextIn(".message:last-child", text)
}

// press presses a button of the newest message.
func (v tour) press(label string) {
	v.t.Helper()
	v.hears(label)
	action := browser.Eval[string](v.Page, fmt.Sprintf(`[...document.querySelectorAll(".message:last-child button")]
		.find((button) => button.textContent.endsWith(%q)).form.getAttribute("action")`, label))
	v.Click(fmt.Sprintf("form[action=%q] button", action))
}

func (v tour) enter(line string) {
	v.t.Helper()
	v.Fill("#composer input", line)
	v.Press(kb.Enter)
}

// signIn follows the newest link, in a window of its own.
func (v tour) signIn() *browser.Page {
	v.t.Helper()
	web := v.Another()
	web.SignIn(browser.Eval[string](v.Page, `document.querySelector('.message:last-child a[href*="/signin"]').href`))
	return web
}

// look checks the page as a desktop in the light and as a phone in the dark.
func (v tour) look(name string) {
	v.t.Helper()
	v.Accessible()
	v.Screenshot(name + "-desktop")
	v.Phone()
	v.Dark()
	v.Accessible()
	v.Screenshot(name + "-phone")
	v.Desktop()
	v.Light()
}

func (v tour) castlists() {
	v.hears("Coral")
	v.press("Next")
	v.hears("Lagoon")
	v.Screenshot("castlist")

	v.take("Open the form", "Swap/Merge")
	v.WaitTextIn("#sheet", "Odd Player Number Behaviour")
	v.look("form")
	v.Click("#sheet [data-close]")
	v.take("Fill it in for me", "18 players")
	v.Screenshot("preview")
	v.take("Start the swap", "Still to draw")
	v.Screenshot("reveal")
	v.take("Skip to the result", "Default castlist")
	v.WaitText("Swap complete")
	if cards := v.Text(".message:last-child"); !strings.Contains(cards, "Coral") && !strings.Contains(cards, "Mango") && !strings.Contains(cards, "Lagoon") {
		v.t.Errorf("no card has a badge: %s", cards)
	}
	v.Click(".me")
	if people := v.Text("#people"); strings.Count(people, "Osprey") != 9 || strings.Count(people, "Kestrel") != 9 {
		v.t.Errorf("the new roles are not held nine and nine: %s", people)
	}
	v.Screenshot("people")
	v.Click("#people [data-close]")
	v.take("Open the archive", "Mango · 6 players")

	// The merge is made by hand.
	v.enter("/menu")
	v.hears("Production Menu")
	v.press("Castlists")
	v.Fill(".message:last-child select", "default")
	v.hears("Kestrel · 9 players")
	v.press("Swap/Merge")
	v.ClickText("Horizon")
	v.Fill(`[name="field.archive_name"]`, "Swap 1")
	v.ClickText("Submit")
	v.hears("Merge preview")
	v.press("Start")
	v.WaitText("Merge complete")
}

func (v tour) mageKnight() {
	v.Phone()
	v.WaitFor(`document.querySelector(".message:last-child img")?.naturalWidth > 0`)
	v.Screenshot("board")

	v.take("Get a link", "Sign In")
	v.WaitFor(`document.querySelector(".guide .tried .md").checkVisibility()`)
	v.Screenshot("link")
	web := v.signIn()
	web.Click(`.hex[data-at="4,-3"]`)
	web.WaitTextIn("#picked", "wall 1")
	web.WaitTextIn("#picked", "doubly fortified")
	web.Screenshot("keep")
	web.ClickText("Move here and fight")
	web.ClickText("Enter the outcome")
	web.ClickText("End turn")
	web.WaitGone("Your turn")

	v.take("Post the board", "Idris · 👑")
	v.take("Get a link for Idris", "Sign In")
	web = v.signIn()
	web.WaitText("Your turn")
	web.Click(`.hex[data-at="1,-3"]`)
	web.WaitTextIn("#picked", "doubly fortified (wall + own ability)")
	web.Click(`.hex[data-at="2,-4"]`)
	web.WaitTextIn("#picked", "The swamp")
	web.ClickText("Show the way that starts a fight")
	web.WaitTextIn("#picked", "It provokes")
	web.Screenshot("orc")
	v.ClickText("All steps")
	v.WaitTextIn("#guide", "Two heroes stand among walls")
	v.Screenshot("steps")
	v.Click("#guide .next button")
	v.hears("Table 2")
}

func (v tour) frontiers() {
	v.hears("62/70 assigned")
	v.look("panel")
	v.take("Assign Gökhan", "Gökhan defends tower G")

	v.take("Get a link", "Sign In")
	web := v.signIn()
	web.ClickText("Group round 1 · Defence")
	web.Drag("#bench [data-drag]", "#tower-A [data-drop]")
	web.WaitTextIn("#tower-A .meter", "10 ")
	if outside := browser.Eval[int](web, `document.querySelectorAll('[src^="http"]').length`); outside > 0 {
		v.t.Errorf("the web app loads %d things from the network", outside)
	}
	web.Screenshot("web")

	v.take("Skip to the DM", "Your march is not confirmed yet")
	v.look("reminder")
	v.take("Skip to the last call", "Last call")
	v.WaitTextIn(".message:last-child.pinged", "@Bogdan")
	v.Screenshot("thread")
	v.take("Confirm and pick", "Åsa attacks at")
	v.hears("march confirmed")
	v.WaitText("64/70 assigned")
	v.take("Skip to the lock", "are locked")
	v.take("Skip to the slot", "Your attack slot has started")
	if reminders := strings.Count(v.Text(".log"), "Your attack slot start"); reminders != 3 {
		v.t.Errorf("%d reminders came before the slot's start, want 3", reminders)
	}

	v.take("Preview a tournament", "70 people are in the audience")

	v.Click(`[data-open="clock"]`)
	v.Screenshot("clock")
	v.ClickText("To the next reminder")
	v.WaitText("The clock moved ahead")

	// An officer creates one by hand.
	v.Click(".me")
	v.ClickText("Kwame")
	v.WaitTextIn(".me", "Kwame")
	v.ClickText("general")
	v.WaitTextIn("h1", "general")
	v.enter("/wof create Summer Crown")
	v.Fill(`[name="field.start"]`, browser.Eval[string](v.Page, `new Date(Date.now() + 60 * 864e5).toISOString()`))
	v.ClickText("Submit")
	v.hears("70 people are in the audience")
	v.press("Publish")
	v.hears("0/70 assigned")
}
