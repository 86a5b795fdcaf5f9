//go:build rugged

package rugged

import (
	"flag"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"testing"
)

var (
	kills = flag.Int("kills", 8, "how many times to kill Muster, shared among the kinds of work and the two databases")
	seed  = flag.Uint64("seed", 1, "chooses the moments of the kills")
)

// killsPerDatabase is how many kills one database goes through. More are spread over several, side by side.
const killsPerDatabase = 5

// work plays one round on a new server, in which Muster may be killed. It returns the check of the
// outcome, which runs once no job is left that could still send something twice.
type work func(c *crasher, s *world) (check func())

func TestKilledAtRandomMoments(t *testing.T) {
	t.Parallel()
	works := map[string]work{"ceremony": swapCeremony, "reminders": reminderBurst, "imports": rosterImports, "table": tableMoves}
	share := max(1, *kills/len(works)/2)
	for name, play := range works {
		for done := 0; done < share; done += killsPerDatabase {
			t.Run(fmt.Sprintf("%s-%d", name, done/killsPerDatabase+1), func(t *testing.T) {
				t.Parallel()
				onEachDatabase(t, func(t *testing.T, w *world) {
					random := rand.New(rand.NewPCG(*seed, uint64(crc32.ChecksumIEEE([]byte(t.Name())))))
					newCrasher(w, random).run(play, min(killsPerDatabase, share-done))
				})
			})
		}
	}
}
