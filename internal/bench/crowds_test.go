//go:build bench

package bench

import (
	"bufio"
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"muster/internal/practice"
	"muster/internal/practice/scenario"
)

const fullTowers = len(towers) * towerSize

// BenchmarkReminders has the last call fall due for every tower, under Discord's limits and at 250 ms a request.
func BenchmarkReminders(b *testing.B) {
	onEachDatabase(b, "70", func(w *world) {
		w.start(practice.DiscordRateLimits.Global)
		due := w.clock.Now().Add(10 * time.Minute).Truncate(time.Minute)
		a := w.addAlliance(fullTowers, fullTowers, due.Add(-23*time.Hour))
		w.advance(due.Sub(w.clock.Now()) - 2*time.Second)
		w.discord.SetRateLimits(practice.DiscordRateLimits)
		w.discord.Intercept(func(practice.Call) practice.Trouble { return practice.Trouble{Delay: 250 * time.Millisecond} })

		w.run("last call", func() {
			var times []time.Time
			w.until("every last call", 250*time.Millisecond, func() bool {
				calls := scenario.Sent(w.discord.Sent()).Saying("Last call")
				times = nil
				for _, player := range a.players {
					times = append(times, calls.In(player.DM()).Times()...)
				}
				return len(times) >= fullTowers
			})
			slices.SortFunc(times, time.Time.Compare)
			w.sample(len(times), func(i int) time.Duration { return times[i].Sub(due) })
			w.reportTime(times[0].Sub(due), "first")
			w.reportTime(times[len(times)-1].Sub(due), "last")
			refused := slices.DeleteFunc(w.discord.Calls(), func(c practice.Call) bool { return c.Status != http.StatusTooManyRequests })
			w.b.ReportMetric(float64(len(refused)), "429s")
		})
	})
}

// BenchmarkConfirmations counts what it costs when every tower confirms within a minute.
func BenchmarkConfirmations(b *testing.B) {
	onEachDatabase(b, "70", func(w *world) {
		w.start(unlimitedRate)
		a := w.addAlliance(fullTowers, fullTowers, w.pastMidnight())
		w.run("in a minute", func() {
			calls := w.countCalls()
			w.sample(fullTowers, func(i int) time.Duration {
				defer w.advance(time.Minute / time.Duration(fullTowers))
				return a.players[i].use("wof.confirm" + a.round).took
			})
			w.advance(time.Minute)
			w.b.ReportMetric(calls(anyRoute), "calls")
			w.b.ReportMetric(calls(practice.RouteEdit), "edits")
		})
	})
}

// BenchmarkOpenPages times a change of tower, from the command until the last open Defence page has it.
func BenchmarkOpenPages(b *testing.B) {
	onEachDatabase(b, "100 players", func(w *world) {
		w.start(unlimitedRate)
		a := w.addAlliance(100, fullTowers-2, w.pastMidnight())
		var readers []visitor
		for _, player := range a.players {
			readers = append(readers, player.signIn())
		}
		changes := 0
		for _, open := range []int{50, 500} {
			w.run(fmt.Sprint(open, " open"), func() {
				updates := make(chan struct{}, open)
				for i := range open {
					alternate(i, readers...).follow(a.roundPath+"/defence", updates)
				}
				w.receive(updates, open)
				w.sample(5, func(int) time.Duration {
					time.Sleep(300 * time.Millisecond) // a stream pauses between two updates
					began := time.Now()
					a.shuffle(changes)
					changes++
					w.receive(updates, open)
					return time.Since(began)
				})
			})
		}
	})
}

// follow keeps a page open until the benchmark ends, and signals each version of it.
func (v visitor) follow(path string, updates chan<- struct{}) {
	ctx := v.w.b.Context()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, v.w.app.URL+path, nil)
	v.w.must(err)
	request.Header.Set("Accept", "text/event-stream")
	response, err := v.client.Do(request) //nolint:bodyclose // the goroutine does
	v.w.must(err)
	go func() {
		defer response.Body.Close()
		lines := bufio.NewScanner(response.Body)
		for lines.Buffer(nil, 1<<20); lines.Scan(); {
			if string(lines.Bytes()) == "event: page" {
				select {
				case updates <- struct{}{}:
				case <-ctx.Done():
				}
			}
		}
	}()
}

func (w *world) receive(updates <-chan struct{}, count int) {
	timeout := time.After(patience)
	for got := range count {
		select {
		case <-updates:
		case <-timeout:
			w.b.Fatalf("%d of %d pages were updated", got, count)
		}
	}
}
