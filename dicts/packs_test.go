package dicts_test

import (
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

func eachPack(t *testing.T, test func(t *testing.T, words *lexicon.Lexicon)) {
	t.Helper()
	for _, slug := range slices.DeleteFunc(dicts.Slugs(), dicts.IsEnglish) {
		t.Run(slug, func(t *testing.T) {
			t.Parallel()
			test(t, load(t, slug))
		})
	}
}

func makerOf(t *testing.T, words *lexicon.Lexicon, set ladder.RuleSet) puzzle.Maker {
	t.Helper()
	graph, err := ladder.NewGraph(words, ladder.Rules{Set: set})
	if err != nil {
		t.Fatal(err)
	}
	return puzzle.Maker{Graph: graph}
}

func TestEveryPackKeepsItsPromiseOfEveryTrack(t *testing.T) {
	for _, pack := range dicts.Builtins() {
		if !pack.EveryTrack {
			continue
		}
		words := load(t, pack.Slug)
		makers := map[ladder.RuleSet]puzzle.Maker{ladder.Classic: makerOf(t, words, ladder.Classic), ladder.Link: makerOf(t, words, ladder.Link)}
		for _, track := range puzzle.Tracks() {
			maker := makers[track.Rules]
			if !maker.Supports(track) {
				t.Errorf("%s has no puzzle for %s", pack.Slug, track.Name)
			}
			if narrow := !maker.Varies(track); narrow != slices.Contains(pack.Narrow, track.Name) {
				t.Errorf("%s: whether %s is narrow is %t, and pack.json must agree", pack.Slug, track.Name, narrow)
			}
		}
	}
}

// plainSteps searches outward by trying every letter in every place.
func plainSteps(words *lexicon.Lexicon, pair puzzle.Pair, least lexicon.Tier, neighbors [][]lexicon.ID) int {
	from, _ := words.Find(pair.From)
	seen := make([]bool, words.Len())
	for steps, ring := 0, []lexicon.ID{from}; len(ring) > 0; steps++ {
		var next []lexicon.ID
		for _, id := range ring {
			if seen[id] || words.Tier(id) < least {
				continue
			}
			if words.Word(id) == pair.To {
				return steps
			}
			if neighbors[id] == nil {
				neighbors[id] = oneChangeFrom(words, words.Word(id))
			}
			seen[id], next = true, append(next, neighbors[id]...)
		}
		ring = next
	}
	return -1
}

func oneChangeFrom(words *lexicon.Lexicon, word string) (found []lexicon.ID) {
	alphabet := words.Alphabet()
	for place := range lexicon.Length(word) {
		letters := lexicon.Letters(word)
		for _, letters[place] = range alphabet {
			if id, ok := words.Find(strings.Join(letters, "")); ok {
				found = append(found, id)
			}
		}
	}
	return found
}

func TestAYearOfEachPacksClassicDailiesIsFairByAPlainSearch(t *testing.T) {
	eachPack(t, func(t *testing.T, words *lexicon.Lexicon) {
		track, maker := puzzle.Tracks()[0], makerOf(t, words, ladder.Classic).Remembering()
		random, neighbors := rand.New(rand.NewPCG(1, 2)), make([][]lexicon.ID, words.Len())
		var used []puzzle.Pair
		var missed [7]int
		for day := range 365 {
			// A day whose par the words lack searches for long, and then takes a midweek par.
			// After two such weeks, the test goes straight to that.
			weekday := time.Weekday(day % 7)
			if missed[weekday] >= 2 {
				weekday = time.Thursday
			}
			pair, ok := maker.Daily(track, weekday, used, random)
			if pair.Par != track.Par(weekday, false) {
				missed[weekday]++
			}
			if !ok || slices.Contains(used, pair) {
				t.Fatalf("day %d has no new pair: %v", day, pair)
			}
			used = append(used, pair)
			all, familiar := plainSteps(words, pair, lexicon.Accepted, neighbors), plainSteps(words, pair, lexicon.Familiar, neighbors)
			if all != pair.Par || familiar != pair.Par {
				t.Errorf("%v takes %d steps, and %d by familiar words", pair, all, familiar)
			}
		}
	})
}

func TestAPackAcceptsOrdinaryInflectionsAndNoNamesOrSymbols(t *testing.T) {
	for slug, c := range map[string]struct{ accepted, refused, bases, inflections string }{
		"es-es": {"comíamos dijeron canté niñas hablaréis", "madrid km", "casa comer año", "casas comió"},
		"fr-fr": {"mangions fûmes irez chevaux cœurs", "lyon km", "mère manger chat", "chats mangeait"},
		"de-de": {"gingst Häusern dem zwölf größer Fußball", "berlin km", "haus gehen schön", "häuser ging"},
		"pt-br": {"comíamos fizeram cantei maçãs prefeito falamos durmo vê está", "curitiba km falamo comemo mantê abax", "casa comer gato", "gatos comeu"},
	} {
		words := load(t, slug)
		find := func(typed string) (lexicon.ID, bool) { return words.Find(words.Language().Normalize(typed)) }
		for list, want := range map[string]bool{c.accepted: true, c.refused: false} {
			for word := range strings.FieldsSeq(list) {
				if _, ok := find(word); ok != want {
					t.Errorf("%s: %s is accepted: %t", slug, word, ok)
				}
			}
		}
		for list, want := range map[string]bool{c.bases: false, c.inflections: true} {
			for word := range strings.FieldsSeq(list) {
				if id, ok := find(word); !ok || words.Entry(id).Inflected != want {
					t.Errorf("%s: want %s present, and inflected %t", slug, word, want)
				}
			}
		}
	}
}

func TestTheExamplesOfEnglishAndOfEveryPackAreFamiliarWordsAndLegalSteps(t *testing.T) {
	checkExamples(t, load(t, "en-us"))
	eachPack(t, checkExamples)
}

func checkExamples(t *testing.T, words *lexicon.Lexicon) {
	t.Helper()
	e := dicts.ExamplesIn(words.Language())
	climb := func(set ladder.RuleSet, least int, example ...string) {
		if len(example) < least {
			t.Errorf("%v has fewer than %d words", example, least)
		}
		for i, word := range example {
			if got := standing(words, word); got != "familiar" && got != "common" {
				t.Errorf("%s is %s", word, got)
			}
			if set == "" || i == 0 {
				continue
			}
			if _, err := (ladder.Rules{Set: set}).Step(example[i-1], word); err != nil {
				t.Error(err)
			}
		}
	}
	climb(ladder.Classic, 4, e.Ladder...)
	climb(ladder.Classic, 3, e.Classic...)
	climb(ladder.Grow, 3, e.Flex...)
	climb(ladder.Link, 3, e.Link...)
	climb(ladder.Grow, 3, e.Grid.Chain...)
	middles := puzzle.Lesson{From: e.Lesson.From, To: e.Lesson.To}.Middles()
	climb("", 2, middles...)
	for _, middle := range middles {
		climb(ladder.Classic, 3, e.Lesson.From, middle, e.Lesson.To)
	}
	for want, pair := range map[ladder.Move][]string{
		ladder.Change: e.Moves.Change, ladder.Add: e.Moves.Add, ladder.Remove: e.Moves.Remove, ladder.Swap: e.Moves.Swap, ladder.Shift: e.Moves.Move,
	} {
		climb(ladder.Link, 2, pair...)
		if step, _ := (ladder.Rules{Set: ladder.Link}).Step(pair[0], pair[1]); step.Move != want {
			t.Errorf("%v shows %v, not %v", pair, step.Move, want)
		}
	}
	climb("", 10, e.Ghost...)
	climb("", 6, e.Grid.Seeds...)
	climb("", 7, e.Grid.Series...)
	clued, _, _ := strings.Cut(e.Clue, ":")
	climb("", 1, words.Language().Normalize(clued))
	if len(e.Ghost) != 10 || len(e.Grid.Series) != 7 || e.Grid.SeriesName == "" || e.FirstLetters == "" {
		t.Errorf("want ten words for Ghost, a named series of seven, and first letters: %+v", e)
	}
}

func TestALanguageWithoutAPackTakesTheExamplesOfTheNext(t *testing.T) {
	if e := dicts.ExamplesIn("ru", lexicon.Language("fr").Folded()); !e.AreIn("fr") {
		t.Errorf("got %s, want French", e.Language)
	}
	if e := dicts.ExamplesIn("ru", ""); !e.AreIn(lexicon.English) {
		t.Errorf("got %s, want English", e.Language)
	}
}
