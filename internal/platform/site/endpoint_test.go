package site_test

import (
	"log/slog"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"muster/internal/platform/site"
)

func TestRefusalsLookAlike(t *testing.T) {
	t.Parallel()
	v := newRig(t).signedIn()
	for code, status := range map[string]int{"invalid": 422, "forbidden": 403, "not_found": 404, "conflict": 409, "unavailable": 503} {
		path := camp + "/refuse/" + code
		v.get(path).is(status).says("<h1").says("That tent is full.")
		v.post(path, nil).is(status).says("That tent is full.").says("Back button")
		v.post(path, nil, "HX-Request", "true").is(status).says(`role="alert"`).says("That tent is full.").lacks("<h1")
	}
}

func TestAFaultIsLoggedAndNotShown(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"error", "panic", "template"} {
		r := newRig(t)
		r.signedIn().get(camp + "/refuse/" + kind + "?secret=hunter2").is(http.StatusInternalServerError).says("Sorry").lacks("on fire")
		if log := r.logged(); !strings.Contains(log, "on fire") || strings.Contains(log, "hunter2") {
			t.Errorf("the log should have the cause and not the address: %s", log)
		}
	}
}

func TestUnknownAddresses(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	for _, path := range []string{"/nowhere", home + "/nowhere", camp + "/nowhere", "/c/123/sample", "/c/%00", "/c/%ff/sample", "/assets/site/x/none.js"} {
		r.signedIn().get(path).is(http.StatusNotFound).says("Nothing here")
	}
}

func TestAnOpenRouteNeedsNoSignIn(t *testing.T) {
	t.Parallel()
	newRig(t).stranger().get("/sample/poster").is(http.StatusOK).says("Ada").lacks("Sign out")
}

func TestAFormWorksWithoutScripts(t *testing.T) {
	t.Parallel()
	v := newRig(t).signedIn()
	form := url.Values{"note": {" <b>Bring pegs</b> "}, "version": {"0"}}
	v.post(camp+"/note", form, "Referer", v.origin+camp+"?view=map").is(http.StatusSeeOther).header("Location", camp+"?view=map")
	v.get(camp).says("Note: &lt;b&gt;Bring pegs&lt;/b&gt;<").says("Note saved.")
	v.get(camp).lacks("Note saved.")
}

func TestBadInputChangesNothing(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	v := r.signedIn()
	note := func(text string) url.Values { return url.Values{"note": {text}, "version": {"0"}} }

	v.post(camp+"/note", note(strings.Repeat("a", 257<<10))).is(http.StatusRequestEntityTooLarge).says("256 KB")
	v.post(camp+"/note", note("a\x00b")).is(http.StatusUnprocessableEntity)
	v.post(camp+"/note", note("a\xffb")).is(http.StatusUnprocessableEntity)
	v.post(camp+"/note", url.Values{"note": {"no version"}}).is(http.StatusConflict)
	v.post(camp+"/note", note("a"), "Sec-Fetch-Site", "cross-site").is(http.StatusForbidden).says("another site")
	r.stranger().post(camp+"/note", note("a"), "HX-Request", "true").is(http.StatusUnauthorized).says("You are signed out")
	if state := r.game.State(); state.Version != 0 {
		t.Errorf("the note became %q", state.Note)
	}
}

func TestUploads(t *testing.T) {
	t.Parallel()
	v := newRig(t).signedIn()
	upload := func(size int, copies string) answer {
		body := "--b\r\nContent-Disposition: form-data; name=file; filename=a.csv\r\n\r\n" + strings.Repeat("a", size) + "\r\n--b--\r\n"
		return v.fetch(http.MethodPost, camp+"/upload?copies="+copies, body, "Content-Type", "multipart/form-data; boundary=b")
	}
	upload(500_000, "2").is(http.StatusOK).says("1000000")
	upload(1<<20, "1").is(http.StatusRequestEntityTooLarge).says("1,024 KB")
	upload(1, "two").is(http.StatusUnprocessableEntity).says("“two” is not a whole number")
	v.post(camp+"/upload", nil).is(http.StatusUnprocessableEntity).says("Choose a file")
}

func TestADownloadsNameStaysAName(t *testing.T) {
	t.Parallel()
	newRig(t).signedIn().get(camp+"/files/"+url.PathEscape("Å\"\r\n.csv")).says("Ada").
		header("Content-Disposition", "attachment; filename*=utf-8''%C3%85%22%0D%0A.csv")
}

func TestHandleIsExemptFromTheChecks(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.site.Handle("POST /hook", http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusAccepted) }))
	r.stranger().post("/hook", nil, "Sec-Fetch-Site", "cross-site").is(http.StatusAccepted)
}

func TestAssetsAreSmallAndKept(t *testing.T) {
	t.Parallel()
	v := newRig(t).signedIn()
	page := v.get(camp).header("Content-Security-Policy", "default-src 'none'").header("Cache-Control", "no-store").says("sample.css")
	size := len(v.get(camp, "Accept-Encoding", "gzip").header("Content-Encoding", "gzip").text)
	for _, asset := range regexp.MustCompile(`/assets/[^"]+`).FindAllString(page.text, -1) {
		size += len(v.get(asset, "Accept-Encoding", "gzip").is(http.StatusOK).header("Cache-Control", "immutable").text)
	}
	t.Logf("a first load is %d bytes", size)
	if size > 100_000 {
		t.Errorf("a first load is %d bytes, which leaves a game too little of 150 KB", size)
	}
	v.get(home).lacks("sample.css")
	v.get("/assets/sample/another-build/assets/sample.css").is(http.StatusOK).header("Cache-Control", "no-store")
}

func TestAGameThatIsSwitchedOffIsGone(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	v := r.signedIn()
	version := versionIn(v.get(home + "/settings").text)
	v.post(home+"/settings/games", url.Values{"version": version}).is(http.StatusSeeOther)

	v.get(home).says("Every game is switched off").lacks(camp)
	v.get(camp).is(http.StatusServiceUnavailable).says("switched off")
	v.post(camp+"/move", url.Values{"item": {"Ada"}, "to": {"west"}}).is(http.StatusServiceUnavailable)
	v.post(home+"/settings/games", url.Values{"version": version, "game": {"sample"}}).is(http.StatusConflict)
}

// versionIn returns the version field of a page's first form.
func versionIn(html string) []string {
	return regexp.MustCompile(`name="version" value="(\d+)"`).FindStringSubmatch(html)[1:]
}

func TestThePageFollowsTheLanguage(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.signedIn().get(camp, "Accept-Language", "ar").says(`<html lang="ar" dir="rtl">`).says("مثال")
	r.signedIn().get(camp, "Accept-Language", "fr").says(`<html lang="en" dir="ltr">`)
}

func TestLoopback(t *testing.T) {
	t.Parallel()
	for address, want := range map[string]bool{
		"http://127.0.0.1:8080": true, "http://localhost": true, "http://[::1]:80/": true, "http://0.0.0.0:8080": true,
		"https://muster.example": false, "http://192.0.2.7:8080": false,
	} {
		if got := site.New(site.Config{PublicURL: address, Log: slog.New(slog.DiscardHandler)}).Loopback(); got != want {
			t.Errorf("%s: got %t", address, got)
		}
	}
}
