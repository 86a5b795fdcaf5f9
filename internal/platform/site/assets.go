package site

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
)

//go:embed assets
var assets embed.FS

// mediaTypes is fixed because the operating system's table, which Go prefers, can be wrong.
var mediaTypes = map[string]string{
	".css":   "text/css; charset=utf-8",
	".js":    "text/javascript; charset=utf-8",
	".woff2": "font/woff2",
}

// bundle is a set of assets that are served under one fingerprint, so that they can name each other by relative paths.
type bundle struct {
	root            string
	styles, scripts []string
}

// serveAssets serves embedded files, for browsers to keep for good.
func (s *Site) serveAssets(name string, files fs.FS) bundle {
	var names []string
	hash := sha256.New()
	err := fs.WalkDir(files, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, file)
		fmt.Fprintf(hash, "%s %d %s", file, len(content), content)
		names = append(names, file)
		return err
	})
	if err != nil {
		panic(fmt.Errorf("read the assets of %s: %w", name, err)) // They are part of the binary.
	}

	fingerprint := fmt.Sprintf("%.6x", hash.Sum(nil))
	b := bundle{root: "/assets/" + name + "/" + fingerprint + "/"}
	for _, file := range names {
		s.pages.HandleFunc("GET /assets/"+name+"/{fingerprint}/"+file, func(w http.ResponseWriter, r *http.Request) {
			// During an upgrade one replica may be asked for another's file, and its answer must not be kept.
			if r.PathValue("fingerprint") == fingerprint {
				w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
			}
			if mediaType, known := mediaTypes[path.Ext(file)]; known {
				w.Header().Set("Content-Type", mediaType)
			}
			http.ServeFileFS(w, r, files, file)
		})
		switch {
		case strings.Contains(file, "third_party/"):
		case path.Ext(file) == ".css":
			b.styles = append(b.styles, b.root+file)
		case path.Ext(file) == ".js":
			b.scripts = append(b.scripts, b.root+file)
		}
	}
	return b
}
