package knight_test

import (
	"net/http"
	"net/url"
	"testing"

	"muster/internal/games/knight"
	"muster/internal/practice/scenario"
)

func TestAHostsOpenTablesAreLimited(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(_ *testing.T, w *scenario.World) {
		ada := w.AddMember("Ada")
		web := ada.SignIn()
		web.Client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		for range knight.MaxOpenTables {
			web.Post(web.Home+"/knight/tables", url.Values{"map": {"walls"}}).Is(http.StatusSeeOther)
		}
		ada.Command("knight new", wallsMap).Says("You already host 100 open tables")
		w.AddMember("Bo").Command("knight new", wallsMap).Lacks("already host")
	})
}
