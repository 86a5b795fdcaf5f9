package cli_test

import (
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"muster/internal/games/knight/cli"
	"muster/internal/platform/i18n"
	"muster/internal/platform/refusal"
)

const (
	beforeTheKeep = `{"tiles": [{"id": "countryside_14", "at": [0, 0]}], "hero": [0, 0], "enemies": [{"id": "swordsmen", "at": [1, -1]}]}`
	besideAHero   = `{"tiles": [{"id": "countryside_14", "at": [0, 0]}], "hero": [0, 0], "cleared": [[1, -1]], "others": [[1, -1]]}`
	besideTheOrc  = `{"tiles": [{"id": "countryside_12", "at": [0, 0]}], "hero": [-1, 0]}`
)

// ask returns what the command prints, or the reason that it refuses with. No position means no file.
func ask(t *testing.T, position, line string) string {
	t.Helper()
	catalog, err := i18n.Load(slog.Default(), os.DirFS(".."))
	if err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(t.TempDir(), "position.json")
	if position != "" {
		if err := os.WriteFile(file, []byte(position), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var out strings.Builder
	parser := kong.Must(&cli.Command{}, kong.Bind(catalog.Printer()), kong.BindTo(&out, (*io.Writer)(nil)))
	command, err := parser.Parse(append(strings.Fields(line), file))
	if err != nil {
		t.Fatal(err)
	}
	if refused, ok := refusal.From(command.Run()); ok {
		return "refused: " + catalog.Printer().Print(refused.Reason)
	}
	return out.String()
}

func TestAnswers(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct{ position, line, want string }{
		{beforeTheKeep, "step --to=1,-1", "The step from 0,0 to 1,-1 costs 3 Move: plains 2 + wall 1.\n" +
			"This is an assault on the keep at 1,-1, and ends the hero's movement.\n" +
			"Swordsmen at 1,-1: doubly fortified (site + wall). No attack works before the block phase, not even siege.\n"},
		{beforeTheKeep, "step --to=-1,1 --json", `{"cost":2,"wall":false,"assault":false,"provokes":[],"enemies":[]}`},
		{beforeTheKeep, "step --to=1,-1 --json", `"enemies":[{"id":"swordsmen","at":[1,-1],"fortification":2,"site":true,"wall":true,"token":false}]`},
		{besideTheOrc, "challenge --at=0,0", "Unknown enemies at 0,0: fortified (wall). Only siege"},
		{besideTheOrc, "challenge --at=0,0 --json", `{"enemies":[]}`},
		{beforeTheKeep, "reach --move=3", "1,-1  3 Move  fight     0,0 → 1,-1  plains 2 + wall 1"},
		{beforeTheKeep, "reach --move=2 --json", `{"hexes":[{"at":[-1,1],"free":{"cost":2,"path":[[-1,1]]},"fight":null}]}`},
		{beforeTheKeep, "reach --move=0 --json", `{"hexes":[]}`},
		{beforeTheKeep, "reach --move=-1", "refused: --move must be 0 or more."},
		{beforeTheKeep, "step --to=north", "refused: “north” is not a hex."},
		{beforeTheKeep, "reach", "refused: Say how much Move"},
		{beforeTheKeep, "step --to=1,-1 --move=2", "refused: That takes 3 Move, and the hero has 2."},
		{beforeTheKeep, "step --to=1,-1 --effect=song_of_wind_powered", "costs 1 Move: plains 0 + wall 1.\nEffects change the cost of the plains from 2 to 0.\nNo discount"},
		{beforeTheKeep, "step --to=1,0 --effect=druidic_paths:1,0", "costs 3 Move"},
		{beforeTheKeep, "step --to=1,0 --effect=haste", "refused: There is no effect “haste”."},
		{beforeTheKeep, "step --to=1,-1 --by=underground_attack", "Swordsmen at 1,-1: not fortified."},
		{beforeTheKeep, "reach --by=flight", "By Flight, the hero on 0,0 can reach 5 hexes."},
		{besideAHero, "step --to=1,-1 --json", `"enemies":[],"hero":2}`},
		{beforeTheKeep, "approaches --at=1,-1", "from 0,0   3 Move  doubly fortified (site + wall)  0,0 → 1,-1"},
		{beforeTheKeep, "approaches --at=1,-1 --move=2 --json", `{"approaches":[]}`},
		{besideTheOrc, "approaches --at=0,0 --json", `{"from":[-1,0],"cost":0,"path":[],"wall":true,"challenge":true,"fortification":1,`},
		{beforeTheKeep, "draw", `<svg xmlns="http://www.w3.org/2000/svg" viewBox="`},
		{beforeTheKeep, "draw --out=board.gif", "refused: board.gif must end in .png or .svg"},
		{`{"tiles": 3}`, "draw", "refused: tiles must be a list"},
		{"", "step --to=1,0", "refused: Cannot read the position file"},
	} {
		if got := ask(t, tc.position, tc.line); !strings.Contains(got, tc.want) {
			t.Errorf("%s:\n got %s\nwant %s", tc.line, got, tc.want)
		}
	}
}
