package ladder_test

import (
	"testing"

	"github.com/wordlink/wordlink/rules/ladder"
)

func FuzzStep(f *testing.F) {
	f.Add("classic", "", "cat", "cot")
	f.Add("link", "e", "spin", "peeins")
	f.Add("flex", "", "año", "an\u0303os")
	f.Add("grow", "", "", "\xff")
	f.Fuzz(func(t *testing.T, set, wildcard, from, to string) {
		rules, err := ladder.ParseRules(set, wildcard)
		if err != nil {
			return
		}
		_, forth := rules.Step(from, to)
		_, back := rules.Step(to, from)
		if from == to && forth == nil {
			t.Errorf("%q is a step from itself", from)
		}
		if rules.Set != ladder.Grow && (forth == nil) != (back == nil) {
			t.Errorf("%q to %q: %v; but back: %v", from, to, forth, back)
		}
	})
}
