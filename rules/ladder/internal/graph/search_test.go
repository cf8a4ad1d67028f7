package graph

import (
	"math"
	"slices"
	"testing"
)

func TestSearchesStayRightWhenTheStampsRunOut(t *testing.T) {
	line := []Link{{From: 0, To: 1}, {From: 1, To: 2}, {From: 2, To: 3}, {From: 3, To: 4}}
	g, _ := Build(5, slices.Values(line), MaxLinks)
	for headroom := range uint32(40) {
		s := &search{stamp: math.MaxUint32 - headroom}
		for range 6 {
			s.prepare(g)
			m, ok := s.meet(0, 4, nil)
			if !ok {
				t.Fatalf("no path, %d stamps from the end", headroom)
			}
			w := s.gather(m)
			if got := w.cheapest(w.countAndCost(func(ID) int64 { return 0 })); !slices.Equal(got, []ID{0, 1, 2, 3, 4}) {
				t.Fatalf("got %v, %d stamps from the end", got, headroom)
			}
		}
	}
}
