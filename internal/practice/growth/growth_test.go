// Package growth_test measures each job that grows with a community, at its usual size and at ten times that.
package growth_test

import (
	"fmt"
	"runtime"
	"strconv"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	castlist "muster/internal/games/castlist/rules"
	"muster/internal/games/frontiers/roster"
	frontiers "muster/internal/games/frontiers/rules"
	knight "muster/internal/games/knight/rules"
	"muster/internal/platform/players"
	"muster/internal/platform/sheet"
)

// jobs have a usual size, and prepare work of any size.
var jobs = []struct {
	name    string
	usual   int
	prepare func(tb testing.TB, size int) (work func())
}{
	{"import CSV", 100, importingCSV},
	{"import xlsx", 100, importingWorkbook},
	{"fill towers", 100, filling},
	{"draw tribes", 20, drawing},
	{"replay a table", 300, replaying},
}

func importingCSV(tb testing.TB, size int) func() {
	tb.Helper()
	return importing(tb, sheet.CSV(rosterRows(size)), size)
}

func importingWorkbook(tb testing.TB, size int) func() {
	tb.Helper()
	return importing(tb, workbook(tb, rosterRows(size)), size)
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func rosterRows(size int) [][]string {
	rows := [][]string{{"Name", "Power", "Rank"}}
	for i := range size {
		rows = append(rows, []string{fmt.Sprint("龙王", i), strconv.Itoa(12_500_000 + i), "R3"})
	}
	return rows
}

func workbook(tb testing.TB, rows [][]string) []byte {
	tb.Helper()
	book := excelize.NewFile()
	for i, row := range rows {
		check(tb, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row))
	}
	file, err := book.WriteToBuffer()
	check(tb, err)
	return file.Bytes()
}

func importing(tb testing.TB, content []byte, size int) func() {
	tb.Helper()
	var alliance roster.Alliance
	for i, row := range rosterRows(size)[1:] {
		alliance.Players = append(alliance.Players, players.Player{ID: strconv.Itoa(i), Name: row[0]})
	}
	return func() {
		file, err := roster.Read(content, nil)
		check(tb, err)
		if changed := len(roster.Compare(file, alliance, nil).Changed); changed != size {
			tb.Fatalf("%d of %d players change", changed, size)
		}
	}
}

func filling(tb testing.TB, size int) func() {
	tb.Helper()
	now := time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)
	schedule, err := frontiers.NewSchedule(frontiers.DefaultTemplate(), now.AddDate(0, 0, 3), now)
	check(tb, err)
	candidates := make([]frontiers.Candidate, size)
	for i := range candidates {
		candidates[i] = frontiers.Candidate{Power: int64(i * 7919 % 1009), Reliability: float64(i%5) / 4}
	}
	return func() { schedule[0].AutoFill(candidates, now) }
}

func drawing(_ testing.TB, size int) func() {
	terms := castlist.Terms{Secret: "5eed", Attempt: 1, Mode: castlist.Balanced, OldTribes: []string{"a", "b"}, NewTribes: []string{"c", "d", "e"}}
	for i := range size {
		terms.Entrants = append(terms.Entrants, castlist.Entrant{UserID: strconv.Itoa(i), OldTribe: terms.OldTribes[i%2]})
	}
	return func() { terms.Draw("1") }
}

func replaying(tb testing.TB, size int) func() {
	tb.Helper()
	hero := knight.Heroes[0]
	actions := []knight.Action{{Kind: knight.Join, Hero: hero}}
	for range size {
		actions = append(actions, knight.Action{Kind: knight.EndTurn, Hero: hero})
	}
	return func() {
		_, err := knight.Replay(knight.Setup{Seed: 1}, actions)
		check(tb, err)
	}
}

func allocatedBy(work func()) uint64 {
	work() // The first run also loads what is loaded once.
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

// The margin is for slices and maps, which grow in steps. Work that is quadratic takes a hundred times as much.
func TestTenTimesTheJobTakesAboutTenTimesTheMemory(t *testing.T) { //nolint:paralleltest // it measures the process
	for _, job := range jobs {
		usual, tenfold := allocatedBy(job.prepare(t, job.usual)), allocatedBy(job.prepare(t, 10*job.usual))
		if tenfold > 20*usual {
			t.Errorf("%s: %d bytes at the usual size, and %d at ten times that", job.name, usual, tenfold)
		}
	}
}

func BenchmarkGrowth(b *testing.B) {
	for _, job := range jobs {
		for _, size := range []int{job.usual, 10 * job.usual} {
			b.Run(fmt.Sprint(job.name, "/", size), func(b *testing.B) {
				b.ReportAllocs()
				for work := job.prepare(b, size); b.Loop(); {
					work()
				}
			})
		}
	}
}
