package password

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/wordlink/wordlink/handlers/app/workers"
	"github.com/wordlink/wordlink/handlers/app/workers/workerstest"
)

func TestOnlyThePasswordMatchesItsHash(t *testing.T) {
	h := NewHasher()
	hash, err := h.Hash(t.Context(), "crème brûlée")
	if again, _ := h.Hash(t.Context(), "crème brûlée"); err != nil || again == hash {
		t.Fatalf("two hashes are both %q (%v), so there is no salt", hash, err)
	}
	for _, c := range []struct {
		password, hash string
		want           bool
	}{
		{"cre\u0300me bru\u0302le\u0301e", hash, true},
		{"Crème brûlée", hash, false},
		{strings.Repeat("\ufdfa", 300_000), hash, false},
		{"", "", false},
		// A known answer, at another cost.
		{"password", "$argon2id$v=19$m=256,t=2,p=1$c29tZXNhbHQ$nf65EOgLrQMR/uIPnA4rEsF5h7TKyQwu9U1bMCHGi/4", true},
	} {
		if got, err := h.Matches(t.Context(), c.password, c.hash); got != c.want || err != nil {
			t.Errorf("%.20q against %q: %t, %v", c.password, c.hash, got, err)
		}
	}
	for _, broken := range []string{"plain", hash[:len(hash)-4], strings.Replace(hash, "t=2", "t=0", 1)} {
		if got, err := h.Matches(t.Context(), "crème brûlée", broken); got || !errors.Is(err, errMalformed) {
			t.Errorf("against %q: %t, %v", broken, got, err)
		}
	}
}

func TestNoHashStartsWhileEveryTurnIsTaken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := NewHasher()
		defer workerstest.Occupy(h.pool, workers.HalfTheCores(8))()
		ctx, giveUp := context.WithCancel(t.Context())
		giveUp()
		if _, err := h.Hash(ctx, "lantern gravel moss"); !errors.Is(err, errBusy) {
			t.Errorf("got %v, want %v", err, errBusy)
		}
	})
}

// BenchmarkRush has 200 people sign in at the same moment.
func BenchmarkRush(b *testing.B) {
	const people = 200
	h := NewHasher()
	var hashed atomic.Int64
	for b.Loop() {
		var rush sync.WaitGroup
		for range people {
			rush.Go(func() {
				if _, err := h.Hash(b.Context(), "lantern gravel moss"); err == nil {
					hashed.Add(1)
				}
			})
		}
		rush.Wait()
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.HeapSys>>20), "peak-heap-MiB")
	b.ReportMetric(float64(hashed.Load())/b.Elapsed().Seconds(), "hashes/s")
	b.ReportMetric(people-float64(hashed.Load())/float64(b.N), "turned-away")
}
