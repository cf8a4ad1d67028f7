package puzzle_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

func builtinMaker(t testing.TB, slug string, rules ladder.Rules) puzzle.Maker {
	t.Helper()
	words, err := dicts.Load(slug)
	if err != nil {
		t.Fatal(err)
	}
	graph, err := ladder.NewGraph(words, rules)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle.Maker{Graph: graph, Kids: slug == "en-kids"}
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 2026)) }

func weekdayOf(puzzleIndex int) time.Weekday {
	return time.Date(2026, time.January, 1+puzzleIndex, 0, 0, 0, 0, time.UTC).Weekday()
}

func dailies(t testing.TB, maker puzzle.Maker, track puzzle.Track, days int) []puzzle.Pair {
	t.Helper()
	var used []puzzle.Pair
	for day := range days {
		pair, ok := maker.Daily(track, weekdayOf(day), used, seeded(day))
		if !ok {
			t.Fatalf("day %d has no puzzle", day)
		}
		used = append(used, pair)
	}
	return used
}

// plainSearch is a textbook breadth-first search through words of a tier or
// better. It gives the length and number of the shortest ladders, or −1 and 0.
func plainSearch(graph *ladder.Graph, pair puzzle.Pair, least lexicon.Tier) (steps, count int) {
	words := graph.Lexicon()
	from, _ := words.Find(pair.From)
	to, _ := words.Find(pair.To)
	if words.Tier(from) < least {
		return -1, 0
	}
	depth, ladders := make([]int16, words.Len()), make([]int32, words.Len())
	depth[from], ladders[from] = 1, 1
	for queue := []lexicon.ID{from}; len(queue) > 0; queue = queue[1:] {
		word := queue[0]
		if word == to {
			return int(depth[to]) - 1, int(ladders[to])
		}
		for _, next := range graph.Neighbors(word) {
			if depth[next] == 0 && words.Tier(next) >= least {
				depth[next] = depth[word] + 1
				queue = append(queue, next)
			}
			if depth[next] == depth[word]+1 {
				ladders[next] += ladders[word]
			}
		}
	}
	return -1, 0
}

func wantFair(t *testing.T, graph *ladder.Graph, pair puzzle.Pair) {
	t.Helper()
	if steps, _ := plainSearch(graph, pair, lexicon.Accepted); steps != pair.Par {
		t.Errorf("%v: the true par is %d", pair, steps)
	}
	if steps, _ := plainSearch(graph, pair, lexicon.Familiar); steps != pair.Par {
		t.Errorf("%v: familiar words take %d steps", pair, steps)
	}
}

func wantInviting(t *testing.T, graph *ladder.Graph, track puzzle.Track, pair puzzle.Pair) {
	t.Helper()
	for _, end := range []string{pair.From, pair.To} {
		id, _ := graph.Lexicon().Find(end)
		if entry := graph.Lexicon().Entry(id); entry.Tier != lexicon.Common || entry.Inflected {
			t.Errorf("%v: an end is %+v", pair, entry)
		}
	}
	wantLadders := 3
	if track.Name == "five" || pair.Par == 2 {
		wantLadders = 2
	}
	if _, count := plainSearch(graph, pair, lexicon.Familiar); count < wantLadders {
		t.Errorf("%v: only %d familiar ladders", pair, count)
	}
	if steps, _ := plainSearch(graph, pair, lexicon.Common); track.Name != "five" && (steps < 0 || steps > pair.Par+1) {
		t.Errorf("%v: common words take %d steps", pair, steps)
	}
}

func wantLengths(t *testing.T, track puzzle.Track, pair puzzle.Pair) {
	t.Helper()
	shorter, longer := min(len(pair.From), len(pair.To)), max(len(pair.From), len(pair.To))
	if shorter < track.MinLetters || longer > track.MaxLetters || track.Name == "link" && shorter == longer {
		t.Errorf("%v does not suit %s", pair, track.Name)
	}
}

func endsOf(pair puzzle.Pair) string { return min(pair.From, pair.To) + " " + max(pair.From, pair.To) }

