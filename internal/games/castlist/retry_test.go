package castlist_test

import (
	"fmt"
	"net/url"
	"path"
	"testing"
)

func TestWebRetryMovesToAnotherChannelAndKeepsAnInvitedPlayer(t *testing.T) {
	t.Parallel()
	play(t, 4, func(_ *testing.T, s *season) {
		s.eliminate(s.cast[0], 4)
		host, stage := s.Host.SignIn(), s.AddChannel("doomed")
		draft := s.draftOnTheWeb(host, s.fresh[:2])
		host.Post(draft+"/roster", url.Values{"add": {fmt.Sprint(s.cast[0].ID)}})
		host.Get(draft).Says("on their card: Aldric")
		host.Post(draft+"/choices", url.Values{"channel": {fmt.Sprint(stage)}})
		host.Post(draft+"/start", url.Values{"version": {"3"}})
		s.Guild.DeleteChannel(stage)
		s.playOut()

		host.Get(s.swapPath()).Says("rolled back", "Try the same draw again")
		host.Post(s.swapPath()+"/ceremonies/"+path.Base(draft)+"/retry", url.Values{"channel": {fmt.Sprint(s.Channel)}})
		s.playOut()
		s.wantSizes(s.fresh[:2], 2, 2)
	})
}
