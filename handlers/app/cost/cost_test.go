package cost

import (
	"context"
	"errors"
	"testing"
	"time"
)

type ledger []time.Duration

func (l *ledger) AdmitHeavy() error          { return nil }
func (l *ledger) Charge(spent time.Duration) { *l = append(*l, spent) }

func TestWorkIsChargedOnceEvenIfItFails(t *testing.T) {
	const work = 2 * time.Millisecond
	var charges ledger
	failure := errors.New("no such pair")
	err := Measure(With(t.Context(), &charges), func(ctx context.Context) error {
		return Measure(ctx, func(context.Context) error {
			for start := threadTime(); threadTime()-start < work; {
			}
			return failure
		})
	})
	if !errors.Is(err, failure) || len(charges) != 1 || charges[0] < work {
		t.Errorf("got %v and the charges %v, want one of at least %v", err, charges, work)
	}
}
