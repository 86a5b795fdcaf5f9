package board

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"strings"
	"sync"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"

	"muster/internal/games/knight/rules"
)

const (
	// maxSide bounds a picture's pixels, and so its memory, however large the map.
	maxSide  = 1600
	maxScale = 1.8
)

var (
	// oneAtATime keeps a burst of tables from holding a bitmap each.
	oneAtATime sync.Mutex
	boldFont   = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gobold.TTF) })
)

// PNG returns a picture of the table.
func PNG(state rules.State) ([]byte, error) {
	return render(FrameOf(state), func(c canvas) {
		draw(c, state)
		write(c, state)
	})
}

func render(frame Frame, paint func(canvas)) ([]byte, error) {
	oneAtATime.Lock()
	defer oneAtATime.Unlock()

	typeface, err := boldFont()
	if err != nil {
		return nil, fmt.Errorf("read the font: %w", err)
	}
	scale := min(maxScale, maxSide/max(frame.Width, frame.Height))
	c := &pngCanvas{
		gg:    gg.NewContext(int(frame.Width*scale), int(frame.Height*scale)),
		scale: scale, typeface: typeface, faces: map[float64]font.Face{},
	}
	c.gg.Scale(scale, scale)
	c.gg.Translate(-frame.X, -frame.Y)
	paint(c)

	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := errors.Join(c.err, encoder.Encode(&file, c.gg.Image())); err != nil {
		return nil, fmt.Errorf("draw the board: %w", err)
	}
	return file.Bytes(), nil
}

type pngCanvas struct {
	gg *gg.Context
	// scale is the enlargement in force, which gg does not apply to line widths, and blurs text by.
	scale    float64
	typeface *opentype.Font
	faces    map[float64]font.Face
	err      error
}

func (c *pngCanvas) path(data string, p paint) {
	fields := strings.Fields(data)
	for i := 0; i < len(fields); i++ {
		switch command, first := fields[i][0], fields[i][1:]; command {
		case 'M':
			c.gg.MoveTo(c.point(first))
		case 'L':
			c.gg.LineTo(c.point(first))
		case 'Q':
			i++
			controlX, controlY := c.point(first)
			x, y := c.point(fields[i])
			c.gg.QuadraticTo(controlX, controlY, x, y)
		case 'Z':
			c.gg.ClosePath()
		default:
			c.err = fmt.Errorf("path %q has an unknown command", data)
		}
	}
	c.paint(p)
}

func (c *pngCanvas) point(pair string) (x, y float64) {
	if _, err := fmt.Sscanf(pair, "%g,%g", &x, &y); err != nil {
		c.err = fmt.Errorf("read point %q: %w", pair, err)
	}
	return x, y
}

func (c *pngCanvas) circle(centre Point, radius float64, p paint) {
	c.gg.DrawCircle(centre.X, centre.Y, radius)
	c.paint(p)
}

func (c *pngCanvas) paint(p paint) {
	if p.fill != "" {
		c.gg.SetHexColor(p.fill)
		c.gg.FillPreserve()
	}
	if p.stroke != "" {
		c.gg.SetHexColor(p.stroke)
		c.gg.SetLineWidth(p.width * c.scale)
		c.gg.StrokePreserve()
	}
	c.gg.ClearPath()
}

func (c *pngCanvas) label(centre Point, size float64, text, colour string) {
	pixels := size * c.scale
	if c.faces[pixels] == nil {
		face, err := opentype.NewFace(c.typeface, &opentype.FaceOptions{Size: pixels, DPI: 72})
		if err != nil {
			c.err = err
			return
		}
		c.faces[pixels] = face
	}
	x, y := c.gg.TransformPoint(centre.X, centre.Y+size*baseline)
	c.gg.Push()
	c.gg.Identity()
	c.gg.SetFontFace(c.faces[pixels])
	c.gg.SetHexColor(colour)
	c.gg.DrawStringAnchored(text, x, y, 0.5, 0)
	c.gg.Pop()
}

func (c *pngCanvas) stamp(_ string, at place, motif func(canvas)) {
	outer := c.scale
	c.scale *= at.scale
	c.gg.Push()
	c.gg.Translate(at.X, at.Y)
	c.gg.Scale(at.scale, at.scale)
	c.gg.Rotate(gg.Radians(at.angle))
	motif(c)
	c.gg.Pop()
	c.scale = outer
}
