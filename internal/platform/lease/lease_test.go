package lease

import (
	"context"
	"testing"
	"testing/synctest"
	"time"
)

func TestTheSharesOfTheLimitAddUpToOne(t *testing.T) {
	t.Parallel()
	for replicas := 1; replicas <= 20; replicas++ {
		sum := Standing{Leads: true, Replicas: replicas}.Share() + float64(replicas-1)*Standing{Replicas: replicas}.Share()
		if sum < 0.999 || sum > 1.001 {
			t.Errorf("%d replicas have %f of the limit", replicas, sum)
		}
	}
}

func TestATenureThatHasLapsedCannotBeExtended(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		started := make(chan context.Context)
		held := begin(t.Context(), time.Now().Add(trusted), func(ctx context.Context) error {
			started <- ctx
			<-ctx.Done()
			return nil
		})
		leading := <-started
		job := context.WithoutCancel(leading)

		time.Sleep(trusted - time.Second)
		held.extend(time.Now().Add(trusted))
		time.Sleep(trusted - time.Second)
		if Check(job) != nil || leading.Err() != nil || held.over() {
			t.Error("it ended although it was renewed")
		}

		time.Sleep(time.Second)
		held.extend(time.Now().Add(trusted))
		synctest.Wait()
		if Check(job) == nil || leading.Err() == nil || !held.over() {
			t.Error("it goes on after its time")
		}
		if err := Check(t.Context()); err != nil {
			t.Errorf("work that needs no lease got %v", err)
		}
	})
}
