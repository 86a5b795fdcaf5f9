// Package limit keeps one caller, or a crowd, from using up a process: rates of requests,
// counts of what is held open, and turns at costly work. Each process counts for itself.
package limit

import (
	"embed"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"muster/internal/platform/refusal"
)

// Locales holds this package's messages.
//
//go:embed locales
var Locales embed.FS

// generation is how many callers a [Rate] meets before it forgets those that it has not met again.
const generation = 20_000

var errTooFast = refusal.New(refusal.TooMany, "limit.too_fast")

// Rate gives each caller a burst of requests, which comes back at a steady pace. It is safe for concurrent use.
type Rate struct {
	PerSecond float64
	Burst     int

	mu              sync.Mutex
	recent, earlier map[string]*rate.Limiter
}

// PerPerson returns the rate for an account, on Discord and the web together. It leaves room for an officer's script.
func PerPerson() *Rate { return &Rate{PerSecond: 200, Burst: 5000} }

// Take counts a request, or refuses it.
func (r *Rate) Take(caller string, now time.Time) error {
	if !r.bucket(caller).AllowN(now, 1) {
		return errTooFast
	}
	return nil
}

func (r *Rate) bucket(caller string) *rate.Limiter {
	r.mu.Lock()
	defer r.mu.Unlock()
	if bucket := r.recent[caller]; bucket != nil {
		return bucket
	}
	bucket := r.earlier[caller]
	if bucket == nil {
		bucket = rate.NewLimiter(rate.Limit(r.PerSecond), r.Burst)
	}
	if r.recent == nil || len(r.recent) == generation {
		r.earlier, r.recent = r.recent, map[string]*rate.Limiter{}
	}
	r.recent[caller] = bucket
	return bucket
}
