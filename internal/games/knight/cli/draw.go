package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"muster/internal/games/knight/board"
	"muster/internal/games/knight/rules"
	"muster/internal/platform/refusal"
)

// Draw is `muster knight draw`.
type Draw struct {
	File string `arg:"" help:"The position file."`
	Out  string `short:"o" placeholder:"FILE" help:"The picture to write, ending in .png or .svg. Without it, SVG goes to standard output."`
}

// Run draws the position.
func (c *Draw) Run(out io.Writer) error {
	position, err := Question{File: c.File}.position()
	if err != nil {
		return err
	}
	var picture []byte
	switch state := position.Scene(); strings.ToLower(filepath.Ext(c.Out)) {
	case ".png":
		picture, err = board.PNG(state)
	case ".svg":
		picture = svgFile(state)
	default:
		if c.Out != "" {
			return refusal.New(refusal.Invalid, "knight.cli.picture_kind", "File", c.Out)
		}
		_, err = out.Write(svgFile(state))
		return err
	}
	if err != nil {
		return err
	}
	if err := os.WriteFile(c.Out, picture, 0o644); err != nil { //nolint:gosec // The picture holds only what lies open, and is made to be shared.
		return refusal.New(refusal.Invalid, "knight.cli.unwritable", "Cause", err.Error())
	}
	return nil
}

func svgFile(state rules.State) []byte {
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="%s">%s</svg>`+"\n", board.FrameOf(state), board.SVG(state))
}
