package puzzle_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// makerOf makes a classic maker of common words. A word that ends in ? is
// only accepted.
func makerOf(t *testing.T, list string) puzzle.Maker {
	t.Helper()
	var entries []lexicon.Entry
	for listed := range strings.FieldsSeq(list) {
		entry := lexicon.Entry{Word: listed, Tier: lexicon.Common}
		if word, obscure := strings.CutSuffix(listed, "?"); obscure {
			entry = lexicon.Entry{Word: word}
		}
		entries = append(entries, entry)
	}
	words, err := lexicon.New(lexicon.Undetermined, entries)
	if err != nil {
		t.Fatal(err)
	}
	graph, err := ladder.NewGraph(words, ladder.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	return puzzle.Maker{Graph: graph}
}

func miniTrack(t *testing.T) puzzle.Track {
	t.Helper()
	track, ok := puzzle.TrackNamed("mini")
	if !ok {
		t.Fatal("there is no mini track")
	}
	return track
}

// sundays gives the ends of the mini track's puzzles on days that want par 5.
func sundays(t *testing.T, maker puzzle.Maker, days int) (ends []string, pars []int) {
	t.Helper()
	var used []puzzle.Pair
	for day := range days {
		pair, ok := maker.Daily(miniTrack(t), time.Sunday, used, seeded(day))
		if !ok {
			t.Fatalf("day %d has no puzzle", day)
		}
		wantFair(t, maker.Graph, pair)
		used, ends, pars = append(used, pair), append(ends, endsOf(pair)), append(pars, pair.Par)
	}
	return ends, pars
}

func TestParRisesFromMondayToSunday(t *testing.T) {
	spans := map[string][2]int{"classic": {4, 7}, "mini": {3, 5}, "five": {5, 8}, "link": {4, 7}}
	for _, track := range puzzle.Tracks() {
		for kids, want := range map[bool][2]int{false: spans[track.Name], true: {2, 4}} {
			var pars []int
			for day := range 7 {
				pars = append(pars, track.Par(time.Weekday((day+1)%7), kids))
			}
			if !slices.IsSorted(pars) || [2]int{pars[0], pars[6]} != want {
				t.Errorf("%s, kids %t: %v, want %v", track.Name, kids, pars, want)
			}
		}
	}
}

func TestAShortListGivesInvitingThenFairThenTheLeastRecentPair(t *testing.T) {
	// The square cat, cot, hot, hat has two inviting pairs, both at par 2. Its
	// tail, hop and top, adds fair ones: one at par 4, three at 3, three at 2.
	ends, pars := sundays(t, makerOf(t, "cat cot hat hot hop top"), 18)
	if want := []int{2, 2, 4, 3, 3, 3, 2, 2, 2}; !slices.Equal(pars[:9], want) {
		t.Errorf("pars %v, want %v", pars[:9], want)
	}
	if inviting := slices.Sorted(slices.Values(ends[:2])); !slices.Equal(inviting, []string{"cat hot", "cot hat"}) {
		t.Errorf("began with %v", inviting)
	}
	if !slices.Equal(ends[:9], ends[9:]) {
		t.Errorf("the pairs %v came back as %v", ends[:9], ends[9:])
	}
}

func TestChildrenNeverGetAParOverFour(t *testing.T) {
	maker := makerOf(t, "cat cot dot dog dig big bin")
	if _, pars := sundays(t, maker, 1); pars[0] != 5 {
		t.Errorf("adults got par %d, want 5", pars[0])
	}
	maker.Kids = true
	if _, pars := sundays(t, maker, 30); slices.Min(pars) != 2 || slices.Max(pars) != 4 {
		t.Errorf("children got %v", pars)
	}
}

func TestATrackNeedsAFairPair(t *testing.T) {
	for list, want := range map[string]bool{
		"":               false,
		"cat dog":        false,
		"cat cot":        false,
		"cat cot? dot":   false,
		"cold cord card": false,
		"cat cot dot":    true,
		"año aso oso":    true,
	} {
		maker := makerOf(t, list)
		_, made := maker.Daily(miniTrack(t), time.Monday, nil, seeded(1))
		if supports := maker.Supports(miniTrack(t)); supports != want || made != want {
			t.Errorf("%q: supports %t, made %t, want %t", list, supports, made, want)
		}
	}
}

func TestAHiddenWordIsNeitherAnEndNorNeeded(t *testing.T) {
	for _, hidden := range []string{"cat", "cot", "dot"} {
		maker := makerOf(t, "cat cot dot")
		maker.Hidden = func(word string) bool { return word == hidden }
		used := []puzzle.Pair{{From: "cat", To: "dot", Par: 2}}
		_, daily := maker.Daily(miniTrack(t), time.Monday, used, seeded(1))
		_, practice := maker.Practice(3, 2, seeded(1))
		par, fair := maker.Fair("cat", "dot")
		if daily || practice || fair || par != 2 || maker.Supports(miniTrack(t)) {
			t.Errorf("%s hidden: daily %t, practice %t, fair %t, par %d", hidden, daily, practice, fair, par)
		}
	}
}

func TestAPairThatComesBackHasTodaysPar(t *testing.T) {
	used := []puzzle.Pair{{From: "old", To: "hat", Par: 3}, {From: "dot", To: "cat", Par: 4}}
	got, _ := makerOf(t, "cat cot dot").Daily(miniTrack(t), time.Monday, used, seeded(1))
	if want := (puzzle.Pair{From: "dot", To: "cat", Par: 2}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAPairIsFairOnlyIfFamiliarWordsMakePar(t *testing.T) {
	maker := makerOf(t, "cat cot? dot bat bit dit sky")
	for _, c := range []struct {
		from, to string
		par      int
		fair     bool
	}{
		{"cat", "bit", 2, true},
		{" Cat", "BIT", 2, true},
		{"cat", "dot", 2, false},
		{"cat", "cot", 1, false},
		{"cat", "cat", 0, false},
		{"cat", "sky", -1, false},
		{"cat", "emu", -1, false},
	} {
		if par, fair := maker.Fair(c.from, c.to); par != c.par || fair != c.fair {
			t.Errorf("%+v: got %d, %t", c, par, fair)
		}
	}
}

func TestPracticeGivesOnlyWhatWasAskedFor(t *testing.T) {
	maker := makerOf(t, "cat cot dot dog")
	for ask, want := range map[[2]int]bool{
		{0, 0}: true, {3, 3}: true, {3, 4}: false, {4, 0}: false, {-1, 0}: false, {0, -1}: false, {0, 1 << 40}: false,
	} {
		if pair, ok := maker.Practice(ask[0], ask[1], seeded(1)); ok != want {
			t.Errorf("length and par %v: got %v, %t", ask, pair, ok)
		}
	}
}
