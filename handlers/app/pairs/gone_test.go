package pairs_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/cost"
	"github.com/wordlink/wordlink/handlers/app/pairs"
)

// leaver goes away as soon as they are charged.
type leaver struct {
	leave   func()
	charges int
}

func (l *leaver) AdmitHeavy() error { return nil }

func (l *leaver) Charge(time.Duration) {
	l.charges++
	l.leave()
}

func TestAWorksheetStopsWhenItsCallerHasGone(t *testing.T) {
	t.Parallel()
	a := apptest.New(t)
	ctx, leave := context.WithCancel(t.Context())
	caller := &leaver{leave: leave}
	plan := pairs.WorksheetPlan{Targets: []string{"night", "coat", "rain"}}
	if _, err := a.Pairs.Worksheet(cost.With(ctx, caller), plan); !errors.Is(err, context.Canceled) || caller.charges != 1 {
		t.Errorf("got %v after %d ladders", err, caller.charges)
	}
	if _, err := a.Pairs.Worksheet(ctx, pairs.WorksheetPlan{Count: 48}); !errors.Is(err, context.Canceled) {
		t.Errorf("random ladders for a caller who has gone: %v", err)
	}
}
