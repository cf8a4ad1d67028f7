package puzzle_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

func boardUnder(t *testing.T, rules ladder.Rules, list []string, from, to string, hidden ...string) puzzle.Board {
	t.Helper()
	b := boardOf(t, list, puzzle.Pair{From: from, To: to}, hidden)
	graph, err := ladder.NewGraph(b.Graph.Lexicon(), rules)
	if err != nil {
		t.Fatal(err)
	}
	b.Graph = graph
	return b
}

// playedAtEither is the attempt after each word is played where it fits.
func playedAtEither(t *testing.T, b puzzle.Board, a puzzle.Attempt, script string) puzzle.Attempt {
	t.Helper()
	for word := range strings.FieldsSeq(script) {
		var err error
		if a, err = a.StepAt(b, puzzle.AtEither, word, noon); err != nil {
			t.Fatalf("%s in %q: %v", word, script, err)
		}
	}
	return a
}

func TestOnlyTheWinningWordMayBeSentAgain(t *testing.T) {
	b := catToDog(t)
	won := playedAtEither(t, b, played(t, b, ""), "dot dot cot")
	wantSame(t, won.Ladder(), strings.Fields("cat cot dot dog"))
	wantSame(t, playedAtEither(t, b, won, "COT"), won)
	_, err := won.StepAt(b, puzzle.AtTarget, "dot", noon)
	wantSame(t, fault.CodeOf(err), fault.AttemptOver)
}

func TestAWordThatFitsNeitherEndIsToldOfBoth(t *testing.T) {
	b := catToDog(t)
	_, err := playedAtEither(t, b, played(t, b, ""), "dot").StepAt(b, puzzle.AtEither, "bag", noon)
	wantSame(t, err.Error(), "cat → bag changes two letters, and bag → dot changes three letters.")
}

func TestAnAttemptStoredWithoutATailPlaysOnFromBothEnds(t *testing.T) {
	const stored = `{"nodes":[{"w":"cat","p":-1},{"w":"bat","p":0},{"w":"hat","p":0}],"at":2,"moves":3,"hinted":{"cat":1}}`
	b, a := catToDog(t), puzzle.Attempt{Status: puzzle.Playing}
	if err := json.Unmarshal([]byte(stored), &a.Trail); err != nil {
		t.Fatal(err)
	}
	again, err := json.Marshal(a.Trail)
	if err != nil {
		t.Fatal(err)
	}
	wantSame(t, string(again), stored)
	a = playedAtEither(t, b, a, "dot hot")
	wantSame(t, a.Ladder(), strings.Fields("cat hat hot dot dog"))
	score, _ := a.Score(b.Par)
	wantSame(t, score, 2)
}

func TestAHintKeepsAsMuchOfTheTailAsAShortestLadderCan(t *testing.T) {
	b := boardUnder(t, ladder.Rules{}, strings.Fields("cat cot cog dog dot dig dag cag big"), "cat", "dog")
	for script, want := range map[string]string{"dot": "cot dot", "dag": "cag dag", "dig big": "cag dog"} {
		a := playedAtEither(t, b, played(t, b, "? ?"), script)
		hint, _ := a.Hint(b)
		wantSame(t, fmt.Sprint(hint.Word, " ", hint.Meets, " ", hint.StepsLeft), want+" 3")
	}
}

func TestBothPartsTogetherKeepToTheLimitOfALadder(t *testing.T) {
	// Each word is a step from the two beside it, and from no other.
	var line []string
	for i := range puzzle.MaxLadderWords + 10 {
		var word []byte
		for place := range 24 {
			word = append(word, byte('a'+(i+place)/24))
		}
		line = append(line, string(word))
	}
	b := boardUnder(t, ladder.Rules{}, line, line[0], line[len(line)-1])
	a := played(t, b, strings.Join(line[1:puzzle.MaxLadderWords-2], " "))
	a = playedAtEither(t, b, a, line[len(line)-2])
	for _, word := range []string{line[puzzle.MaxLadderWords-2], line[len(line)-3]} {
		after, err := a.StepAt(b, puzzle.AtEither, word, noon)
		wantSame(t, fault.CodeOf(err), fault.InvalidRequest)
		wantSame(t, after, a)
	}
}

// twoLists reads the rules slowly: a game is two lists of words, in ladder order.
type twoLists struct {
	rules     ladder.Rules
	top, tail []string
	solved    bool
}

func (g twoLists) isStep(from, to string) bool {
	_, err := g.rules.Step(from, to)
	return err == nil
}

func (g twoLists) last() string { return g.top[len(g.top)-1] }

func (g twoLists) play(end puzzle.End, word string) (next twoLists, legal bool) {
	onTop, onTail := slices.Index(g.top, word), slices.Index(g.tail, word)
	start := end != puzzle.AtTarget
	target := end == puzzle.AtTarget || end == puzzle.AtEither && word != g.tail[len(g.tail)-1]
	switch {
	case start && onTop >= 0:
		g.top = g.top[:onTop+1]
	case start && g.isStep(g.last(), word):
		g.top = slices.Concat(g.top, []string{word})
	case target && onTail >= 0:
		g.tail = g.tail[onTail:]
	case target && g.isStep(word, g.tail[0]):
		g.tail = slices.Concat([]string{word}, g.tail)
	default:
		return g, false
	}
	return g.met(), true
}

