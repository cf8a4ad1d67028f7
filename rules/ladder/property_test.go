package ladder_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// Small alphabets make for repeated letters and many links. The first letter of
// each serves as the wild one. Some letters are several code points, and begin
// like another letter.
var alphabets = [][]string{
	{"e", "a"},
	{"e", "a", "t", "s"},
	{"ñ", "n", "ß"},
	{"ж", "λ", "語", "𐐨", "a"},
	{"कि", "क", "की"},
	{"q", "q\u0303", "q\u0323\u0303"},
}

// world is a random dictionary under some rules, read both ways.
type world struct {
	*rand.Rand
	words *lexicon.Lexicon
	fast  *ladder.Graph
	slow  slowGraph
}

func (w world) anyWord() lexicon.ID { return lexicon.ID(w.IntN(w.words.Len())) }

// anyAvoid is nil half of the time.
func (w world) anyAvoid() func(lexicon.ID) bool {
	if w.IntN(2) == 0 {
		return nil
	}
	remainder := lexicon.ID(w.IntN(4))
	return func(id lexicon.ID) bool { return id%4 == remainder }
}

func randomLexicon(t *testing.T, random *rand.Rand, alphabet []string) *lexicon.Lexicon {
	t.Helper()
	entries := []lexicon.Entry{{Word: strings.Repeat(alphabet[0], 1+random.IntN(4))}}
	shortest, spread := 1+random.IntN(4), 1+random.IntN(4)
	for range random.IntN(60) {
		var word strings.Builder
		for range shortest + random.IntN(spread) {
			word.WriteString(alphabet[random.IntN(len(alphabet))])
		}
		entries = append(entries, lexicon.Entry{Word: word.String(), Tier: lexicon.Tier(random.IntN(3))})
	}
	words, err := lexicon.New(lexicon.Undetermined, entries)
	if err != nil {
		t.Fatal(err)
	}
	return words
}

func everyRules(wild string) []ladder.Rules {
	return []ladder.Rules{
		{Set: ladder.Classic}, {Set: ladder.Flex}, {Set: ladder.Grow}, {Set: ladder.Link},
		{Set: ladder.Link, Wildcard: wild},
	}
}

func inRandomWorlds(t *testing.T, check func(*testing.T, world)) {
	t.Helper()
	t.Parallel()
	for seed := range 60 {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		alphabet := alphabets[seed%len(alphabets)]
		words := randomLexicon(t, random, alphabet)
		for _, r := range everyRules(alphabet[0]) {
			t.Run(fmt.Sprint(seed, r), func(t *testing.T) {
				check(t, world{Rand: random, words: words, fast: graphOf(t, words, r), slow: newSlowGraph(words, r)})
			})
		}
	}
}

func TestAStepIsNamedAndPlacedAsTheRulesSay(t *testing.T) {
	inRandomWorlds(t, func(t *testing.T, w world) {
		for a, row := range w.slow {
			for b, want := range row {
				from, to := w.words.Word(lexicon.ID(a)), w.words.Word(lexicon.ID(b))
				step, err := w.fast.Rules().Step(from, to)
				if step.Move != want || (err == nil) != (want != "") {
					t.Fatalf("%s → %s is %q (%v), want %q", from, to, step.Move, err, want)
				}
				if want == "" || want == ladder.Wildcard {
					continue
				}
				letter := append(lexicon.Letters(to), "")[step.To]
				if got := strings.Join(play(lexicon.Letters(from), step, letter), ""); got != to {
					t.Fatalf("%+v on %s gives %s, want %s", step, from, got, to)
				}
			}
		}
	})
}

func TestAGraphHasExactlyTheLinksOfTheRules(t *testing.T) {
	inRandomWorlds(t, func(t *testing.T, w world) { wantSameGraph(t, w.fast, w.slow) })
}

