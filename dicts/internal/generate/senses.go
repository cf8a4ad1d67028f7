package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/wordlink/wordlink/dicts/internal/wordnet"
)

// meaning is a gloss as one part of speech.
type meaning struct {
	part  wordnet.Part
	gloss string
}

// crude catches the senses that WordNet's own labels and the hidden words miss.
var crude = []string{
	"offensive term", "offensive name", "offensive word", "derogatory", "disparaging term",
	"vulgar term", "vulgar slang", "obscene term", "obscene word", "pejorative term", "insulting term", "ethnic slur",
	"homosexual", "effeminate", "promiscuous", "unchaste", "adulteress", "voluptuous", "seductive", "a woman's breast",
	"street name", "attractive woman", "attractive young woman", "ugly woman", "unpleasant woman", "unpleasant girl",
	"mentally deficient", "subnormal", "amorous advances", "waitress in a nightclub",
}

// plainer saves innocent glosses that happen to use a sensitive word.
var plainer = strings.NewReplacer("horny", "hornlike", " of either sex", "")

// decent reports whether a sense is fit to show a child.
func (e *english) decent(sense wordnet.Sense) bool {
	gloss := strings.ToLower(sense.Gloss)
	words := strings.FieldsFunc(gloss, func(r rune) bool { return !unicode.IsLetter(r) })
	return gloss != "" && !sense.Offensive && !slices.ContainsFunc(words, e.edits.hidden) &&
		!slices.ContainsFunc(sense.Synonyms, func(word string) bool { return e.edits.blocked[word] }) &&
		!slices.ContainsFunc(crude, func(phrase string) bool { return strings.Contains(gloss, phrase) })
}

// meaningWith is a lemma's most frequent decent sense that has the phrase.
func (e *english) meaningWith(lemma wordnet.Lemma, phrase string) (meaning, bool) {
	for _, sense := range e.wordnet.Senses(lemma) {
		sense.Gloss = plainer.Replace(sense.Gloss)
		if strings.Contains(sense.Gloss, phrase) && e.decent(sense) {
			return meaning{lemma.Part, sense.Gloss}, true
		}
	}
	return meaning{}, false
}

// firstMeaning is a lemma's most frequent decent sense. A hidden word has
// only the sense that senses.txt chooses for it.
func (e *english) firstMeaning(lemma wordnet.Lemma) (meaning, bool) {
	if e.edits.hidden(lemma.Word) {
		return meaning{}, false
	}
	return e.meaningWith(lemma, "")
}

// likeliestMeaning takes the part of speech that a child knows the word as,
// or else the one that is used most.
func (e *english) likeliestMeaning(word string) (meaning, bool) {
	asChild := map[wordnet.Part]set{
		wordnet.Noun: e.edits.things, wordnet.Verb: e.edits.actions, wordnet.Adjective: e.edits.qualities,
	}
	parts := slices.Clone(wordnet.Parts)
	slices.SortStableFunc(parts, func(a, b wordnet.Part) int {
		return e.wordnet.Uses(wordnet.Lemma{Word: word, Part: b}) - e.wordnet.Uses(wordnet.Lemma{Word: word, Part: a})
	})
	if i := slices.IndexFunc(parts, func(part wordnet.Part) bool { return asChild[part][word] }); i > 0 {
		parts[0], parts[i] = parts[i], parts[0]
	}
	for _, part := range parts {
		if found, ok := e.firstMeaning(wordnet.Lemma{Word: word, Part: part}); ok {
			return found, true
		}
	}
	return meaning{}, false
}

// chosenMeanings reads senses.txt and glosses.txt.
func (e *english) chosenMeanings() (map[string]meaning, error) {
	const fields = 3 // the word, its part of speech, and some text
	if slices.ContainsFunc(slices.Concat(e.edits.senses, e.edits.glosses), func(line []string) bool { return len(line) < fields }) {
		return nil, errors.New("each line of senses.txt and glosses.txt needs a word, a part of speech and some text")
	}
	chosen := map[string]meaning{}
	var problems []error
	for _, line := range e.edits.senses {
		lemma, phrase := wordnet.Lemma{Word: line[0], Part: wordnet.Part(line[1])}, strings.Join(line[2:], " ")
		found, ok := e.meaningWith(lemma, phrase)
		if !ok {
			problems = append(problems, fmt.Errorf("senses.txt: no sense of the %s %q has %q", lemma.Part, lemma.Word, phrase))
		}
		chosen[lemma.Word] = found
	}
	for _, line := range e.edits.glosses {
		chosen[line[0]] = meaning{wordnet.Part(line[1]), strings.Join(line[2:], " ")}
	}
	return chosen, errors.Join(problems...)
}
