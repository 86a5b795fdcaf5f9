package sheet_test

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"fmt"
	"hash/crc32"
	"runtime"
	"strings"
	"testing"

	"muster/internal/platform/refusal"
	"muster/internal/platform/sheet"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func workbookOf(t *testing.T, rows, sharedTexts string) []byte {
	t.Helper()
	const main, links = "http://schemas.openxmlformats.org/spreadsheetml/2006/main", "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	const linkTo = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="a" Type="` + links + `/%s" Target="%s"/></Relationships>`
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, content := range map[string]string{
		"_rels/.rels":                fmt.Sprintf(linkTo, "officeDocument", "xl/workbook.xml"),
		"xl/_rels/workbook.xml.rels": fmt.Sprintf(linkTo, "worksheet", "worksheets/sheet1.xml"),
		"xl/workbook.xml":            `<workbook xmlns="` + main + `" xmlns:r="` + links + `"><sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>`,
		"xl/worksheets/sheet1.xml":   `<worksheet xmlns="` + main + `"><sheetData>` + rows + `</sheetData></worksheet>`,
		"xl/sharedStrings.xml":       `<sst xmlns="` + main + `">` + sharedTexts + `</sst>`,
	} {
		part, err := archive.Create(name)
		check(t, err)
		_, err = part.Write([]byte(content))
		check(t, err)
	}
	check(t, archive.Close())
	return file.Bytes()
}

// gigabyteOfZeros really holds that much, whatever size it states.
func gigabyteOfZeros(t *testing.T, stated uint64) []byte {
	t.Helper()
	var megabyte, file bytes.Buffer
	packer, err := flate.NewWriter(&megabyte, flate.BestCompression)
	check(t, err)
	_, err = packer.Write(make([]byte, 1<<20))
	check(t, err)
	check(t, packer.Flush())
	packed := append(bytes.Repeat(megabyte.Bytes(), 1<<10), 3, 0) // an empty last block
	archive := zip.NewWriter(&file)
	part, err := archive.CreateRaw(&zip.FileHeader{
		Name: "xl/worksheets/sheet1.xml", Method: zip.Deflate, CRC32: crc32.ChecksumIEEE(nil),
		CompressedSize64: uint64(len(packed)), UncompressedSize64: stated,
	})
	check(t, err)
	_, err = part.Write(packed)
	check(t, err)
	check(t, archive.Close())
	return file.Bytes()
}

// Everything allocated is counted, freed or not, so the cap bounds the time too.
func TestSmallFilesThatStandForHugeOnesAreRefusedCheaply(t *testing.T) { //nolint:paralleltest // it measures the process
	const mostAllocated = 128 << 20
	const sharedCell = `<c t="s"><v>0</v></c>`
	tables, err := sheet.Read(workbookOf(t, "<row>"+sharedCell+"</row>", "<si><t>Åsa</t></si>"), "")
	if err != nil || tables[0].Rows[0].Cell(0) != "Åsa" {
		t.Fatalf("an ordinary workbook gave %v, %v", tables, err)
	}
	for name, c := range map[string]struct {
		file   []byte
		reason string
	}{
		"a gigabyte":                 {gigabyteOfZeros(t, 1<<30), "sheet.unpacks_too_large"},
		"a gigabyte, stated as less": {gigabyteOfZeros(t, 1000), "sheet.unreadable"},
		"millions of empty texts":    {workbookOf(t, "<row/>", strings.Repeat("<si/>", 2_000_000)), "sheet.unpacks_too_large"},
		"millions of attributes":     {workbookOf(t, "<row"+strings.Repeat(` a=""`, 2_000_000)+"/>", ""), "sheet.unpacks_too_large"},
		"one text in 10,000 cells": {
			workbookOf(t, "<row>"+strings.Repeat(sharedCell, 10_000)+"</row>", "<si><t>"+strings.Repeat("x", 1<<20)+"</t></si>"), "sheet.unpacks_too_large",
		},
		"spaces in the last column": {workbookOf(t, strings.Repeat(`<row><c r="XFD1" t="str"><v> </v></c></row>`, 20_000), ""), "sheet.unpacks_too_large"},
		"nothing but commas":        {bytes.Repeat([]byte(","), sheet.MaxBytes), "sheet.too_wide"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := sheet.Read(c.file, "")
		runtime.ReadMemStats(&after)
		if refused, ok := refusal.From(err); !ok || refused.Reason.Key != c.reason {
			t.Errorf("%s: got %v, expected %s", name, err, c.reason)
		}
		if allocated := after.TotalAlloc - before.TotalAlloc; allocated > mostAllocated {
			t.Errorf("%s: allocated %d MiB", name, allocated>>20)
		}
	}
}
