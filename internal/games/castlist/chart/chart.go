// Package chart presents a season chart, for pages and Discord alike: as a picture, and as a spreadsheet.
package chart

import (
	"bytes"
	"context"
	"fmt"
	"strconv"

	"muster/internal/games/castlist"
	"muster/internal/games/castlist/rules"
	"muster/internal/platform/i18n"
	"muster/internal/platform/sheet"
)

// FileName is what a season's chart is saved as, given the extension.
func FileName(c castlist.SeasonChart, extension string) string {
	return fmt.Sprintf("season-%d-chart.%s", c.Season.Number, extension)
}

// SVG returns the picture as a file that needs nothing else.
func SVG(ctx context.Context, p i18n.Printer, c castlist.SeasonChart) ([]byte, error) {
	var file bytes.Buffer
	err := Picture(p, c).Render(ctx, &file)
	return file.Bytes(), err
}

// CSV returns a row for each player, with their placement and their tribe in each stage.
func CSV(p i18n.Printer, c castlist.SeasonChart) []byte {
	rows := [][]string{{p.T("castlist.chart.player"), p.T("castlist.chart.placement")}}
	for _, stage := range c.Stages {
		rows[0] = append(rows[0], StageName(p, stage))
	}
	for _, path := range c.Paths {
		row := make([]string, 2+len(c.Stages))
		row[0] = path.Name
		if path.Placement > 0 {
			row[1] = strconv.Itoa(path.Placement)
		}
		for stage := range c.Stages {
			if tribe, present := c.TribeAt(path, stage); present {
				row[2+stage] = TribeName(p, tribe)
			}
		}
		rows = append(rows, row)
	}
	return sheet.CSV(rows)
}

// StageName is the heading of a stage's column.
func StageName(p i18n.Printer, stage rules.Stage) string {
	if stage.Name == "" {
		return p.T("castlist.chart.now")
	}
	return stage.Name
}

// TribeName also names the zero tribe.
func TribeName(p i18n.Printer, tribe rules.Tribe) string {
	if tribe.RoleID == "" {
		return p.T("castlist.chart.no_tribe")
	}
	return tribe.Name
}
