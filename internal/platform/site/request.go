package site

import (
	"context"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"muster/internal/platform/community"
	"muster/internal/platform/i18n"
	"muster/internal/platform/refusal"
	"muster/internal/platform/site/db"
)

const defaultMaxBody = 256 << 10

// Handler answers a request. A refusal is shown to the reader; any other error is logged, and
// they get an apology. A GET handler must change nothing: a live page runs it again and again.
type Handler func(ctx context.Context, r *Request) (Response, error)

// Request is what a handler gets to know.
type Request struct {
	// Actor is the reader, looked up for this very request. It is zero on an open route.
	Actor   community.Actor
	Printer i18n.Printer
	Now     time.Time

	http    *http.Request
	section *section
	// session is zero for a reader who is signed out.
	session db.Session
}

// Path returns the value of a wildcard in the route's pattern.
func (r *Request) Path(name string) string { return r.http.PathValue(name) }

// Value returns a field of the form or of the query, without the spaces around it.
func (r *Request) Value(name string) string { return strings.TrimSpace(r.http.Form.Get(name)) }

// Values returns every value of a field, as of a group of checkboxes.
func (r *Request) Values(name string) []string { return r.http.Form[name] }

// Int returns a field that must hold a whole number.
func (r *Request) Int(name string) (int, error) {
	number, err := strconv.ParseInt(r.Value(name), 10, 32)
	if err != nil {
		return 0, refusal.New(refusal.Invalid, "site.not_a_number", "Value", r.Value(name))
	}
	return int(number), nil
}

// Version returns the field that ui.Version or a drag sent. Without one it is -1, which matches no row.
func (r *Request) Version() int64 {
	version, err := strconv.ParseInt(r.Value("version"), 10, 64)
	if err != nil {
		return -1
	}
	return version
}

// File returns the content of an upload.
func (r *Request) File(name string) ([]byte, error) {
	file, _, err := r.http.FormFile(name)
	if err != nil {
		return nil, refusal.New(refusal.Invalid, "site.no_file")
	}
	defer file.Close()
	return io.ReadAll(file)
}

// Uploads returns every file of a field, with its name, as of an input that takes several.
func (r *Request) Uploads(name string) []*multipart.FileHeader {
	if r.http.MultipartForm == nil {
		return nil
	}
	return r.http.MultipartForm.File[name]
}

func (r *Request) signedIn() bool { return r.session.UserID != "" }

// inCommunity reports whether the reader is signed in to a community, and may go anywhere in it.
func (r *Request) inCommunity() bool { return r.Actor.ID != "" && !r.byLink() }

// byLink reports whether a revocable link let the reader in.
func (r *Request) byLink() bool { return r.Actor.ID != "" && r.Path("link") != "" }

// readForm parses the query and the body, which the caller has limited to maxBody.
func (r *Request) readForm(maxBody int64) error {
	if len(r.http.URL.RawQuery) > MaxQuery {
		return refusal.New(tooMuch, "site.too_large", "Kilobytes", MaxQuery>>10)
	}
	err := r.http.ParseForm()
	if err == nil {
		err = r.http.ParseMultipartForm(maxBody)
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return refusal.New(tooMuch, "site.too_large", "Kilobytes", maxBody>>10)
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		// The failed read has ended the context, but the reader is still there to be told.
		r.http = r.http.WithContext(context.WithoutCancel(r.http.Context()))
		return refusal.New(refusal.Invalid, "site.too_slow")
	}
	unreadable := err != nil && !errors.Is(err, http.ErrNotMultipart)
	for _, values := range r.http.Form {
		unreadable = unreadable || slices.ContainsFunc(values, notText)
	}
	if unreadable {
		return refusal.New(refusal.Invalid, "site.unreadable")
	}
	return nil
}

// notText finds what SQLite would store and PostgreSQL would fail on.
func notText(value string) bool {
	return !utf8.ValidString(value) || strings.ContainsRune(value, 0)
}

// scripted reports whether the page's script sent the request, and will deal with the answer in place.
func (r *Request) scripted() bool {
	return r.http.Method != http.MethodGet && r.http.Header.Get("Hx-Request") == "true"
}
