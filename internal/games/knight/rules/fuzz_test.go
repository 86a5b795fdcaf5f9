package rules

import (
	"bytes"
	"testing"

	"muster/internal/platform/refusal"
)

func FuzzPosition(f *testing.F) {
	f.Add(oneTile("countryside_12", nw, playing("secret_ways")))
	f.Add(twoTiles("countryside_12", c, night, `"shape": "open_4"`, `"playing": "Goldyx"`, `"move": 5`,
		`"owners": [{"id": "Tovak", "at": [1, -1]}]`, `"others": [[3, -3]]`, token("diggers", Hex{3, -2}),
		volkare(w, "golems", "golems"), playing("druidic_paths:1,0", SpaceBending)))
	f.Fuzz(func(t *testing.T, file string) {
		position, err := ParsePosition([]byte(file))
		if refusal.Is(err, refusal.Invalid) {
			return
		}
		if err != nil {
			t.Fatal(err)
		}
		position.Reach(MaxBudget)
		written := position.File()
		if again, err := ParsePosition(written); err != nil || !bytes.Equal(again.File(), written) {
			t.Fatalf("%s\ndoes not read back (%v)", written, err)
		}
	})
}
