package dicts_test

import (
	"strings"
	"testing"
	"unicode"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/rules/lexicon"
)

func TestAWordGetsTheSenseThatAPlayerExpects(t *testing.T) {
	for word, want := range map[string]dicts.Definition{
		"bear":   {Base: "bear", PartOfSpeech: "noun", Gloss: "mammals"},
		"mice":   {Base: "mouse", PartOfSpeech: "noun", Gloss: "rodents"},
		"ducks":  {Base: "duck", PartOfSpeech: "noun", Gloss: "bird"},
		"ducked": {Base: "duck", PartOfSpeech: "verb", Gloss: "downwards"},
		"went":   {Base: "go", PartOfSpeech: "verb", Gloss: "move"},
		"tired":  {Base: "tired", PartOfSpeech: "adjective", Gloss: "energy"},
		"Café":   {Base: "cafe", PartOfSpeech: "noun", Gloss: "restaurant"},
		"kite":   {Base: "kite", PartOfSpeech: "noun", Gloss: "plaything"},
		"and":    {Base: "and", PartOfSpeech: "conjunction", Gloss: "together"},
		"fairy":  {Base: "fairy", PartOfSpeech: "noun", Gloss: "magical"},
		"tart":   {Base: "tart", PartOfSpeech: "adjective", Gloss: "sour"},
		"screw":  {Base: "screw", PartOfSpeech: "verb", Gloss: "turn"},
		"bunny":  {Base: "bunny", PartOfSpeech: "noun", Gloss: "rabbit"},
		"tits":   {Base: "tit", PartOfSpeech: "noun", Gloss: "birds"},
		"cock":   {Base: "cock", PartOfSpeech: "noun", Gloss: "chicken"},
	} {
		got, _ := dicts.Define(word)
		if got.Base != want.Base || got.PartOfSpeech != want.PartOfSpeech || !strings.Contains(got.Gloss, want.Gloss) {
			t.Errorf("%s: got %+v, want %+v", word, got, want)
		}
	}
}

func TestSomeStringsHaveNoDefinition(t *testing.T) {
	for _, word := range append(dicts.Blocked(lexicon.English), "", "zzzz", "duck/verb", "cat\tnoun", "sexy", "orgy") {
		if got, ok := dicts.Define(word); ok {
			t.Errorf("%q: got %+v", word, got)
		}
	}
}

func TestNoDefinitionUsesAHiddenWord(t *testing.T) {
	words, hidden := load(t, "en-large"), hiddenWords()
	for id := range lexicon.ID(words.Len()) {
		word := words.Word(id)
		definition, _ := dicts.Define(word)
		shown := strings.FieldsFunc(strings.ToLower(definition.Gloss), func(r rune) bool { return !unicode.IsLetter(r) })
		if !hidden[word] {
			shown = append(shown, definition.Base)
		}
		for _, used := range shown {
			if hidden[used] {
				t.Errorf("%s: %+v", word, definition)
			}
		}
	}
}

func TestNearlyEveryFamiliarWordIsDefined(t *testing.T) {
	words := load(t, "en-us")
	familiar, defined := 0, 0
	for id := range lexicon.ID(words.Len()) {
		if words.Tier(id) >= lexicon.Familiar {
			familiar++
			if _, ok := dicts.Define(words.Word(id)); ok {
				defined++
			}
		}
	}
	t.Logf("%d of %d", defined, familiar)
	if defined*100 < familiar*98 {
		t.Error("want 98%")
	}
}
