package sheet_test

import (
	"archive/zip"
	"bytes"
	"slices"
	"strings"
	"testing"

	"muster/internal/platform/refusal"
	"muster/internal/platform/sheet"
)

func TestAnExportHasNoFormulaAndReadsBack(t *testing.T) {
	t.Parallel()
	cells := []string{"Åsa", "=1+1", "+x", "-x-", "@x", "'=x", "'tis", `"Wolf" King`, "a,b", "two\nlines"}
	file := sheet.CSV([][]string{cells})
	if want := "\ufeffÅsa,'=1+1,'+x,'-x-,'@x,''=x,'tis,\"\"\"Wolf\"\" King\",\"a,b\",\"two\r\nlines\"\r\n"; string(file) != want {
		t.Errorf("wrote %q, expected %q", file, want)
	}
	tables, err := sheet.Read(file, "")
	if err != nil {
		t.Fatal(err)
	}
	if got := tables[len(tables)-1].Rows[0].Cells; !slices.Equal(got, cells) {
		t.Errorf("read back %q", got)
	}
}

func archive(t *testing.T, size int) string {
	t.Helper()
	var file bytes.Buffer
	writer := zip.NewWriter(&file)
	entry, err := writer.Create("xl/worksheets/sheet1.xml")
	if err == nil {
		_, err = entry.Write(make([]byte, size))
	}
	if err != nil || writer.Close() != nil {
		t.Fatal("cannot make an archive:", err)
	}
	return file.String()
}

func TestFilesThatAreRefused(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ file, encoding, reason string }{
		"too large":           {strings.Repeat("x", sheet.MaxBytes+1), "", "sheet.too_large"},
		"too many rows":       {strings.Repeat("x\n", sheet.MaxRows+1), "", "sheet.too_long"},
		"too many columns":    {strings.Repeat("x,", sheet.MaxColumns+1), "", "sheet.too_wide"},
		"unpacks to too much": {archive(t, 17<<20), "", "sheet.unpacks_too_large"},
		"another archive":     {archive(t, 10), "", "sheet.unreadable"},
		"half an archive":     {archive(t, 10)[:40], "", "sheet.unreadable"},
		"a picture":           {"\x89PNG\r\n\x1a\n\x00\x00", "", "sheet.unreadable"},
		"no such encoding":    {"name", "runes", "sheet.unknown_encoding"},
	} {
		_, err := sheet.Read([]byte(c.file), c.encoding)
		if refused, ok := refusal.From(err); !ok || refused.Reason.Key != c.reason {
			t.Errorf("%s: got %v, expected %s", name, err, c.reason)
		}
	}
}