func TestWordsWithHundredsOfAnagramsAreLinkedExactly(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 0))
	for _, word := range []string{"abcdef", "aabbccd", "aaaaabbbbb", "eeabcde"} {
		var list []string
		for letters := lexicon.Letters(word); len(list) < 300; {
			random.Shuffle(len(letters), func(i, j int) { letters[i], letters[j] = letters[j], letters[i] })
			list = append(list, strings.Join(letters, ""))
		}
		words := lexiconOf(t, list...)
		for _, r := range []ladder.Rules{{Set: ladder.Link}, {Set: ladder.Link, Wildcard: "e"}} {
			wantSameGraph(t, graphOf(t, words, r), newSlowGraph(words, r))
		}
	}
}

func wantSameGraph(t *testing.T, fast *ladder.Graph, slow slowGraph) {
	t.Helper()
	words, components := fast.Lexicon(), slow.components()
	for id := range lexicon.ID(words.Len()) {
		if got, want := fast.Neighbors(id), slow.neighbors(id); !slices.Equal(got, want) {
			t.Fatalf("%s leads to %v, want %v", words.Word(id), words.Words(got), words.Words(want))
		}
		if got := fast.Component(id); got != components[id] {
			t.Fatalf("%s is in component %d, want %d", words.Word(id), got, components[id])
		}
	}
	if got, want := fast.Stats(), slow.stats(); got != want {
		t.Fatalf("stats are %+v, want %+v", got, want)
	}
}

func TestShortestGivesOneOfTheShortestLadders(t *testing.T) {
	inRandomWorlds(t, func(t *testing.T, w world) {
		buf := []lexicon.ID{7, 7}
		for range 20 {
			from, to := w.anyWord(), w.anyWord()
			all := w.slow.shortest(from, to, nil)
			got, found := w.fast.Shortest(buf, from, to)
			if found != (all != nil) || found != slices.ContainsFunc(all, func(l []lexicon.ID) bool { return slices.Equal(l, got) }) {
				t.Fatalf("got %v, %t; want one of %v", got, found, all)
			}
		}
	})
}

func TestSolveCountsListsAndPicksTheMostFamiliar(t *testing.T) {
	inRandomWorlds(t, func(t *testing.T, w world) {
		for range 20 {
			q := ladder.Query{From: w.anyWord(), To: w.anyWord(), Limit: w.IntN(4) * w.IntN(8), Avoid: w.anyAvoid()}
			want := solutionAmong(w.words, w.slow.shortest(q.From, q.To, q.Avoid), q.Limit)
			if diff := cmp.Diff(want, w.fast.Solve(q)); diff != "" {
				t.Fatalf("%+v (-want +got):\n%s", q, diff)
			}
		}
	})
}

func solutionAmong(words *lexicon.Lexicon, all [][]lexicon.ID, limit int) ladder.Solution {
	if all == nil {
		return ladder.Solution{}
	}
	rareness := func(l []lexicon.ID) []int {
		perTier := make([]int, 3)
		for _, id := range l {
			perTier[words.Tier(id)]++
		}
		return perTier
	}
	best := slices.MinFunc(all, func(a, b []lexicon.ID) int { return slices.Compare(rareness(a), rareness(b)) })
	want := ladder.Solution{Found: true, Steps: len(best) - 1, Count: int64(len(all)), Ladder: best}
	if limit > 0 {
		others := slices.DeleteFunc(all, func(l []lexicon.ID) bool { return slices.Equal(l, best) })
		want.Ladders = append([][]lexicon.ID{best}, others[:min(len(others), limit-1)]...)
	}
	return want
}

func TestDistancesAreTheLengthsOfShortestLadders(t *testing.T) {
	inRandomWorlds(t, func(t *testing.T, w world) {
		target, avoid := w.anyWord(), w.anyAvoid()
		want := slices.Repeat([]int32{-1}, w.words.Len())
		for from := range want {
			if all := w.slow.shortest(lexicon.ID(from), target, avoid); all != nil {
				want[from] = int32(len(all[0]) - 1)
			}
		}
		if got := w.fast.DistancesTo(target, avoid); !slices.Equal(got, want) {
			t.Fatalf("distances to %s are %v, want %v", w.words.Word(target), got, want)
		}
	})
}
