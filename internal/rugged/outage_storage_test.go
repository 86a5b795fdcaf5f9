//go:build rugged

package rugged

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"muster/internal/platform/store/storetest"
	"muster/internal/practice"
)

func TestASwapOutlastsADatabaseThatIsGone(t *testing.T) {
	t.Parallel()
	for name, lastsUntil := range map[string]string{
		"for a moment":           "a job failed",
		"until the lease lapses": "no longer leads",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			database := newProxy(t, storetest.Postgres(t))
			w := newWorld(t, database.address)
			p := w.start()
			swapThroughOutage(w, p, database.cut, func() {
				w.until("the log to say: "+lastsUntil, func() bool { return strings.Contains(p.log(), lastsUntil) })
				if status := p.health(); status != http.StatusServiceUnavailable {
					t.Errorf("/healthz answers %d without a database", status)
				}
				database.restore()
			})
		})
	}
}

func TestASwapOutlastsAFullDisk(t *testing.T) {
	t.Parallel()
	w := newWorld(t, storetest.SQLite(t))
	p := w.start()
	limitFiles := func(bytes uint64) {
		if err := unix.Prlimit(p.command.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil); err != nil {
			t.Error(err)
		}
	}
	swapThroughOutage(w, p, func() { limitFiles(0) }, func() {
		w.answered(w.host.command("castlist", nil)).Says("Aldric")
		time.Sleep(12 * time.Second) // longer than a job keeps trying to save its retry
		limitFiles(unix.RLIM_INFINITY)
	})
}

// swapThroughOutage begins an outage of storage as the first reveal reaches Discord, so that Muster
// cannot record it. A change made meanwhile must fail openly, and afterwards the swap must end as if nothing had happened.
func swapThroughOutage(w *world, p *process, begin, end func()) {
	w.awaitGateway()
	w.deliverTo(p)
	role := func(name string) practice.Role { return w.guild.AddRole(practice.Role{Name: name}) }
	old, spare, tribes := role("Pagong"), role("Aparri"), []practice.Role{role("Solana"), role("Luzon")}
	cast := []person{w.addMember("Aldric", old.ID), w.addMember("Brenna", old.ID)}
	w.must(w.discord.Sync(w.t.Context()))
	host := w.host
	w.answered(host.command("tribe add", practice.Values{"role": old}))
	w.answered(host.command("tribe pace", practice.Values{"seconds": 1}))
	preview := w.previewSwap(tribes)

	var sends atomic.Int32
	w.discord.Intercept(func(call practice.Call) practice.Trouble {
		if call.Route == practice.RouteSend && sends.Add(1) == 2 {
			begin()
		}
		return practice.Trouble{}
	})
	w.answered(host.press(preview, "Start"))
	w.until("the first reveal", func() bool { return len(w.sent()) == 2 })
	w.answered(host.command("tribe pace", practice.Values{"seconds": 30})).Says("went wrong")
	end()

	took := w.until("the swap to end", func() bool { return len(w.sent().Saying("Swap complete")) > 0 })
	w.t.Logf("the swap ended %s after the outage", took)
	if sent, grants := w.sent(), w.guild.RoleChanges(); len(sent) != len(cast)+2 || len(grants) != len(cast) {
		w.t.Errorf("want one whole swap, got the role changes %v and:\n%s", grants, sent)
	}
	for _, player := range cast {
		if reveals := w.sent().Saying("\n# " + player.Name); len(reveals) != 1 {
			w.t.Errorf("%s was revealed %d times", player.Name, len(reveals))
		}
	}
	w.answered(host.command("tribe add", practice.Values{"role": spare})).Says(spare.Name)
	p.stop()
}

// previewSwap goes from the menu to the preview of a swap. A deferred update shows its screen late, so each is waited for.
func (w *world) previewSwap(tribes []practice.Role) reply {
	w.t.Helper()
	showing := func(r reply, text string) reply {
		w.answered(r)
		w.until("a screen with "+text, func() bool {
			for _, message := range r.Messages() {
				for _, c := range practice.Flatten(message.Components) {
					if strings.Contains(c.Label, text) || len(c.Options) > 0 && strings.Contains(c.Options[0].Label, text) {
						return true
					}
				}
			}
			return false
		})
		return r
	}
	lists := showing(w.host.press(w.answered(w.host.command("menu", nil)), "Castlists"), "Default")
	hub := showing(w.host.choose(lists, "Default"), "Swap/Merge")
	return showing(w.host.submit(w.host.press(hub, "Swap/Merge"), practice.Values{"new_tribe_roles": tribes, "archive_name": "OG Tribes"}), "Start")
}

func (p *process) health() (status int) {
	p.w.t.Helper()
	request, err := http.NewRequestWithContext(p.w.t.Context(), http.MethodGet, p.url+"/healthz", http.NoBody)
	p.w.must(err)
	response, err := http.DefaultClient.Do(request)
	p.w.must(err)
	defer response.Body.Close()
	return response.StatusCode
}
