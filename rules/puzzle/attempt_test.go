package puzzle_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

const petWords = "cat cot cog dog dot hat hot bat bag zip"

var noon = time.Date(2026, 3, 9, 12, 0, 0, 0, time.UTC)

// catToDog is a board whose shortest ladders are cat, cot, then cog or dot, dog.
func catToDog(t *testing.T, hidden ...string) puzzle.Board {
	t.Helper()
	return boardOf(t, strings.Fields(petWords), puzzle.Pair{From: "cat", To: "dog", Par: 3}, hidden)
}

func boardOf(t *testing.T, list []string, pair puzzle.Pair, hidden []string) puzzle.Board {
	t.Helper()
	words, err := lexicon.FromWords("en", list)
	if err != nil {
		t.Fatal(err)
	}
	graph, err := ladder.NewGraph(words, ladder.Rules{Set: ladder.Classic})
	if err != nil {
		t.Fatal(err)
	}
	return puzzle.Board{Pair: pair, Graph: graph, Dictionary: "Pets", Hidden: func(w string) bool { return slices.Contains(hidden, w) }}
}

// played is the attempt after a script of words, in which ? takes a hint.
func played(t *testing.T, b puzzle.Board, script string) puzzle.Attempt {
	t.Helper()
	a := puzzle.Begin(b.From, puzzle.Ranked, noon)
	for word := range strings.FieldsSeq(script) {
		var err error
		if word == "?" {
			a, err = a.TakeHint(b)
		} else {
			a, err = a.Step(b, word, noon)
		}
		if err != nil {
			t.Fatalf("%s in %q: %v", word, script, err)
		}
	}
	return a
}

