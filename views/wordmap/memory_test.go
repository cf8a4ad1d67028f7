package wordmap

import (
	"reflect"
	"testing"
)

func TestARememberedMapIsTheSameAsOneLaidOutAfresh(t *testing.T) {
	memory := NewMemory(1 << 20)
	for seed := range uint64(4) {
		for _, grow := range []func(*grower, int){(*grower).walk, (*grower).game} {
			stages := seeded(t, seed, 30, grow)
			for _, shown := range [][]Stage{stages[:len(stages)/2], stages, stages[1:], stages} {
				if !reflect.DeepEqual(memory.Layout(shown), Layout(shown)) {
					t.Errorf("seed %d: the maps of %d stages differ", seed, len(shown))
				}
			}
		}
	}
}
