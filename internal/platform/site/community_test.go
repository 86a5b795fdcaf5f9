package site_test

import (
	"net/http"
	"slices"
	"testing"

	"muster/internal/platform/site"
	"muster/internal/practice"
	"muster/internal/practice/browser"
	"muster/internal/practice/scenario"
)

func TestOnlyR5ChangesSettings(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(_ *testing.T, w *scenario.World) {
		officers := w.AddRole("<Officers>")
		ada, host := w.AddMember("Ada", officers).SignIn(), w.Host.SignIn()
		settings := host.Home + "/settings"
		form := map[string][]string{"version": versionIn(host.Get(settings).Says("<Officers>").Body), "r4": {officers.ID.String()}}

		ada.Get(ada.Home).Says("Ada Member").Lacks(settings, "Who are your officers?")
		ada.Get(settings).Is(http.StatusForbidden).Lacks("Officers")
		ada.Post(settings+"/ranks", form).Is(http.StatusForbidden)
		ada.Post(settings+"/games", form).Is(http.StatusForbidden)

		host.Get(host.Home).Says("Who are your officers?")
		host.Post(settings+"/ranks", form).Says("Ranks saved.").Lacks("Who are your officers?")
		ada.Get(ada.Home).Says("Ada R4")
	})
}

func TestASignInHoldsIdentityOnly(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(t *testing.T, w *scenario.World) {
		web := w.Host.SignIn()
		v := &visitor{t, w.App.URL, web.Client}
		settings, front := v.watchFromNow(web.Home+"/settings"), v.watchFromNow(web.Home)

		w.Host.RemoveRole(w.HostRole.ID)
		settings.expect("gone", "")
		front.expect("page", "Member")
		web.Get(web.Home + "/settings").Is(http.StatusForbidden)

		w.Host.Leave()
		front.expect("gone", "")
		web.Get(web.Home).Is(http.StatusNotFound).Lacks("Test server")
		web.Get("/").Says("No communities yet")
	})
}

func TestTheSwitcherListsOnesOwnCommunities(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(_ *testing.T, w *scenario.World) {
		second, others := w.AddServer("Second server"), w.AddServer("Other people")
		others.Host.Command("menu")
		web := w.Host.SignIn()
		web.Get("/").Says("Test server", "What are we playing?")

		second.Person(second.Guild.Join(w.Host.Member)).Command("menu")
		web.Get("/").Says("Your communities", "Test server", "Second server").Lacks("Other people")
		web.Get(site.Path(others.Guild.ID.String())).Is(http.StatusNotFound).Lacks("Other people")
		web.Get(home).Is(http.StatusNotFound)
	})
}

func TestBrowserShowsTheSharedPages(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(t *testing.T, w *scenario.World) {
		server := w.AddServer("The Northern Watch of the Seventh Realm")
		officers := server.AddRole("Officers")
		for i, name := range []string{"Veterans", "Recruits", "A role whose name goes on for longer than a phone is wide"} {
			server.Guild.AddRole(practice.Role{Name: name, Color: 0xd9480f * i % 0xffffff})
		}
		page := browser.New(t)
		page.Open(w.App.URL)
		page.WaitText("/menu")
		inspect(page, "front")

		page.SignIn(server.Host.SignInLink())
		inspect(page, "home")
		page.ClickText("Who are your officers?")
		page.ClickText("Officers")
		page.ClickText("Who counts as a member?")
		page.Click("#rank-member label")

		// A role that arrives in the middle of an edit must not shift the ticks.
		server.AddRole("Newcomers")
		page.WaitText("Newcomers")
		page.ClickText("Save ranks")
		page.WaitText("Ranks saved.")
		inspect(page, "settings")
		ticked := browser.Eval[[]string](page, `new FormData(ranks).getAll("r4")`)
		if !slices.Equal(ticked, []string{officers.ID.String()}) {
			t.Errorf("the officers' roles are %v, want %v", ticked, officers.ID)
		}

		page.Click(".switcher")
		page.WaitText("Your communities")
		inspect(page, "switcher")
	}, scenario.SQLiteOnly())
}
