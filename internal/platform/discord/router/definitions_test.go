package router_test

import (
	"encoding/json"
	"log/slog"
	"testing"
	"testing/fstest"

	"muster/internal/platform/discord/router"
	"muster/internal/platform/i18n"
	"muster/internal/platform/store"
)

func TestDescriptionsAreLocalisedForTheLocalesThatDiscordHas(t *testing.T) {
	t.Parallel()
	files := fstest.MapFS{}
	for language, text := range map[string]string{"en": "Try", "de": "Versuchen", "es": "Probar", "zh": "尝试", "ar": "جرّب"} {
		files["locales/"+language+".toml"] = &fstest.MapFile{Data: []byte(`"command.try" = "` + text + `"`)}
	}
	catalog, err := i18n.Load(slog.New(slog.DiscardHandler), files)
	if err != nil {
		t.Fatal(err)
	}
	got, err := json.Marshal(router.New(router.Config{Store: &store.Store{}, Catalog: catalog, Commands: []router.Command{{Path: "try"}}}).Definitions())
	const want = `[{"type":1,"name":"try","description":"Try","description_localizations":` +
		`{"de":"Versuchen","es-419":"Probar","es-ES":"Probar","zh-CN":"尝试","zh-TW":"尝试"},"contexts":[0]}]`
	if err != nil || string(got) != want {
		t.Errorf("got %s (%v)", got, err)
	}
}
