package site_test

import (
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"muster/internal/platform/store"
	"muster/internal/platform/store/storetest"
)

func eachDatabase(t *testing.T, test func(*testing.T, *rig)) {
	t.Helper()
	storetest.Each(t, func(t *testing.T, address string) { test(t, rigOn(t, address, "http")) })
}

func TestOnlyContinuingSpendsALink(t *testing.T) {
	t.Parallel()
	eachDatabase(t, func(_ *testing.T, r *rig) {
		token, v := tokenOf(r.link(camp)), r.stranger()
		v.get("/signin?" + token.Encode()).is(http.StatusOK)
		v.get("/signin/continue?" + token.Encode()).is(http.StatusNotFound)
		v.post("/signin", token).says("Continue as Owner")
		v.get(camp).is(http.StatusUnauthorized).says("muster signin").lacks("Ada")

		v.post("/signin/continue", token).header("Location", camp).header("Set-Cookie", "HttpOnly; SameSite=Lax")
		v.get(camp).is(http.StatusOK).says("Ada")
		v.get("/").header("Location", home)

		r.stranger().post("/signin/continue", token).is(http.StatusGone).says("How to sign in")
		v.post("/signin", token).is(http.StatusGone).says("This browser is signed in")
	})
}

func TestALinkWorksOnceInARace(t *testing.T) {
	t.Parallel()
	eachDatabase(t, func(t *testing.T, r *rig) {
		token := tokenOf(r.link(""))
		var admitted atomic.Int32
		var racers sync.WaitGroup
		for range 8 {
			racers.Go(func() {
				if r.stranger().post("/signin/continue", token).StatusCode == http.StatusSeeOther {
					admitted.Add(1)
				}
			})
		}
		racers.Wait()
		if admitted.Load() != 1 {
			t.Errorf("%d browsers were signed in", admitted.Load())
		}
	})
}

func TestLinksAndSessionsExpire(t *testing.T) {
	t.Parallel()
	eachDatabase(t, func(t *testing.T, r *rig) {
		v, token := r.signedIn(), tokenOf(r.link(""))
		r.clock.SkipTo(noon.Add(5*time.Minute - time.Second))
		r.stranger().post("/signin", token).is(http.StatusOK)
		r.clock.SkipTo(noon.Add(5 * time.Minute))
		r.stranger().post("/signin", token).is(http.StatusGone)
		r.stranger().post("/signin/continue", token).is(http.StatusGone)

		r.clock.SkipTo(noon.AddDate(0, 0, 29))
		v.get(home).is(http.StatusOK)
		r.clock.SkipTo(noon.AddDate(0, 0, 30))
		v.get(home).is(http.StatusUnauthorized)

		r.link("")
		if kept := r.storedHashes(); len(kept) != 1 {
			t.Errorf("the database keeps %d tokens, want only the new link", len(kept))
		}
	})
}

func TestWhatIsStoredSignsNobodyIn(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.signedIn()
	r.link("")
	stored := r.storedHashes()
	if len(stored) != 2 {
		t.Fatalf("the database keeps %d tokens, want a session and a link", len(stored))
	}
	for _, hash := range stored {
		r.stranger().get(home, "Cookie", "muster_session="+hash).is(http.StatusUnauthorized)
		r.stranger().post("/signin/continue", tokenOf("#"+hash)).is(http.StatusGone)
	}
}

func (r *rig) storedHashes() []string {
	r.t.Helper()
	return strings.Fields(must(store.Get(r.t.Context(), r.store, func(tx *store.Tx) (hashes string, err error) {
		const query = "SELECT string_agg(hash, ' ') FROM (SELECT hash FROM sessions UNION SELECT hash FROM signin_links) AS tokens"
		return hashes, tx.QueryRowContext(r.t.Context(), query).Scan(&hashes)
	}))(r.t))
}

func TestSigningOut(t *testing.T) {
	t.Parallel()
	eachDatabase(t, func(t *testing.T, r *rig) {
		phone, laptop, tablet, unspent := r.signedIn(), r.signedIn(), r.signedIn(), tokenOf(r.link(""))

		cookie := phone.post("/signout", nil).is(http.StatusSeeOther).Request.Header.Get("Cookie")
		phone.get("/").says("You are signed out.")
		if cookie == "" {
			t.Fatal("the phone sent no cookie")
		}
		r.stranger().get(home, "Cookie", cookie).is(http.StatusUnauthorized)
		laptop.get(home).is(http.StatusOK)

		laptop.post("/signout/everywhere", nil).is(http.StatusSeeOther)
		tablet.get(home).is(http.StatusUnauthorized)
		tablet.post("/signin/continue", unspent).is(http.StatusGone)
	})
}

func TestUnderHTTPSTheCookieIsSecure(t *testing.T) {
	t.Parallel()
	r := rigOn(t, storetest.SQLite(t), "https")
	v := r.stranger()
	v.post("/signin/continue", tokenOf(r.link(""))).header("Set-Cookie", "__Host-muster_session=").header("Set-Cookie", "Secure")
	v.get(home).is(http.StatusOK).header("Strict-Transport-Security", "max-age")
	v.watch(camp, "").expect("page", "Ada")
}
