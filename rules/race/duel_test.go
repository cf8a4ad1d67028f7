package race_test

import (
	"testing"
	"time"

	"github.com/wordlink/wordlink/rules/race"
)

func TestADuelGoesToWhoeverWinsMoreOfThreeRounds(t *testing.T) {
	for _, c := range []struct {
		rounds []int
		over   bool
		leader int
	}{
		{[]int{1}, false, 1},
		{[]int{1, 1}, true, 1},
		{[]int{1, 2}, false, race.Nobody},
		{[]int{1, 2, 2}, true, 2},
		{[]int{race.Nobody, race.Nobody}, false, race.Nobody},
		{[]int{race.Nobody, 2, race.Nobody}, true, 2},
		{[]int{1, race.Nobody, 2}, true, race.Nobody},
	} {
		duel := race.Duel{Begun: true}
		for _, winner := range c.rounds {
			duel = duel.Score(winner, time.Unix(1, 0))
		}
		if duel.Over() != c.over || duel.Leader() != c.leader {
			t.Errorf("after %v: over is %t, and %d leads", c.rounds, duel.Over(), duel.Leader())
		}
	}
}
