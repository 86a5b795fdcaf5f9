//go:build rugged

package rugged

import (
	"errors"
	"strings"
	"testing"

	"muster/internal/platform/store/storetest"
	"muster/internal/practice"
)

func onTheGateway(t *testing.T) (*world, *process) {
	t.Helper()
	t.Parallel()
	w := newWorld(t, storetest.SQLite(t))
	p := w.start()
	w.awaitGateway()
	return w, p
}

func (w *world) awaitAnswers() {
	w.t.Helper()
	w.until("Muster to answer", func() bool { return w.discord.Connected() && w.host.command("menu", nil).err == nil })
}

func TestTheGatewayComesBackHoweverItEnds(t *testing.T) {
	w, _ := onTheGateway(t)
	tribe := w.guild.AddRole(practice.Role{Name: "Pagong"})
	w.addMember("Aldric", tribe.ID)
	w.answered(w.host.command("tribe add", practice.Values{"role": tribe}))
	for _, c := range []struct {
		joiner      string
		end         func()
		newSessions int
	}{
		{"Dropped", func() { w.discord.DropGateway()() }, 0},
		{"Asked", w.discord.AskToReconnect, 0},
		{"Faulted", func() { w.discord.CloseGateway(4000) }, 0},
		{"Expired", func() { w.discord.CloseGateway(4009) }, 1},
		{"Invalidated", w.discord.EndSessions, 1},
		{"Forgotten", func() { restore := w.discord.DropGateway(); w.discord.EndSessions(); restore() }, 1},
	} {
		w.answered(w.host.command("castlist", nil)) // the members are loaded, and so can go out of date
		before := w.discord.Identifies()
		c.end()
		w.addMember(c.joiner, tribe.ID)
		w.awaitAnswers()
		w.answered(w.host.command("castlist", nil)).Says(c.joiner)
		if got := w.discord.Identifies() - before; got != c.newSessions {
			t.Errorf("%s: %d new sessions, want %d", c.joiner, got, c.newSessions)
		}
	}
}

func TestADeadResumeAddressIsGivenUp(t *testing.T) {
	w, _ := onTheGateway(t)
	w.discord.LoseResumeAddress()
	w.awaitAnswers()
	if sessions := w.discord.Identifies(); sessions != 2 {
		t.Errorf("%d sessions, want 2", sessions)
	}
}

func TestTheDaysLastSessionsAreLeftUnused(t *testing.T) {
	w, p := onTheGateway(t)
	w.discord.SetIdentifies(995)
	w.discord.EndSessions()
	w.until("Muster to hold back", func() bool { return strings.Contains(p.log(), "nearly used up") })
	if sessions := w.discord.Identifies(); sessions != 995 {
		t.Errorf("%d sessions, want no more than 995", sessions)
	}
	w.discord.SetIdentifies(0)
	w.awaitAnswers()
}

func TestACommandThatFailedInAGapIsNotCarriedOutAfterIt(t *testing.T) {
	w, p := onTheGateway(t)
	tribe := w.guild.AddRole(practice.Role{Name: "Pagong"})
	w.addMember("Aldric", tribe.ID)
	w.awaitAnswers()
	p.freeze() // so that it does not find the gateway down, and keeps its session
	w.discord.DropGateway()()
	if err := w.host.command("tribe add", practice.Values{"role": tribe}).err; !errors.Is(err, practice.ErrNoAnswer) {
		t.Fatalf("got %v, want no answer", err)
	}
	p.thaw()
	w.until("the late command to be dropped", func() bool { return strings.Contains(p.log(), "cannot answer an interaction") })
	w.answered(w.host.command("castlist", nil)).Lacks("Aldric")
}
