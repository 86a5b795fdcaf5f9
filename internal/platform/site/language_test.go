package site_test

import (
	"net/http"
	"net/url"
	"testing"
)

func TestTheReaderPicksALanguage(t *testing.T) {
	t.Parallel()
	const arabic, english = `<html lang="ar"`, `<html lang="en"`
	r, pick := newRig(t), func(tag string) url.Values { return url.Values{"language": {tag}} }

	stranger := r.stranger()
	stranger.get("/").says("العربية").says("model-translated")
	stranger.post("/language", pick("tlh")).is(http.StatusUnprocessableEntity)
	stranger.post("/language", pick("ar"))
	stranger.get("/", "Accept-Language", "en").says(arabic)

	// In a community the choice is the account's, so it follows them to another browser.
	laptop, phone := r.signedIn(), r.signedIn()
	laptop.post(home+"/language", pick("ar"))
	phone.get(camp, "Accept-Language", "en").says(arabic)
	laptop.post(home+"/language", pick(""))
	phone.get(camp, "Accept-Language", "en").says(english)
	laptop.get(camp, "Accept-Language", "ar").says(arabic)
}

func TestBrowserTurnsRightToLeftOnPickingArabic(t *testing.T) {
	t.Parallel()
	page := newRig(t).browse()
	page.ClickText("العربية")
	page.WaitFor(`document.dir === "rtl" && document.readyState === "complete"`)
	page.WaitText("مثال")
	inspect(page, "language")
}
