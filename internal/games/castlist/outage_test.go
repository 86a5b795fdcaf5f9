package castlist_test

import (
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"muster/internal/practice"
)

func TestACeremonyOutlastsTenMinutesWithoutDiscord(t *testing.T) {
	t.Parallel()
	for name, lastRoute := range map[string]string{"after a reveal": practice.RouteSend, "after a grant": practice.RouteGiveRole} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			play(t, 3, func(t *testing.T, s *season) {
				s.start(s.fresh[:2])
				var down atomic.Bool
				s.Discord.Intercept(func(call practice.Call) practice.Trouble {
					if down.Load() {
						return practice.Trouble{Status: http.StatusServiceUnavailable}
					}
					down.Store(call.Route == lastRoute)
					return practice.Trouble{LoseReply: call.Route == lastRoute}
				})
				s.Advance(10 * time.Minute)
				if posts, _ := s.reveals(); len(posts) != 1 {
					t.Fatalf("want the one reveal that got through, got:\n%s", s.Sent())
				}

				s.Discord.Intercept(nil)
				s.Advance(30 * time.Second)
				s.playOut()
				s.wantComplete(s.fresh, s.cast)
				if grants := s.Guild.RoleChanges(); len(grants) != len(s.cast) {
					t.Errorf("want one grant each, got %v", grants)
				}
			})
		})
	}
}
