package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/wordlink/wordlink/dicts/internal/wordnet"
)

// glossary builds the file that dicts.Define reads, and which it describes.
type glossary struct {
	*english
	chosen map[string]meaning
	lines  set
}

func (e *english) definitions(words tiers) ([]byte, error) {
	chosen, err := e.chosenMeanings()
	if err != nil {
		return nil, err
	}
	g := glossary{english: e, chosen: chosen, lines: set{}}
	for word := range words {
		g.define(word)
	}
	var out bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // The level is valid.
	_, err = packer.Write([]byte(strings.Join(slices.Sorted(maps.Keys(g.lines)), "\n")))
	err = errors.Join(err, packer.Close())
	return out.Bytes(), err
}

func (g glossary) define(word string) {
	own, hasOwn := g.own(word)
	if _, isChosen := g.chosen[word]; !isChosen && (!hasOwn || !g.standsAlone(word, own)) {
		for _, base := range g.bases(word) {
			if g.refer(word, base) {
				return
			}
		}
	}
	if hasOwn {
		g.add(word, string(own.part), own.gloss)
	}
}

func (g glossary) own(word string) (meaning, bool) {
	if found, ok := g.chosen[word]; ok {
		return found, true
	}
	return g.likeliestMeaning(word)
}

// standsAlone reports whether a participle, such as tired or boring, is used
// often enough as a word of its own to be defined as one.
func (g glossary) standsAlone(word string, own meaning) bool {
	const oftenEnough = 5
	participle := strings.HasSuffix(word, "ed") || strings.HasSuffix(word, "ing")
	return participle && g.wordnet.Uses(wordnet.Lemma{Word: word, Part: own.part}) >= oftenEnough
}

// refer defines an inflection by its base, if the base has a decent meaning.
func (g glossary) refer(word string, base wordnet.Lemma) bool {
	usual, ok := g.own(base.Word)
	fits := usual.part == base.Part || isPlural(word) && slices.Contains(g.bases(word), wordnet.Lemma{Word: base.Word, Part: usual.part})
	if !ok || !fits {
		// Barked is the verb's, even where bark is defined as the noun.
		if usual, ok = g.firstMeaning(base); !ok || g.edits.sensitive[word] {
			return false
		}
	}
	key := base.Word
	if !fits || len(g.bases(base.Word)) > 0 {
		key += "/" + string(usual.part)
	}
	g.add(key, string(usual.part), usual.gloss)
	g.add(word, key)
	return true
}

func (g glossary) add(fields ...string) { g.lines[strings.Join(fields, "\t")] = true }
