package dicts_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/dicts/internal/wordfile"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// longestClue fits one line of a worksheet.
const longestClue = 60

// cluedWords lists the words of the clue files, which must be in order.
func cluedWords(t *testing.T) []string {
	t.Helper()
	names, err := filepath.Glob("clues/en/*.txt")
	if err != nil || len(names) == 0 {
		t.Fatalf("no clue files: %v", err)
	}
	var all []string
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		previous := ""
		for _, fields := range wordfile.Lines(string(text)) {
			if fields[0] <= previous {
				t.Errorf("%s: %s comes after %s", name, fields[0], previous)
			}
			previous = fields[0]
			all = append(all, fields[0])
		}
	}
	return all
}

func wordsOfClue(word string) []string {
	clue := strings.ToLower(dicts.Clue(lexicon.English, word))
	return strings.FieldsFunc(clue, func(r rune) bool { return !unicode.IsLetter(r) })
}

// stems gives a word, the base that it is defined by, and each word that it
// is with an ending taken off.
func stems(english *lexicon.Lexicon, word string) []string {
	found := []string{word}
	if meaning, ok := dicts.Define(word); ok {
		found = append(found, meaning.Base)
	}
	for _, ending := range []string{"s", "es", "ed", "en", "ing", "er", "est", "y", "ly"} {
		rest, ok := strings.CutSuffix(word, ending)
		if !ok || len(rest) < 3 {
			continue
		}
		candidates := []string{rest}
		if ending != "s" && ending != "ly" {
			candidates = append(candidates, rest+"e")
		}
		if rest[len(rest)-1] == rest[len(rest)-2] {
			candidates = append(candidates, rest[:len(rest)-1])
		}
		for _, candidate := range candidates {
			if id, ok := english.Find(candidate); ok && english.Tier(id) == lexicon.Common {
				found = append(found, candidate)
			}
		}
	}
	return found
}

func TestAClueIsShortAndHoldsNeitherItsWordNorItsStem(t *testing.T) {
	english, err := dicts.Load("en-large")
	if err != nil {
		t.Fatal(err)
	}
	for _, word := range cluedWords(t) {
		clue := dicts.Clue(lexicon.English, word)
		if clue == "" || len(clue) > longestClue {
			t.Errorf("%s: %q has %d characters", word, clue, len(clue))
		}
		own := stems(english, word)
		for _, used := range wordsOfClue(word) {
			shared := slices.ContainsFunc(stems(english, used), func(stem string) bool { return slices.Contains(own, stem) })
			compound := len(word) > 3 && (strings.HasPrefix(used, word) || strings.HasSuffix(used, word))
			if shared || compound {
				t.Errorf("%s: %q gives it away with %q", word, clue, used)
			}
		}
	}
}

func TestNoClueUsesOrAsksForAHiddenWord(t *testing.T) {
	hidden := map[string]bool{}
	for _, word := range slices.Concat(dicts.Blocked(lexicon.English), dicts.Sensitive(lexicon.English)) {
		hidden[word] = true
	}
	for _, word := range cluedWords(t) {
		for _, used := range append(wordsOfClue(word), word) {
			if hidden[used] {
				t.Errorf("%s: %q is hidden", word, used)
			}
		}
	}
}

// Words that are two steps apart can follow the same word, so no two words at
// all share a clue.
func TestEveryWordHasAClueOfItsOwn(t *testing.T) {
	byClue := map[string]string{}
	for _, word := range cluedWords(t) {
		clue := dicts.Clue(lexicon.English, word)
		if other, taken := byClue[clue]; taken {
			t.Errorf("%s and %s share %q", other, word, clue)
		}
		byClue[clue] = word
	}
}

func TestNearlyEveryCommonWordOfALadderHasAClue(t *testing.T) {
	for _, builtin := range dicts.Builtins() {
		if builtin.Language != lexicon.English {
			continue
		}
		words, err := dicts.Load(builtin.Slug)
		if err != nil {
			t.Fatal(err)
		}
		var wanted int
		var missing []string
		for id := range lexicon.ID(words.Len()) {
			word := words.Word(id)
			if words.Tier(id) != lexicon.Common || len(word) < 3 || len(word) > 5 && !builtin.Kids {
				continue
			}
			wanted++
			if dicts.Clue(builtin.Language, word) == "" {
				missing = append(missing, word)
			}
		}
		t.Logf("%s: %d of %d words have a clue", builtin.Slug, wanted-len(missing), wanted)
		if wanted == 0 || len(missing)*100 > wanted*2 {
			t.Errorf("%s: over 2%% of %d words have no clue: %v", builtin.Slug, wanted, missing)
		}
	}
}

func TestOnlyEnglishWordsHaveBuiltInClues(t *testing.T) {
	if got := dicts.Clue(lexicon.English, "hat"); got != "you wear it on your head" {
		t.Errorf("hat: %q", got)
	}
	if got := dicts.Clue("de", "hat"); got != "" {
		t.Errorf("German hat: %q", got)
	}
}