func (g twoLists) met() twoLists {
	for i, word := range g.top {
		if j := slices.Index(g.tail, word); j >= 0 {
			g.top, g.solved = slices.Concat(g.top[:i], g.tail[j:]), true
			return g
		}
	}
	if len(g.tail) > 1 && g.isStep(g.last(), g.tail[0]) {
		g.top, g.solved = slices.Concat(g.top, g.tail), true
	}
	return g
}

// moveAtRandom makes one move in both readings of the game.
func moveAtRandom(t *testing.T, random *rand.Rand, b puzzle.Board, list []string, a puzzle.Attempt, slow twoLists) (puzzle.Attempt, twoLists) {
	t.Helper()
	var err error
	legal := true
	switch kind := random.IntN(16); {
	case kind == 0:
		index := random.IntN(len(slow.top))
		a, err = a.BackAt(b, puzzle.AtStart, index, noon)
		slow.top = slow.top[:index+1]
	case kind == 1:
		index := random.IntN(len(slow.tail))
		a, err = a.BackAt(b, puzzle.AtTarget, index, noon)
		slow.tail = slow.tail[index:]
	case kind == 2 && a.BranchCount() > 0:
		branch := random.IntN(a.BranchCount())
		index := random.IntN(len(a.Branches()[branch]))
		slow.top = a.Branches()[branch][:index+1]
		a, err = a.ResumeAt(b, puzzle.AtStart, branch, index, noon)
	case kind == 3 && a.TailBranchCount() > 0:
		branch := random.IntN(a.TailBranchCount())
		index := random.IntN(len(a.TailBranches()[branch]))
		slow.tail = a.TailBranches()[branch][index:]
		a, err = a.ResumeAt(b, puzzle.AtTarget, branch, index, noon)
	default:
		end := []puzzle.End{puzzle.AtStart, puzzle.AtTarget, puzzle.AtEither}[random.IntN(3)]
		word := list[random.IntN(len(list))]
		slow, legal = slow.play(end, word)
		a, err = a.StepAt(b, end, word, noon)
		twice, errTwice := a.StepAt(b, end, word, noon)
		if twice.Revision != a.Revision || (errTwice == nil) != legal {
			t.Fatalf("%s sent twice to %s of %+v: %v", word, end, slow, errTwice)
		}
	}
	if (err == nil) != legal {
		t.Fatalf("in %+v the move is legal: %v, but got %v", slow, legal, err)
	}
	if !slow.solved {
		slow = slow.met()
	}
	return a, slow
}

func wantAgreement(t *testing.T, b puzzle.Board, list []string, a puzzle.Attempt, slow twoLists) {
	t.Helper()
	if !slices.Equal(a.Ladder(), slow.top) || (a.Status == puzzle.Solved) != slow.solved {
		t.Fatalf("%s at %v, want %+v", a.Status, a.Ladder(), slow)
	}
	if slow.solved {
		if _, flaw := ladder.Check(b.Graph.Lexicon(), slow.rules, a.Ladder()); flaw != nil || a.Word() != b.To {
			t.Fatalf("won with %v: %v", a.Ladder(), flaw)
		}
		return
	}
	if !slices.Equal(a.Tail(), slow.tail) && (a.Tail() != nil || len(slow.tail) > 1) {
		t.Fatalf("the tail is %v, want %+v", a.Tail(), slow)
	}
	before := slices.DeleteFunc(slices.Clone(list), func(word string) bool { return !slow.isStep(word, slow.tail[0]) })
	if got := b.ChoicesBefore(slow.tail[0]); !slices.Equal(slices.Sorted(slices.Values(got)), before) {
		t.Fatalf("the picker offers %v before %s, want %v", got, slow.tail[0], before)
	}
	a.Hinted = map[string]int{a.Word(): 2}
	if hint, ok := a.Hint(b); ok {
		if hint.StepsLeft != len(b.Route(a.Word()))-1 || len(b.Route(hint.Word)) != hint.StepsLeft || !slow.isStep(a.Word(), hint.Word) {
			t.Fatalf("in %+v the hint %+v is on no shortest ladder", slow, hint)
		}
	}
}

func TestTwoEndedPlayAgreesWithASlowReadingOfTheRules(t *testing.T) {
	for _, rules := range []ladder.Rules{{Set: ladder.Classic}, {Set: ladder.Flex}, {Set: ladder.Grow}, {Set: ladder.Link}, {Set: ladder.Link, Wildcard: "c"}} {
		random, met := rand.New(rand.NewPCG(15, 2)), 0
		for range 150 {
			var list []string
			for range 50 {
				word := ""
				for range 2 + random.IntN(3) {
					word += lexicon.Letters("abcж")[random.IntN(4)]
				}
				list = append(list, word)
			}
			list = slices.Compact(slices.Sorted(slices.Values(list)))
			ends := random.Perm(len(list))
			b := boardUnder(t, rules, list, list[ends[0]], list[ends[1]])
			a, slow := puzzle.Begin(b.From, puzzle.Ranked, noon), twoLists{rules: rules, top: []string{b.From}, tail: []string{b.To}}
			for moves := 0; moves < 150 && !slow.solved; moves++ {
				a, slow = moveAtRandom(t, random, b, list, a, slow)
				wantAgreement(t, b, list, a, slow)
			}
			if a.Winning != "" {
				met++
			}
		}
		if met < 5 {
			t.Errorf("under %+v the parts met in only %d games", rules, met)
		}
	}
}
