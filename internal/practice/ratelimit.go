package practice

import (
	"fmt"
	"hash/crc32"
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// RateLimits are the limits on the bot's requests. A zero count switches that limit off.
type RateLimits struct {
	// Global is the requests allowed in any one second.
	Global int
	// PerRoute is the requests allowed in each Window on one route of one channel or server.
	PerRoute int
	Window   time.Duration
}

// DiscordRateLimits apply at first. The global figure is Discord's; it does not publish the others.
var DiscordRateLimits = RateLimits{Global: 50, PerRoute: 5, Window: time.Second}

type limiter struct {
	RateLimits
	recent  []time.Time
	buckets map[string]bucket
}

type bucket struct {
	used   int
	resets time.Time
}

// SetRateLimits replaces the limits, and forgets what has been used of them.
func (d *Discord) SetRateLimits(limits RateLimits) {
	defer d.read()()
	d.traffic.limiter = limiter{RateLimits: limits, buckets: map[string]bucket{}}
}

// admit counts a request and sets its rate limit headers. If it is over a limit, the trouble says for how long.
func (l *limiter) admit(call Call, header http.Header) Trouble {
	now := call.At
	if l.Global > 0 {
		l.recent = slices.DeleteFunc(l.recent, func(at time.Time) bool { return now.Sub(at) >= time.Second })
		// A tenth is spared, since evenly spaced requests arrive unevenly.
		if len(l.recent) >= l.Global+l.Global/10 {
			return Trouble{RetryAfter: l.recent[0].Add(time.Second).Sub(now), Global: true}
		}
		l.recent = append(l.recent, now)
	}
	if l.PerRoute == 0 {
		return Trouble{}
	}
	segments := strings.Split(call.Path, "/")
	key := call.Route + strings.Join(segments[:min(3, len(segments))], "/")
	b := l.buckets[key]
	if !now.Before(b.resets) {
		b = bucket{resets: now.Add(l.Window)}
	}
	b.used++
	l.buckets[key] = b
	if b.used > l.PerRoute {
		return Trouble{RetryAfter: b.resets.Sub(now)}
	}
	l.describeBucket(header, call, l.PerRoute-b.used, b.resets.Sub(now))
	return Trouble{}
}

func (l *limiter) describeBucket(header http.Header, call Call, remaining int, resetAfter time.Duration) {
	header.Set("X-RateLimit-Bucket", fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(call.Route))))
	header.Set("X-RateLimit-Limit", strconv.Itoa(max(1, l.PerRoute)))
	header.Set("X-RateLimit-Remaining", strconv.Itoa(remaining))
	header.Set("X-RateLimit-Reset", fmt.Sprintf("%.3f", float64(call.At.UnixMilli())/1000+seconds(resetAfter)))
	header.Set("X-RateLimit-Reset-After", fmt.Sprintf("%.3f", seconds(resetAfter)))
}

// refuse sets the headers of a 429 and returns its body. The global one names no bucket.
func (l *limiter) refuse(header http.Header, call Call, trouble Trouble) object {
	header.Set("Retry-After", fmt.Sprintf("%.0f", math.Ceil(trouble.RetryAfter.Seconds())))
	if trouble.Global {
		header.Set("X-RateLimit-Global", "true")
		header.Set("X-RateLimit-Scope", "global")
	} else {
		header.Set("X-RateLimit-Scope", "user")
		l.describeBucket(header, call, 0, trouble.RetryAfter)
	}
	return object{"message": "You are being rate limited.", "retry_after": seconds(trouble.RetryAfter), "global": trouble.Global}
}

// seconds rounds up to the millisecond, so that a client that waits this long is not early.
func seconds(d time.Duration) float64 { return math.Ceil(d.Seconds()*1000) / 1000 }
