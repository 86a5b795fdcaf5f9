package knight_test

import (
	"bytes"
	"image/png"
	"testing"

	"muster/internal/games/knight"
	"muster/internal/games/knight/rules"
	"muster/internal/practice"
	"muster/internal/practice/scenario"
)

var editPause = knight.BoardMessage.EditPause

// picture returns the PNG of the one message in a view.
func picture(t *testing.T, w *scenario.World, board scenario.View) []byte {
	t.Helper()
	attachments := board.Messages()[0].Attachments
	if len(attachments) != 1 {
		t.Fatalf("the board has %d attachments", len(attachments))
	}
	file, _ := w.Discord.File(attachments[0].ID)
	if _, err := png.DecodeConfig(bytes.NewReader(file.Data)); err != nil {
		t.Fatal(err)
	}
	return file.Data
}

func TestTheBoardInTheChannelFollowsTheGame(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(t *testing.T, w *scenario.World) {
		ada, _ := twoAtTheWalls(t, w)
		w.Advance(editPause)
		board := w.Host.Sees().Newest("Mage Knight · Table 1").IsPublic().Says("Ada", "Bo <b>", "Round 1 · Day")
		before := picture(t, w, board)

		ada.play("Tovak", rules.Move, "path", "4,-3")
		w.Advance(editPause)
		if bytes.Equal(before, picture(t, w, board.Says("plains 2 + wall 1"))) {
			t.Error("the picture did not change with the move")
		}

		w.Host.Command("knight board").IsPrivate()
		ada.play("Tovak", rules.Resolve, "defeated", "0")
		w.Advance(editPause)
		board.Says("further down").OffersNo("Join")
		latest := w.Host.Sees().Newest("Mage Knight · Table 1").Says("Tovak conquers the keep")

		link := w.Host.Press(latest, "Open on the web").IsPrivate().Button("Sign").URL
		if arrived := w.SignInWith(link).Home; arrived != ada.table {
			t.Errorf("the button leads to %s, want %s", arrived, ada.table)
		}
	})
}

func TestFiveSeatsFillFromTheLaunchersTable(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(_ *testing.T, w *scenario.World) {
		launcher := w.Host.Press(w.Host.Command("menu"), "Mage Knight").Says("no tables yet")
		w.Host.Press(launcher, "Open a table here").Says("The table is open")
		board := w.Host.Sees().Newest("Table 1")
		w.Host.Press(board, "Join").IsPrivate().Says("a seat at this table already")
		for _, hero := range rules.Heroes[1:] {
			w.AddMember("Player of "+string(hero)).Press(board, "Join").Says("You play " + string(hero))
		}
		w.AddMember("Late").Press(board, "Join").Says("All 5 seats are taken")
		w.Advance(editPause)
		board.OffersNo("Join")
		w.Host.Press(w.Host.Command("menu"), "Mage Knight").Says("Table 1", "5 heroes")
	})
}

func TestNoTableOpensWhereItsBoardCannotBePosted(t *testing.T) {
	t.Parallel()
	scenario.Run(t, func(_ *testing.T, w *scenario.World) {
		w.Guild.SetOverwrite(w.Channel, w.Guild.BotRole, 0, practice.AttachFiles)
		w.Settle()
		w.Host.Command("knight new").IsPrivate().Says("Attach Files")
		w.Host.Command("knight board").IsPrivate().Says("This channel has no table")
	})
}
