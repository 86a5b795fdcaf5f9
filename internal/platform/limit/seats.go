package limit

import (
	"sync"

	"muster/internal/platform/refusal"
)

// Seats counts what callers hold open, for each and in all. It is safe for concurrent use.
type Seats struct {
	Each, All int

	mu    sync.Mutex
	held  map[string]int
	taken int
}

// Take gives the caller a seat until they call leave, or refuses at once.
func (s *Seats) Take(caller string) (leave func(), err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.held[caller] >= s.Each:
		return nil, refusal.New(refusal.TooMany, "limit.too_many_at_once")
	case s.taken >= s.All:
		return nil, errBusy
	case s.held == nil:
		s.held = map[string]int{}
	}
	s.held[caller]++
	s.taken++
	return func() { s.leave(caller) }, nil
}

func (s *Seats) leave(caller string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.taken--
	if s.held[caller]--; s.held[caller] == 0 {
		delete(s.held, caller)
	}
}
