package puzzle_test

import (
	"strings"
	"testing"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

func TestThePickerOffersExactlyTheLegalNextWords(t *testing.T) {
	b := boardOf(t, strings.Fields("car cat man cot con hat fat fan"), puzzle.Pair{From: "cat", To: "man"}, nil)
	wantSame(t, b.Choices("cat"), strings.Fields("car cot fat hat"))
}

func TestTheReviewSaysWhenAStepWasNotNeeded(t *testing.T) {
	words := strings.Fields("hat hit hot")
	wantSame(t, boardOf(t, words, puzzle.Pair{From: "hat", To: "hot"}, nil).Review(words), []puzzle.ReviewedStep{
		{Word: "hit", StepsLeft: new(1), Verdict: puzzle.Sideways, Better: "hot", Advice: "hat, hot was enough."},
		{Word: "hot", StepsLeft: new(0), Verdict: puzzle.Closer},
	})
}

func TestTheReviewNamesACloserWordButNeverAHiddenOne(t *testing.T) {
	step := puzzle.ReviewedStep{Word: "hot", StepsLeft: new(2), Verdict: puzzle.Sideways}
	review := func(hidden ...string) puzzle.ReviewedStep {
		return catToDog(t, hidden...).Review(strings.Fields("cat cot hot"))[1]
	}
	wantSame(t, review("cog", "dot"), puzzle.ReviewedStep{Word: "hot", Verdict: puzzle.Sideways})
	step.Better, step.Advice = "dot", "‘dot’ was closer."
	wantSame(t, review("cog"), step)
	wantSame(t, catToDog(t).Review(strings.Fields("cat bat"))[0].Verdict, puzzle.Away)
}

func TestTheReviewNeverAdvisesAWordAlreadyClimbed(t *testing.T) {
	b := boardOf(t, strings.Fields("cat cot cog dog bat bag"), puzzle.Pair{From: "cat", To: "dog"}, nil)
	wantSame(t, b.Review(strings.Fields("cat bat bag"))[1], puzzle.ReviewedStep{Word: "bag", StepsLeft: new(5), Verdict: puzzle.Away})
}

func TestTheReviewMeasuresAroundHiddenWords(t *testing.T) {
	b := catToDog(t, "cot")
	for _, words := range []string{"cat hat hot dot dog", "cat cot dot dog"} {
		for _, step := range b.Review(strings.Fields(words)) {
			wantSame(t, step.Verdict, puzzle.Closer)
		}
	}
	// From cat, every way now needs cot.
	wantSame(t, catToDog(t, "cot", "hot").Review(strings.Fields("cat cot"))[0].Verdict, puzzle.Closer)
}

func TestShortestLaddersAreCountedAndListedAroundHiddenWords(t *testing.T) {
	byCog, byDot := strings.Fields("cat cot cog dog"), strings.Fields("cat cot dot dog")
	for name, c := range map[string]struct {
		hidden  []string
		breadth int
		want    puzzle.Shortest
	}{
		"all":            {nil, 2, puzzle.Shortest{Count: 2, Familiar: 2, Steps: 3, Ladders: [][]string{byCog, byDot}}},
		"a narrow map":   {nil, 1, puzzle.Shortest{Count: 2, Familiar: 1, Steps: 3, Ladders: [][]string{byCog}}},
		"one hidden":     {[]string{"cog"}, 2, puzzle.Shortest{Count: 1, Familiar: 1, Steps: 3, Ladders: [][]string{byDot}}},
		"a longer way":   {[]string{"cot"}, 2, puzzle.Shortest{Count: 1, Familiar: 1, Steps: 4, Ladders: [][]string{strings.Fields("cat hat hot dot dog")}}},
		"no way to show": {[]string{"cog", "dot"}, 2, puzzle.Shortest{Steps: -1, Ladders: [][]string{}, NeedsHidden: true}},
	} {
		c.want.ForMap = append(c.want.ForMap, c.want.Ladders...)
		t.Run(name, func(t *testing.T) { wantSame(t, catToDog(t, c.hidden...).Shortest(c.breadth), c.want) })
	}
}

func TestFamiliarLaddersComeFirstHoweverManyThereAre(t *testing.T) {
	// Any order of changing the letters is a shortest ladder: 24 of four letters, and 720 of six.
	for _, length := range []int{4, 6} {
		var entries []lexicon.Entry
		for bits := range 1 << length {
			word := []byte(strings.Repeat("a", length))
			for i := range word {
				word[i] += byte(bits >> i & 1)
			}
			entry := lexicon.Entry{Word: string(word), Tier: lexicon.Accepted}
			if word[0] == 'b' || bits == 0 {
				entry.Tier = lexicon.Familiar
			}
			entries = append(entries, entry)
		}
		words, err := lexicon.New("en", entries)
		if err != nil {
			t.Fatal(err)
		}
		graph, err := ladder.NewGraph(words, ladder.Rules{Set: ladder.Classic})
		if err != nil {
			t.Fatal(err)
		}
		pair := puzzle.Pair{From: strings.Repeat("a", length), To: strings.Repeat("b", length), Par: length}
		shortest := puzzle.Board{Pair: pair, Graph: graph, Hidden: func(string) bool { return false }}.Shortest(3)
		if shortest.Familiar < 3 {
			t.Errorf("of %d letters, only %d familiar ladders are listed", length, shortest.Familiar)
		}
		for i, listed := range shortest.ForMap {
			if familiar := listed[1][0] == 'b'; familiar != (i < shortest.Familiar) {
				t.Errorf("ladder %d is %q, and the first %d are said to be familiar", i, listed, shortest.Familiar)
			}
		}
	}
}
