package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestRosterCheck(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		content string
		flags   []string
		status  int
		says    string
	}{
		{"Name,Power\nÅsa,12.5M\n,1", nil, 0, "Row 2: Åsa · 12,500,000\nRow 3 is skipped"},
		{"Name\nÅsa", []string{"--json"}, 0, `"name":"Åsa","power":null`},
		{"Name\nBrenna\nBrenna", nil, 1, "Rows 2, 3 have the same name, Brenna"},
		{"Name\n\xc5sa", nil, 1, "Åsa (windows-1252)"},
		{"Name\n\xc5sa", []string{"--encoding", "latin1"}, 0, "Row 2: Åsa"},
	} {
		file := filepath.Join(t.TempDir(), "roster.csv")
		if err := os.WriteFile(file, []byte(test.content), 0o600); err != nil {
			t.Fatal(err)
		}
		status, stdout, stderr := run(t, append([]string{"roster", "check", file}, test.flags...)...)
		if status != test.status || !strings.Contains([]string{stdout, stderr}[test.status], test.says) {
			t.Errorf("%q: status %d, output %q, errors %q", test.content, status, stdout, stderr)
		}
	}
}
