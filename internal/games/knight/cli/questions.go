package cli

import (
	"cmp"
	"io"
	"math"
	"slices"
	"strings"

	"muster/internal/games/knight/rules"
	"muster/internal/platform/i18n"
	"muster/internal/platform/refusal"
)

// Step is `muster knight step`.
type Step struct {
	Movement
	To string `required:"" placeholder:"Q,R" help:"The hex to step onto, such as --to=1,-1."`
}

// Run rules on the step.
func (c *Step) Run(p i18n.Printer, out io.Writer) error {
	position, err := c.position()
	if err != nil {
		return err
	}
	to, err := rules.ParseHex(c.To)
	if err != nil {
		return err
	}
	step, err := position.Step(to)
	if err != nil {
		return err
	}
	foes := position.Foes(step)
	ruling := struct {
		Cost     int         `json:"cost"`
		Wall     bool        `json:"wall"`
		Assault  bool        `json:"assault"`
		Provokes []rules.Hex `json:"provokes"`
		Enemies  []knownFoe  `json:"enemies"`
		// Hero is the fortification of another hero who stands on the hex.
		Hero *int `json:"hero,omitempty"`
	}{step.Cost(), step.Wall, step.Assault, append([]rules.Hex{}, step.Provokes...), known(foes), nil}
	if defender, attacked := position.Defender(step); attacked {
		// The explanation of the step gives the hero's standing.
		ruling.Hero, foes = new(defender.Fortification.Level()), nil
	}
	cost := i18n.M("knight.cli.step", "From", step.From, "To", to, "Cost", step.Cost(), "Sum", rules.Walk{step}.Sum())
	return c.answer(p, out, ruling, slices.Concat([]i18n.Text{cost}, position.Explain(step), describe(foes)))
}

// Challenge is `muster knight challenge`.
type Challenge struct {
	Question
	At []string `required:"" sep:"none" placeholder:"Q,R" help:"The rampager's hex, such as --at=0,0. Repeat it to challenge several."`
}

// Run rules on the challenge.
func (c *Challenge) Run(p i18n.Printer, out io.Writer) error {
	position, err := c.position()
	if err != nil {
		return err
	}
	targets, err := rules.ParseHexes(c.At)
	if err != nil {
		return err
	}
	foes, err := position.Challenge(targets...)
	if err != nil {
		return err
	}
	sentences := append([]i18n.Text{i18n.M("knight.challenge.free", "At", position.At)}, describe(foes)...)
	return c.answer(p, out, map[string]any{"enemies": known(foes)}, sentences)
}

// Reach is `muster knight reach`.
type Reach struct {
	Movement
}

// Run lists the destinations.
func (c *Reach) Run(p i18n.Printer, out io.Writer) error {
	position, err := c.position()
	if err != nil {
		return err
	}
	if position.Budget == nil && position.By == "" {
		return refusal.New(refusal.Invalid, "knight.cli.needs_move")
	}
	hexes := position.Reach(math.MaxInt)
	slices.SortStableFunc(hexes, func(a, b rules.Destination) int { return cmp.Compare(a.Preferred().Cost, b.Preferred().Cost) })

	sentences := []i18n.Text{describeReach(position, len(hexes))}
	for _, hex := range hexes {
		for _, route := range hex.Routes() {
			walk, err := position.Walk(route.Path)
			if err != nil {
				return err
			}
			sentences = append(sentences, describeWalk(walk))
		}
	}
	return c.answerInColumns(p, out, map[string]any{"hexes": hexes}, sentences)
}

func describeReach(position rules.Position, count int) i18n.Text {
	if position.By != "" {
		return i18n.M("knight.cli.reach_by", "Name", position.By.Name(), "At", position.At, "Count", count)
	}
	return i18n.M("knight.cli.reach", "Move", *position.Budget, "At", position.At, "Count", count)
}

func describeWalk(walk rules.Walk) i18n.Text {
	key := "knight.cli.free"
	if walk.Last().Fights() {
		key = "knight.cli.fight"
	}
	return i18n.M(key, "At", walk.Last().To, "Cost", walk.Cost(), "Path", arrows(walk[0].From, walk), "Sum", walk.Sum())
}

// arrows writes a path: "0,0 → 1,-1".
func arrows(start rules.Hex, walk rules.Walk) string {
	path := []string{start.String()}
	for _, step := range walk {
		path = append(path, step.To.String())
	}
	return strings.Join(path, " → ")
}
