package views

import (
	"testing"
	"time"
)

func TestNumbersReadAsPeopleWriteThem(t *testing.T) {
	for _, c := range [][2]string{
		{Plural(1, "step"), "1 step"},
		{Plural(1200, "player"), "1,200 players"},
		{Ordinal(1), "1st"},
		{Ordinal(12), "12th"},
		{Ordinal(23), "23rd"},
		{Ordinal(111), "111th"},
		{Stopwatch(59_999), "0:59"},
		{Stopwatch(3_847_000), "1:04:07"},
		{Wait(time.Second), "1 minute"},
		{Wait(2*time.Hour - time.Second), "2 hours"},
		{Wait(65 * time.Minute), "1 hour 5 minutes"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
