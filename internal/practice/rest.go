package practice

import (
	"bytes"
	"cmp"
	"errors"
	"net/http"
	"strings"
	"time"
)

const apiPrefix = "/api/v10"

// route is one REST endpoint. Its handler runs under the lock, and returns the body of the answer, or nil for 204.
type route struct {
	pattern string
	needs   Permissions // in the path's channel, or else on its server
	handle  func(*Discord, *request) (any, error)
}

func (d *Discord) handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /gateway", d.serveGateway)
	mux.HandleFunc("GET /gateway/{node}", d.serveResume)
	mux.HandleFunc("GET /attachments/{id}/{name}", d.serveFile)
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		defer d.read()()
		d.fault(Call{Route: r.Method + " " + r.URL.Path}, errors.New("there is no such route"))
		respond(w, http.StatusNotFound, object{"code": 0, "message": "404: Not Found"})
	})
	for _, rt := range routes() {
		mux.HandleFunc(strings.Replace(rt.pattern, " ", " "+apiPrefix, 1), func(w http.ResponseWriter, r *http.Request) {
			d.serveRoute(w, r, rt)
		})
	}
	return mux
}

func (d *Discord) serveFile(w http.ResponseWriter, r *http.Request) {
	file, ok := d.File(ParseID(r.PathValue("id")))
	if !ok {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Disposition", "attachment")
	http.ServeContent(w, r, file.Name, time.Time{}, bytes.NewReader(file.Data))
}

func (d *Discord) serveRoute(w http.ResponseWriter, r *http.Request, rt route) {
	req := &request{param: r.PathValue, authorization: r.Header.Get("Authorization"), userAgent: r.UserAgent(), Call: Call{
		At: time.Now(), Method: r.Method, Path: strings.TrimPrefix(r.URL.Path, apiPrefix), Route: rt.pattern, Query: r.URL.Query(),
	}}
	if req.read(r.Header.Get("Content-Type"), r.Body) != nil {
		return // The client has gone.
	}
	trouble := d.inspect(req.Call)
	time.Sleep(trouble.Delay)

	done := d.change()
	status, body := d.answer(w.Header(), req, rt, trouble)
	req.Status = status
	d.record(req.Call)
	done()

	if trouble.LoseReply {
		panic(http.ErrAbortHandler)
	}
	respond(w, status, body)
}

func (d *Discord) answer(header http.Header, req *request, rt route, trouble Trouble) (status int, body any) {
	if !req.byInteractionToken() {
		if req.authorization != "Bot "+d.token {
			return http.StatusUnauthorized, object{"code": 0, "message": "401: Unauthorized"}
		}
		if trouble.RetryAfter == 0 {
			trouble = cmp.Or(d.traffic.limiter.admit(req.Call, header), trouble)
		}
	}
	switch {
	case trouble.RetryAfter > 0:
		return http.StatusTooManyRequests, d.traffic.limiter.refuse(header, req.Call, trouble)
	case trouble.Status != 0:
		return trouble.Status, object{"code": 0, "message": http.StatusText(trouble.Status)}
	case trouble.Code != 0:
		return trouble.Code.status(), object{"code": int(trouble.Code), "message": trouble.Code.Error()}
	}
	body, err := d.carryOut(req, rt)
	switch {
	case err != nil:
		return d.refusal(req.Call, err)
	case body == nil:
		return http.StatusNoContent, nil
	default:
		return http.StatusOK, body
	}
}

func (d *Discord) carryOut(req *request, rt route) (any, error) {
	if !strings.HasPrefix(req.userAgent, "DiscordBot (") {
		return nil, Blocked
	}
	if req.unreadable != nil {
		return nil, req.unreadable
	}
	if err := d.resolve(req); err != nil {
		return nil, err
	}
	if !req.held.Has(rt.needs) {
		return nil, MissingPermissions
	}
	return rt.handle(d, req)
}

// refusal turns an error into an answer. One without a code is something that makes Discord fail with 500.
func (d *Discord) refusal(call Call, err error) (status int, body any) {
	code, coded := errors.AsType[Code](err)
	if !coded || code.isFault() {
		d.fault(call, err)
	}
	if !coded {
		return http.StatusInternalServerError, object{"code": 0, "message": "500: Internal Server Error"}
	}
	return code.status(), object{"code": int(code), "message": err.Error()}
}

func respond(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Via", "1.1 google") // Clients tell Discord's own 429 from Cloudflare's by this header.
	if body == nil {
		w.WriteHeader(status)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(encode(body)) // A client that has gone needs no answer.
}

// noContent is a handler's success without a body.
func noContent() (any, error) {
	return nil, nil //nolint:nilnil // No body is the answer 204.
}
