package wordmap

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestLabelsNeverOverlapAndLinkedWordsLieClose(t *testing.T) {
	const maps, smallest, largest = 100, 10, 150
	ratios := map[string][]float64{}
	for seed := range maps {
		kind, size := kinds[seed%len(kinds)], smallest+seed*(largest-smallest)/(maps-1)
		stages := seeded(t, uint64(seed), size, kind.grow)
		m := Layout(stages)
		if len(m.Labels) != size {
			t.Fatalf("%s %d: %d of %d words are placed", kind.name, seed, len(m.Labels), size)
		}
		wantClearLabels(t, m)
		ratios[kind.name] = append(ratios[kind.name], closeness(m, stages))
	}
	for kind, all := range ratios {
		mean, overHalf := 0.0, 0
		for _, ratio := range all {
			if mean += ratio / float64(len(all)); ratio >= 0.5 {
				overHalf++
			}
		}
		t.Logf("%s: linked words are %.2f as far apart as others; %.2f at worst, and 0.5 or more on %d of %d maps", kind, mean, slices.Max(all), overHalf, len(all))
		if mean >= 0.5 {
			t.Errorf("%s: want less than half", kind)
		}
	}
}

func wantClearLabels(t *testing.T, m Map) {
	t.Helper()
	for i, a := range m.Labels {
		if a.X-a.Width/2 < m.Left || a.X+a.Width/2 > m.Left+m.Width || a.Y-LabelHeight/2 < m.Top || a.Y+LabelHeight/2 > m.Top+m.Height {
			t.Errorf("%+v sticks out of the map", a)
		}
		for _, b := range m.Labels[:i] {
			if off := a.centre().minus(b.centre()); math.Abs(off.x) <= float64(a.Width+b.Width)/2 && math.Abs(off.y) <= LabelHeight {
				t.Errorf("%+v overlaps %+v", a, b)
			}
		}
	}
}

// closeness is the mean distance between words with a link or a tie, over that between the others.
func closeness(m Map, stages []Stage) float64 {
	linked := map[[2]string]bool{}
	for _, stage := range stages {
		for _, link := range slices.Concat(stage.Links, stage.Ties) {
			linked[link], linked[[2]string{link[1], link[0]}] = true, true
		}
	}
	total, pairs := map[bool]float64{}, map[bool]float64{}
	for i, a := range m.Labels {
		for _, b := range m.Labels[:i] {
			link := linked[[2]string{a.Word, b.Word}]
			total[link] += a.centre().minus(b.centre()).length()
			pairs[link]++
		}
	}
	return (total[true] / pairs[true]) / (total[false] / pairs[false])
}

func TestAMapIsTheSameEachTimeAndGrowsWithoutMovingAWord(t *testing.T) {
	for _, kind := range kinds {
		stages := seeded(t, 1, 60, kind.grow)
		whole := Layout(stages).Labels
		for n := range stages {
			part := Layout(stages[:n+1]).Labels
			if diff := cmp.Diff(whole[:len(part)], part); diff != "" {
				t.Fatalf("%s, after %d stages:\n%s", kind.name, n+1, diff)
			}
		}
	}
}

func TestWordsWithNoLinksOrOfAnyLengthAreStillKeptApart(t *testing.T) {
	words := []string{"a", "año", "日本語", strings.Repeat("w", 48), strings.Repeat("ж", 48)}
	for _, descends := range []bool{false, true} {
		m := Layout([]Stage{{}, {Words: words, Descends: descends, Links: [][2]string{{"a", "a"}, {"a", "absent"}}}})
		if wantClearLabels(t, m); len(m.Labels) != len(words) {
			t.Errorf("got %+v", m.Labels)
		}
	}
}

func TestLaddersDescendARowAStepWithoutNeedlessCrossings(t *testing.T) {
	ladders := [][]string{{"top", "a", "d", "end"}, {"top", "b", "e", "end"}, {"top", "c", "f", "end"}, {"top", "a", "f", "end"}}
	stage := Ladders(ladders...)
	m := Layout([]Stage{stage})
	var lines []segment
	for _, link := range stage.Links {
		from, _ := m.Find(link[0])
		to, _ := m.Find(link[1])
		line := segment{from.centre(), to.centre()}
		if to.Y-from.Y != rowPitch || slices.ContainsFunc(lines, line.crosses) {
			t.Errorf("the line from %+v to %+v leaves its row or crosses another", from, to)
		}
		lines = append(lines, line)
	}
}

func TestALineBendsOnlyToGoAroundALabel(t *testing.T) {
	from, between, to := Label{"cat", 0, 0, 44}, Label{"dog", 0, 64, 44}, Label{"cot", 0, 128, 44}
	direct := Straight(from, to)
	if got := (Map{Labels: []Label{from, to}}).Around(direct); got != direct {
		t.Errorf("with nothing in the way: %v", got)
	}
	bent := Map{Labels: []Label{from, between, to}}.Around(direct)
	if bent[0] != direct[0] || bent[3] != direct[3] || math.Abs(bent.at(0.5).x) <= 22 {
		t.Errorf("%v does not go around %+v", bent, between)
	}
}
