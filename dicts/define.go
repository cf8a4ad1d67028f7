package dicts

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"io"
	"sort"
	"strings"
	"sync"

	"github.com/wordlink/wordlink/rules/lexicon"
)

// Definition is one meaning of a word.
type Definition struct {
	// Base is the form that is defined: mouse, for mice.
	Base string
	// PartOfSpeech is "noun", "verb", "adjective", "adverb" or the like.
	PartOfSpeech string
	Gloss        string
}

// The file has a line for each word, in order: either "word, part of speech,
// gloss" or, for an inflection, "word, key of another line", between tabs.
// A key is a word, or "word/verb" for the sense that only inflections use.
//
//go:embed built/definitions.tsv.gz
var definitionsFile []byte

var definitionLines = sync.OnceValue(func() []string {
	unpacker, err := gzip.NewReader(bytes.NewReader(definitionsFile))
	if err != nil {
		panic("dicts: the embedded definitions are damaged: " + err.Error())
	}
	text, err := io.ReadAll(unpacker)
	if err != nil {
		panic("dicts: the embedded definitions are damaged: " + err.Error())
	}
	return strings.Split(string(text), "\n")
})

// Define gives the meaning of an English word that a player most likely has
// in mind. It never gives an offensive or sexual sense, so a word that has no
// other has no definition.
func Define(word string) (Definition, bool) {
	key := lexicon.English.Normalize(word)
	if lexicon.Validate(key) != nil {
		return Definition{}, false
	}
	line, found := definitionLine(key)
	if found && !strings.Contains(line, "\t") {
		key = line
		line, found = definitionLine(key)
	}
	if !found {
		return Definition{}, false
	}
	base, _, _ := strings.Cut(key, "/")
	partOfSpeech, gloss, _ := strings.Cut(line, "\t")
	return Definition{Base: base, PartOfSpeech: partOfSpeech, Gloss: gloss}, true
}

// definitionLine finds what follows a key on its line.
func definitionLine(key string) (string, bool) {
	lines, prefix := definitionLines(), key+"\t"
	at := sort.SearchStrings(lines, prefix)
	if at == len(lines) {
		return "", false
	}
	return strings.CutPrefix(lines[at], prefix)
}
