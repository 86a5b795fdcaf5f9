package site

import (
	"net/http"
	"net/netip"
	"strings"

	"muster/internal/platform/limit"
)

// MaxQuery is the length of the longest query in an address, in bytes.
const MaxQuery = 32 << 10

// allowance is what one kind of caller may use.
type allowance struct {
	requests *limit.Rate
	streams  *limit.Seats
}

// allowances keeps accounts and visitors apart, so that a crowd of strangers cannot take the members' share.
type allowances struct{ accounts, visitors allowance }

func newAllowances(people *limit.Rate) allowances {
	return allowances{
		accounts: allowance{people, &limit.Seats{Each: 200, All: 4000}},
		visitors: allowance{&limit.Rate{PerSecond: 20, Burst: 1000}, &limit.Seats{Each: 200, All: 2000}},
	}
}

func (s *Site) allowanceOf(r *Request) allowance {
	if r.signedIn() {
		return s.allowances.accounts
	}
	return s.allowances.visitors
}

// count refuses a caller who is asking too fast.
func (s *Site) count(r *Request) error {
	return s.allowanceOf(r).requests.Take(r.Caller(), r.Now)
}

// Caller names whom a limit counts the request against: the reader's account, or else their network address.
func (r *Request) Caller() string {
	if r.signedIn() {
		return r.session.UserID
	}
	return networkOf(r.http).String()
}

// networkOf believes X-Forwarded-For only as far as proxies on this machine or a private network wrote it.
// An IPv6 address stands for its /64, all of which one subscriber holds.
func networkOf(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := peer.Addr().Unmap()
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for i := len(hops) - 1; i >= 0 && (address.IsLoopback() || address.IsPrivate()); i-- {
		hop, err := netip.ParseAddr(strings.TrimSpace(hops[i]))
		if err != nil {
			break
		}
		address = hop.Unmap()
	}
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}