func wantSame[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestARefusedWordSaysWhyAndCostsNothing(t *testing.T) {
	b := catToDog(t)
	before := played(t, b, "")
	for typed, want := range map[string]fault.Error{
		"cog":  {Code: fault.IllegalMove, Detail: "cat → cog changes two letters."},
		"CAZ ": {Code: fault.UnknownWord, Detail: "‘caz’ is not in Pets."},
		"c4t":  {Code: fault.UnknownWord, Detail: "A word has only letters, and '4' is not one."},
		" ":    {Code: fault.InvalidRequest, Detail: "Type a word first."},
	} {
		after, err := before.Step(b, typed, noon)
		wantSame[error](t, err, &want)
		wantSame(t, after, before)
	}
}

func TestTheScoreIsStepsLessParPlusHints(t *testing.T) {
	b := catToDog(t)
	for script, want := range map[string]int{
		"cot dot dog":               0,
		"hat hot dot dog":           1,
		"bat bag cat cot cog dog":   0,
		"? cot ? ? ? ? cog dog":     3,
		"? cot cat ? ? cot cog dog": 2,
	} {
		if score, solved := played(t, b, script).Score(b.Par); score != want || !solved {
			t.Errorf("%s: scored %d, %v, want %d", script, score, solved, want)
		}
	}
}

func TestAWordSentTwiceDoesNoHarm(t *testing.T) {
	b := catToDog(t)
	wantSame(t, played(t, b, "cot cot dot dot dog dog"), played(t, b, "cot dot dog"))
}

func TestWhatIsAbandonedStaysAsABranchAndCanBeTakenUp(t *testing.T) {
	a := played(t, catToDog(t), "bat bag cat hat hot hat")
	wantSame(t, a.Branches(), [][]string{{"cat", "bat", "bag"}, {"cat", "hat", "hot"}})

	a, err := a.Resume(0, 2)
	wantSame(t, err, nil)
	wantSame(t, a.Ladder(), []string{"cat", "bat", "bag"})
	wantSame(t, a.Branches(), [][]string{{"cat", "hat", "hot"}})
}

func TestHintsFollowFromThePresentWordAroundHiddenOnes(t *testing.T) {
	b := catToDog(t, "cog")
	first, _ := played(t, b, "cot ?").Hint(b)
	wantSame(t, first, puzzle.Hint{Level: 1, StepsLeft: 2, Move: ladder.Change, Position: 0})
	second, _ := played(t, b, "cot ? ?").Hint(b)
	wantSame(t, second.Word, "dot")
	wantSame(t, b.Choices("cot"), []string{"cat", "dot", "hot"})
}

func TestAtADeadEndTheHintIsToBackUpAndIsFree(t *testing.T) {
	b := catToDog(t, "bat")
	before := played(t, b, "bat bag")
	after, err := before.TakeHint(b)
	wantSame(t, fault.CodeOf(err), fault.NoLadder)
	wantSame(t, after, before)
}

func TestASolutionThatNeedsAHiddenWordBlanksIt(t *testing.T) {
	wantSame(t, catToDog(t, "cot").Solution(), []string{"cat", "hat", "hot", "dot", "dog"})
	wantSame(t, catToDog(t, "cog", "dot").Solution(), []string{"cat", "cot", "___", "dog"})
}

func TestAnAttemptIsRankedFor24Hours(t *testing.T) {
	b := catToDog(t)
	for wait, listed := range map[time.Duration]bool{puzzle.RankedTime: true, puzzle.RankedTime + time.Second: false} {
		a, _ := played(t, b, "cot dot").Step(b, "dog", noon.Add(wait))
		wantSame(t, a.Listed(), listed)
	}
}

func TestTheShareTextShowsMatchingLettersButNoWord(t *testing.T) {
	b := catToDog(t)
	wantSame(t, played(t, b, "? hat hot dot dog").Share(b.Pair), "4 steps · par 3 · 1 hint\n⬜⬜⬜\n⬜🟦⬜\n🟦🟦⬜\n🟦🟦🟦")
}

// longChain runs through the rows of the alphabet forwards and backwards in turn.
func longChain(t *testing.T) (b puzzle.Board, chain []string) {
	t.Helper()
	for first := 'a'; first <= 'z'; first++ {
		for i := range rune(26) {
			chain = append(chain, string([]rune{first, []rune{'a' + i, 'z' - i}[(first-'a')%2]}))
		}
	}
	return boardOf(t, chain, puzzle.Pair{From: "aa", To: "zz", Par: 2}, nil), chain
}

func TestOnlyTheNewestBranchesAreListedAndNumbered(t *testing.T) {
	b, chain := longChain(t)
	// The ladder ends on ‘sz’. Each branch is a word longer, so ten of them fit.
	script := strings.Join(chain[:494], " ")
	for _, first := range "αβγδεζηθικλμνξοπρτ" {
		script += " " + string(first) + "z sz"
		chain = append(chain, string(first)+"z")
	}
	b = boardOf(t, chain, b.Pair, nil)
	a := played(t, b, script)
	branches := a.Branches()
	wantSame(t, []int{len(branches), a.BranchCount()}, []int{10, 18})
	wantSame(t, branches[9][494], chain[len(chain)-1])
	resumed, err := a.Resume(0, 494)
	wantSame(t, err, nil)
	wantSame(t, resumed.Ladder(), branches[0])
	_, err = a.Resume(10, 494)
	wantSame(t, fault.CodeOf(err), fault.InvalidRequest)
}

func TestAShortCutThroughAHiddenWordMakesParAndNoBetter(t *testing.T) {
	b := catToDog(t, "cot")
	b.Par = puzzle.Maker{Graph: b.Graph, Hidden: b.Hidden}.Par("cat", "dog")
	wantSame(t, b.Par, 4)
	for script, want := range map[string]int{"hat hot dot dog": 0, "cot dot dog": 0, "? cot dot dog": 1} {
		score, _ := played(t, b, script).Score(b.Par)
		wantSame(t, score, want)
	}
}

func TestThePickerTakesAnyGameOffItsLeaderboard(t *testing.T) {
	b := catToDog(t)
	picked := func(reason puzzle.Unranked) puzzle.Attempt {
		a, _ := puzzle.Begin(b.From, reason, noon).Pick()
		return a
	}
	stored := picked(puzzle.NotDaily)
	stored.Unranked = puzzle.NotDaily
	for _, a := range []puzzle.Attempt{picked(puzzle.Ranked), picked(puzzle.NotDaily), stored} {
		for _, word := range strings.Fields("cot dot dog") {
			a, _ = a.Step(b, word, noon)
		}
		if share := a.SharePhrase(b.Pair).String(); a.Listed() || a.Unranked != puzzle.UsedPicker || !strings.HasPrefix(share, "3 steps · par 3 · with the picker\n") {
			t.Errorf("listed %t, for the reason %q, and shared as %q", a.Listed(), a.Unranked, share)
		}
	}
}

func TestALadderStopsAt500Words(t *testing.T) {
	b, chain := longChain(t)
	_, err := played(t, b, strings.Join(chain[:500], " ")).Step(b, chain[500], noon)
	wantSame(t, fault.CodeOf(err), fault.InvalidRequest)
}

func TestAnAttemptStopsAt2000MovesButCanBeGivenUp(t *testing.T) {
	b := catToDog(t)
	a := played(t, b, strings.Repeat("cot cat ", 1000))
	_, err := a.Step(b, "cot", noon)
	wantSame(t, fault.CodeOf(err), fault.InvalidRequest)
	_, err = a.GiveUp(noon)
	wantSame(t, err, nil)
}

func TestAnyActionsLeaveLegalLaddersAndARevisionThatTracksChange(t *testing.T) {
	b, words, dice := catToDog(t, "bat"), strings.Fields(petWords), rand.New(rand.NewPCG(1, 2))
	a := played(t, b, "")
	for range 5000 {
		actions := []func() (puzzle.Attempt, error){
			func() (puzzle.Attempt, error) { return a.Step(b, words[dice.IntN(len(words))], noon) },
			func() (puzzle.Attempt, error) { return a.Back(dice.IntN(30) - 1) },
			func() (puzzle.Attempt, error) { return a.Resume(dice.IntN(4)-1, dice.IntN(5)) },
			func() (puzzle.Attempt, error) { return a.TakeHint(b) },
		}
		next, err := actions[dice.IntN(len(actions))]()
		if changed := !cmp.Equal(a, next); changed != (next.Revision > a.Revision) || changed && err != nil {
			t.Fatalf("%+v became %+v, with the error %v", a, next, err)
		}
		for _, rungs := range append(next.Branches(), next.Ladder()) {
			if _, wrong := ladder.Check(b.Graph.Lexicon(), b.Graph.Rules(), rungs); wrong != nil || rungs[0] != b.From {
				t.Fatalf("%q is no ladder from %s: %v", rungs, b.From, wrong)
			}
		}
		if a = next; a.Status != puzzle.Playing {
			a = played(t, b, "")
		}
	}
}
