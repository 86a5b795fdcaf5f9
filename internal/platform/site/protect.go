package site

import (
	"context"
	"net/http"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"

	"muster/internal/platform/refusal"
)

var securityHeaders = map[string]string{
	"Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; " +
		"manifest-src 'self'; img-src 'self' https://cdn.discordapp.com; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
	"Cross-Origin-Opener-Policy":   "same-origin",
	"Cross-Origin-Resource-Policy": "same-origin",
	"Permissions-Policy":           "camera=(), geolocation=(), microphone=()",
	"Referrer-Policy":              "same-origin",
	"X-Content-Type-Options":       "nosniff",
	"X-Robots-Tag":                 "noindex",
	"Cache-Control":                "no-store",
}

// protect sets the security headers, and refuses actions that another site asked for.
func (s *Site) protect(next http.Handler) http.Handler {
	origins := http.NewCrossOriginProtection()
	// Behind a proxy that rewrites Host, an older browser's Origin matches only the public address.
	if err := origins.AddTrustedOrigin(s.config.PublicURL); err != nil {
		s.config.Log.Warn("the public address is not an origin", "error", err)
	}
	origins.SetDenyHandler(endpoint{site: s, Route: Route{Open: true, Handle: func(context.Context, *Request) (Response, error) {
		return nil, refusal.New(refusal.Forbidden, "site.cross_origin")
	}}})
	next = origins.Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range securityHeaders {
			w.Header().Set(name, value)
		}
		if s.secure() {
			w.Header().Set("Strict-Transport-Security", "max-age=31536000")
		}
		next.ServeHTTP(w, r)
	})
}

// compress gzips responses. A stream stays open for hours, so its compressor keeps no state between events.
func compress(next http.Handler) http.Handler {
	whole, streamed := gzipped(next, gzip.DefaultCompression), gzipped(next, gzip.StatelessCompression)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if wantsStream(r) {
			streamed.ServeHTTP(w, r)
			return
		}
		whole.ServeHTTP(w, r)
	})
}

func gzipped(next http.Handler, level int) http.Handler {
	wrap, err := gzhttp.NewWrapper(gzhttp.CompressionLevel(level), gzhttp.EnableZstd(false), gzhttp.MinSize(0))
	if err != nil {
		panic(err) // The options are constants.
	}
	return wrap(next)
}
