//go:build !race

// The demo connects through disgo's gateway, as serve does, and that has a data race on closing.

package demo_test

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"muster/internal/cli"
)

func TestTheCommandIgnoresSettingsAndLeavesNothing(t *testing.T) {
	folder := t.TempDir()
	for name, value := range map[string]string{
		"TMPDIR": folder, "MUSTER_DATABASE": filepath.Join(folder, "real.db"), "MUSTER_LISTEN": "nonsense",
		"MUSTER_PUBLIC_URL": "nonsense", "MUSTER_DISCORD_API": "nonsense", "MUSTER_DISCORD_TOKEN": "nonsense",
	} {
		t.Setenv(name, value)
	}
	// If this fails, something else holds the default port, which serves as well.
	if usual, err := net.Listen("tcp", "127.0.0.1:8080"); err == nil {
		defer usual.Close()
	}

	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	output, stdout := io.Pipe()
	var stderr bytes.Buffer
	status := make(chan int, 1)
	go func() {
		status <- cli.Run(ctx, []string{"demo"}, stdout, &stderr)
		stdout.Close()
	}()
	var address string
	for lines := bufio.NewScanner(output); !strings.HasPrefix(address, "http://127.0.0.1:"); address = strings.TrimSpace(lines.Text()) {
		if !lines.Scan() {
			t.Fatalf("no address was printed: %s", &stderr)
		}
	}

	for host, want := range map[string]int{"": http.StatusOK, "localhost:1": http.StatusOK, "rebound.test": http.StatusMisdirectedRequest} {
		request, err := http.NewRequest(http.MethodGet, address, nil)
		must(t, err)
		request.Host = host
		response, err := http.DefaultClient.Do(request)
		must(t, err)
		page, err := io.ReadAll(response.Body)
		must(t, err)
		response.Body.Close()
		if response.StatusCode != want || bytes.Contains(page, []byte("Northwatch")) != (want == http.StatusOK) {
			t.Errorf("host %q: %s: %.200s", host, response.Status, page)
		}
	}

	interrupt()
	if code := <-status; code != 0 || stderr.Len() > 0 {
		t.Errorf("status %d, errors %q", code, &stderr)
	}
	if left, err := os.ReadDir(folder); err != nil || len(left) > 0 {
		t.Errorf("left behind: %v, %v", left, err)
	}
}
