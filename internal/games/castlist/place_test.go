package castlist_test

import (
	"testing"

	"muster/internal/practice"
)

func TestHostPlacesAPlayerFromTheHub(t *testing.T) {
	t.Parallel()
	play(t, 3, func(_ *testing.T, s *season) {
		s.start(s.fresh[:2], "auto_randomize", "no")
		s.hub(s.cast[0]).Says("Awaiting a tribe · 3 players").OffersNo("Brenna")
		first := s.Host.Choose(s.hub(s.Host), "Brenna")
		second := s.Host.Choose(s.hub(s.Host), "Brenna")

		s.Discord.Intercept(func(call practice.Call) practice.Trouble {
			if call.Route == practice.RouteGiveRole {
				return refusal
			}
			return practice.Trouble{}
		})
		s.Host.Choose(first, "Luzon")
		hub := s.hub(s.Host).Says("Brenna was not moved", "give or take Luzon", "Awaiting a tribe · 3 players")
		s.Discord.Intercept(nil)

		s.Host.Choose(s.Host.Choose(hub, "Brenna"), "Luzon").Lacks("not moved").Says("Luzon · 1 player", "Awaiting a tribe · 2 players").OffersNo("Brenna")
		s.Host.Choose(second, "Solana").Says("no longer awaits")
		s.wantRoles(map[string]string{"Aldric": "Pagong ", "Brenna": "Luzon Tagi ", "Cosimo": "Pagong "})
	})
}
