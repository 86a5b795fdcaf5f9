package practice

import (
	"encoding/json"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"time"
)

// maxCalls bounds the log of calls, for a demo that is left running.
const maxCalls = 20000

// Call is one REST request from the bot.
type Call struct {
	At     time.Time // by the real clock
	Method string
	Path   string // such as "/channels/123/messages"
	Route  string // such as "POST /channels/{channel}/messages"
	Query  url.Values
	Body   json.RawMessage // of a multipart request, its payload_json
	Status int             // of the answer; zero until there is one
}

// Trouble is what goes wrong with one request. The zero value is none.
type Trouble struct {
	// Delay holds the request up before anything else happens to it.
	Delay time.Duration
	// Code refuses it as Discord would with that code.
	Code Code
	// Status answers with a bare HTTP error, such as 502.
	Status int
	// RetryAfter answers 429: for the whole bot if Global is set, else for the route.
	RetryAfter time.Duration
	Global     bool
	// LoseReply carries the request out and then cuts the connection.
	LoseReply bool
}

type traffic struct {
	intercept func(Call) Trouble
	validate  func(Call) error
	limiter   limiter
	calls     []Call
	faults    []string
}

// Intercept shows each request to a hook that decides what goes wrong with it; nil removes the hook.
// The hook may be called from several goroutines at once, and may call the practice Discord.
func (d *Discord) Intercept(hook func(Call) Trouble) {
	defer d.read()()
	d.traffic.intercept = hook
}

// Disturb is [Discord.Intercept] for the usual case: the same trouble for a route's next few requests.
func (d *Discord) Disturb(route string, times int, trouble Trouble) {
	var seen atomic.Int64
	d.Intercept(func(call Call) Trouble {
		if call.Route == route && seen.Add(1) <= int64(times) {
			return trouble
		}
		return Trouble{}
	})
}

// ValidateWith shows each request to a validator, whose errors become faults.
// An answer to an HTTP interaction is shown as the callback request that it stands for.
func (d *Discord) ValidateWith(validate func(Call) error) {
	defer d.read()()
	d.traffic.validate = validate
}

// Calls returns the answered requests, oldest first: all of them, or those of the given routes.
func (d *Discord) Calls(routes ...string) []Call {
	defer d.read()()
	return without(d.traffic.calls, func(c Call) bool { return len(routes) > 0 && !slices.Contains(routes, c.Route) })
}

// Faults describes each request that was malformed or had no route. A correct bot causes none.
func (d *Discord) Faults() []string {
	defer d.read()()
	return slices.Clone(d.traffic.faults)
}

// inspect runs the hooks, which are not called under the lock.
func (d *Discord) inspect(call Call) Trouble {
	d.mu.Lock()
	validate, intercept := d.traffic.validate, d.traffic.intercept
	d.mu.Unlock()
	if validate != nil {
		if err := validate(call); err != nil {
			d.mu.Lock()
			d.fault(call, err)
			d.mu.Unlock()
		}
	}
	if intercept == nil {
		return Trouble{}
	}
	return intercept(call)
}

func (d *Discord) fault(call Call, err error) {
	d.traffic.faults = append(d.traffic.faults, call.Route+": "+err.Error())
}

func (d *Discord) record(call Call) {
	d.traffic.calls = append(d.traffic.calls[max(0, len(d.traffic.calls)+1-maxCalls):], call)
}

// byInteractionToken reports whether the request needs no bot token and is outside the rate limits.
func (c Call) byInteractionToken() bool {
	return strings.HasPrefix(c.Path, "/interactions/") || strings.HasPrefix(c.Path, "/webhooks/")
}
