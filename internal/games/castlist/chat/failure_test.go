package chat_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"muster/internal/games/castlist"
	"muster/internal/games/castlist/chat"
	"muster/internal/games/castlist/rules"
	"muster/internal/platform/discord/ui"
	"muster/internal/platform/i18n"
)

func TestPendingListTooLongForAMessageComesAsAFile(t *testing.T) {
	t.Parallel()
	catalog, err := i18n.Load(slog.Default(), castlist.Locales)
	if err != nil {
		t.Fatal(err)
	}
	status := &castlist.Status{Ceremony: &rules.Ceremony{Failure: rules.RoleRefused, FailedRole: "0"}}
	for i := range rules.MaxTribes {
		status.NewTribes = append(status.NewTribes, rules.Tribe{RoleID: fmt.Sprint(i), Name: fmt.Sprint(i) + strings.Repeat("😀", 99)})
	}
	for i := range rules.MaxPlayers {
		id := fmt.Sprint(i)
		status.Players = append(status.Players, rules.Player{Person: rules.Person{UserID: id, Name: strings.Repeat("界", 29) + id}})
		status.Stuck = append(status.Stuck,
			rules.RoleChange{UserID: id, RoleID: fmt.Sprint(i % rules.MaxTribes), Give: true},
			rules.RoleChange{UserID: id, RoleID: fmt.Sprint((i + 1) % rules.MaxTribes), HeldBefore: true})
	}

	message := chat.Write(ui.Printer{Printer: catalog.Printer()}, castlist.Post{Status: status, Kind: castlist.PendingPost})

	if !message.Fits() || len(message.Files) != 1 {
		t.Fatalf("fits: %t, with %d files", message.Fits(), len(message.Files))
	}
	if lines := bytes.Count(message.Files[0].Data, []byte("\n")); lines != len(status.Stuck) {
		t.Errorf("the file lists %d changes, want %d", lines, len(status.Stuck))
	}
}
