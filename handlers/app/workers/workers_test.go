package workers_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wordlink/wordlink/handlers/app/workers"
	"github.com/wordlink/wordlink/handlers/app/workers/workerstest"
)

var errBusy = errors.New("busy")

func TestAJobWithNoWorkerWaitsOnlyWhileTheQueueAndItsCallerAllow(t *testing.T) {
	for name, c := range map[string]struct {
		queued          int
		timeout, waited time.Duration
		want            error
	}{
		"no queue":          {0, time.Hour, 0, errBusy},
		"a patient caller":  {1, time.Hour, workers.MaxWait, errBusy},
		"a caller who left": {1, time.Second, time.Second, context.DeadlineExceeded},
	} {
		synctest.Test(t, func(t *testing.T) {
			pool, start := workers.New(2, c.queued, errBusy), time.Now()
			defer workerstest.Occupy(pool, 2)()
			ctx, cancel := context.WithTimeout(t.Context(), c.timeout)
			defer cancel()
			err := pool.Do(ctx, func(context.Context) error { return nil })
			if !errors.Is(err, c.want) || time.Since(start) != c.waited {
				t.Errorf("%s: got %v after %v, want %v after %v", name, err, time.Since(start), c.want, c.waited)
			}
		})
	}
}

func TestAJobRunsUnderItsCallersContext(t *testing.T) {
	ctx, leave := context.WithCancel(t.Context())
	err := workers.New(1, 0, errBusy).Do(ctx, func(ctx context.Context) error {
		leave()
		return ctx.Err()
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the caller's cancellation", err)
	}
}
