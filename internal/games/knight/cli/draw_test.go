package cli_test

import (
	"bytes"
	"encoding/xml"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDrawWritesWhatTheNameAsksFor(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	drawn := func(name string) []byte {
		said := ask(t, beforeTheKeep, "draw --out="+filepath.Join(folder, name))
		picture, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			t.Fatal(said, err)
		}
		return picture
	}
	if _, err := png.DecodeConfig(bytes.NewReader(drawn("board.PNG"))); err != nil {
		t.Error(err)
	}
	if svg := drawn("board.svg"); xml.Unmarshal(svg, &struct{}{}) != nil || !bytes.Contains(svg, []byte("Swordsmen")) {
		t.Errorf("not an SVG of the position: %.200s", svg)
	}
	if said := ask(t, beforeTheKeep, "draw --out="+filepath.Join(folder, "none", "board.svg")); !strings.Contains(said, "Cannot write") {
		t.Errorf("got %q", said)
	}
}
