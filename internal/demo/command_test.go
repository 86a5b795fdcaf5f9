package demo_test

import (
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"testing"

	"muster/internal/demo"
	"muster/internal/practice/scenario"
)

func TestOnlyALoopbackAddressIsTaken(t *testing.T) {
	t.Parallel()
	for _, address := range []string{":0", "0.0.0.0:0", "[::]:0", "192.0.2.1:8080", "localhost.test:8080", "127.0.0.1"} {
		command := demo.Command{Listen: address}
		err := command.Run(t.Context(), io.Discard, slog.New(slog.DiscardHandler))
		if err == nil || !strings.Contains(err.Error(), "must be a loopback address") {
			t.Errorf("--listen %s: %v", address, err)
		}
	}
}

func TestAChosenPortThatIsTakenIsRefused(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer taken.Close()
	command := demo.Command{Listen: taken.Addr().String()}
	if err := command.Run(t.Context(), io.Discard, slog.New(slog.DiscardHandler)); err == nil || !strings.Contains(err.Error(), "leave out --listen") {
		t.Errorf("got %v", err)
	}
}

func TestServeHasNoneOfTheDemo(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(_ *testing.T, w *scenario.World) {
		seat := "?as=" + w.Host.ID.String()
		for _, web := range []*scenario.Web{w.Visitor(), w.Host.SignIn()} {
			web.Get("/").Lacks("/demo")
			for _, path := range []string{"/demo", "/demo/files/1", "/assets/demo/0/assets/chat.js"} {
				web.Get(path + seat).Is(http.StatusNotFound)
			}
			for _, path := range []string{"/demo/skip", "/demo/type", "/demo/press"} {
				web.Post(path+seat, nil).Is(http.StatusNotFound)
			}
		}
	}, scenario.SQLiteOnly())
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