func TestDailiesAreFairAndInvitingAndNeverRepeat(t *testing.T) {
	for slug, days := range map[string]int{"en-us": 365, "en-kids": 91} {
		for _, track := range puzzle.Tracks() {
			t.Run(slug+"/"+track.Name, func(t *testing.T) {
				t.Parallel()
				maker := builtinMaker(t, slug, ladder.Rules{Set: track.Rules})
				seen := map[string]bool{}
				for day, pair := range dailies(t, maker, track, days) {
					wantFair(t, maker.Graph, pair)
					wantLengths(t, track, pair)
					if seen[endsOf(pair)] {
						t.Errorf("%v comes back on day %d", pair, day)
					}
					seen[endsOf(pair)] = true
					// A child's longer words have too few inviting pairs to keep to the day's par.
					if maker.Kids && track.MaxLetters > 4 {
						if pair.Par < 2 || pair.Par > 4 {
							t.Errorf("%v is not for children", pair)
						}
						continue
					}
					wantInviting(t, maker.Graph, track, pair)
					if want := track.Par(weekdayOf(day), maker.Kids); pair.Par != want {
						t.Errorf("%v on day %d, want par %d", pair, day, want)
					}
				}
			})
		}
	}
}

func TestAnEndDoesNotComeBackWithinAFortnight(t *testing.T) {
	for _, track := range puzzle.Tracks() {
		lastDay := map[string]int{}
		for day, pair := range dailies(t, builtinMaker(t, "en-us", ladder.Rules{Set: track.Rules}), track, 120) {
			for _, end := range []string{pair.From, pair.To} {
				if last, ok := lastDay[end]; ok && day-last < 14 {
					t.Errorf("%s: %s is an end on days %d and %d", track.Name, end, last, day)
				}
				lastDay[end] = day
			}
		}
	}
}

func TestTheSameRandomNumbersGiveTheSamePuzzles(t *testing.T) {
	track := puzzle.Tracks()[0]
	maker := builtinMaker(t, "en-gb", ladder.Rules{})
	if first, again := dailies(t, maker, track, 30), dailies(t, maker, track, 30); !slices.Equal(first, again) {
		t.Errorf("first %v, then %v", first, again)
	}
}

func TestPracticeIsFairUnderEveryRuleSet(t *testing.T) {
	for _, rules := range []ladder.Rules{
		{Set: ladder.Classic}, {Set: ladder.Flex}, {Set: ladder.Grow}, {Set: ladder.Link}, {Set: ladder.Link, Wildcard: "e"},
	} {
		maker := builtinMaker(t, "en-us", rules)
		for i, ask := range []struct{ length, par int }{{0, 0}, {3, 0}, {0, 7}, {4, 1}, {4, 2}, {5, 6}, {6, 4}, {5, 10}} {
			pair, ok := maker.Practice(ask.length, ask.par, seeded(i))
			if !ok || ask.par > 0 && pair.Par != ask.par ||
				ask.length > 0 && (len(pair.From) != ask.length || len(pair.To) != ask.length) {
				t.Fatalf("%v, asked for %+v: got %v, %t", rules, ask, pair, ok)
			}
			wantFair(t, maker.Graph, pair)
		}
	}
}

// The log of this test is how to read puzzles after a change to the tiers.
func TestTheLadderShownForAPuzzleIsFamiliar(t *testing.T) {
	for _, slug := range []string{"en-us", "en-kids"} {
		for _, track := range puzzle.Tracks() {
			maker := builtinMaker(t, slug, ladder.Rules{Set: track.Rules})
			words := maker.Graph.Lexicon()
			var sample strings.Builder
			for _, pair := range dailies(t, maker, track, 28) {
				from, _ := words.Find(pair.From)
				to, _ := words.Find(pair.To)
				shown := maker.Graph.Solve(ladder.Query{From: from, To: to}).Ladder
				if slices.ContainsFunc(shown, func(id lexicon.ID) bool { return words.Tier(id) < lexicon.Familiar }) {
					t.Errorf("%v needs an unfamiliar word", words.Words(shown))
				}
				fmt.Fprintln(&sample, strings.Join(words.Words(shown), " "))
			}
			t.Logf("%s, %s:\n%s", slug, track.Name, &sample)
		}
	}
}

func BenchmarkDaily(b *testing.B) {
	for _, slug := range []string{"en-us", "en-kids"} {
		for _, track := range puzzle.Tracks() {
			b.Run(slug+"/"+track.Name, func(b *testing.B) {
				maker := builtinMaker(b, slug, ladder.Rules{Set: track.Rules})
				used := dailies(b, maker, track, 365)
				for day := 0; b.Loop(); day++ {
					maker.Daily(track, weekdayOf(day), used, seeded(day))
				}
			})
		}
	}
}

func BenchmarkLaddersToOrder(b *testing.B) {
	maker := builtinMaker(b, "en-us", ladder.Rules{})
	for seed := 0; b.Loop(); seed++ {
		made := 0
		for range maker.Ladders(puzzle.Book{Length: 4, LeastPar: 5, MostPar: 5}, seeded(seed)) {
			if made++; made == 200 {
				break
			}
		}
		if made != 200 {
			b.Fatalf("made only %d", made)
		}
	}
}
