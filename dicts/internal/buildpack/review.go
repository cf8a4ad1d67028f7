package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

const (
	puzzlesPerTrack = 25
	missingShown    = 600
	// longestEnd is that of the link track.
	longestEnd = 7
)

// review prints a part of a pack, for somebody to read and mend.
type review struct {
	part string
	seed uint64
	out  io.Writer
}

func (r review) print(d *dictionary) error {
	switch r.part {
	case "":
		counts := map[lexicon.Tier]int{}
		for id := range lexicon.ID(d.lexicon.Len()) {
			counts[d.lexicon.Tier(id)]++
		}
		r.printf("%s: %d accepted, %d familiar, %d common\n",
			d.pack.Slug, d.lexicon.Len(), counts[lexicon.Familiar]+counts[lexicon.Common], counts[lexicon.Common])
	case "words":
		for letters := 2; letters <= shortLetters; letters++ {
			r.words(d, letters, "common, ends", isEnd)
			r.words(d, letters, "common, not ends", func(w *word) bool { return w.Tier == lexicon.Common && w.Inflected })
			r.words(d, letters, "familiar", func(w *word) bool { return w.Tier == lexicon.Familiar })
		}
	case "ends":
		for letters := shortLetters + 1; letters <= longestEnd; letters++ {
			r.words(d, letters, "common, ends", isEnd)
		}
	case "unfamiliar":
		for letters := 2; letters <= shortLetters; letters++ {
			r.words(d, letters, "only accepted, and in some use", func(w *word) bool {
				return w.Tier == lexicon.Accepted && (letters < 4 || !w.Inflected && w.zipf >= d.pack.Recipe.Familiar-1)
			})
		}
	case "missing":
		r.section("the most used short words that are not accepted", d.missing(2, shortLetters))
		r.section("the most used longer ones", d.missing(shortLetters+1, mostLetters))
	case "lists":
		for _, name := range []string{blocked, sensitive} {
			r.section(name, d.expanded[name].words)
			r.section("not "+name+", since another word has the form too", d.expanded[name].spared)
		}
	case "puzzles":
		return r.puzzles(d)
	default:
		return fmt.Errorf("there is no part %q to show", r.part)
	}
	return nil
}

func isEnd(w *word) bool { return w.Tier == lexicon.Common && !w.Inflected }

func (r review) printf(format string, args ...any) {
	_, _ = fmt.Fprintf(r.out, format, args...) // a closed pipe only means that the reader has seen enough
}

func (r review) section(title string, words []string) {
	r.printf("# %s (%d)\n%s\n", title, len(words), wrap(words))
}

func (r review) words(d *dictionary, letters int, title string, wanted func(*word) bool) {
	var spellings []string
	for id := range lexicon.ID(d.lexicon.Len()) {
		if w := d.words[d.lexicon.Word(id)]; lexicon.Length(w.Word) == letters && wanted(w) {
			spellings = append(spellings, w.spelling)
		}
	}
	r.section(fmt.Sprintf("%d letters: %s", letters, title), spellings)
}

func (d *dictionary) missing(least, most int) []string {
	zipf := d.forms.Zipf
	words := slices.DeleteFunc(slices.Collect(maps.Keys(zipf)), func(spelling string) bool {
		folded := d.language.Normalize(spelling)
		_, accepted := d.lexicon.Find(folded)
		return accepted || lexicon.Length(folded) < least || lexicon.Length(folded) > most || !d.isTypable(folded)
	})
	slices.SortFunc(words, func(a, b string) int { return cmp.Or(cmp.Compare(zipf[b], zipf[a]), strings.Compare(a, b)) })
	return words[:min(len(words), missingShown)]
}

// puzzles prints dailies, each with a ladder that a player might be shown.
func (r review) puzzles(d *dictionary) error {
	random := rand.New(rand.NewPCG(r.seed, 0))
	unfamiliar := func(id lexicon.ID) bool { return d.lexicon.Tier(id) < lexicon.Familiar }
	for _, track := range puzzle.Tracks() {
		graph, err := ladder.NewGraph(d.lexicon, ladder.Rules{Set: track.Rules})
		if err != nil {
			return err
		}
		maker := puzzle.Maker{Graph: graph}.Remembering()
		r.printf("# %s\n", track.Name)
		var used []puzzle.Pair
		for day := range puzzlesPerTrack {
			pair, ok := maker.Daily(track, time.Weekday(day%7), used, random)
			if !ok {
				return fmt.Errorf("the %s track has no puzzle", track.Name)
			}
			used = append(used, pair)
			from, _ := d.lexicon.Find(pair.From)
			to, _ := d.lexicon.Find(pair.To)
			var spellings []string
			for _, id := range graph.Solve(ladder.Query{From: from, To: to, Avoid: unfamiliar}).Ladder {
				spellings = append(spellings, d.words[d.lexicon.Word(id)].spelling)
			}
			r.printf("%s\n", strings.Join(spellings, " "))
		}
	}
	return nil
}
