package main

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wordlink/wordlink/dicts/internal/pack"
	"github.com/wordlink/wordlink/dicts/internal/wordfile"
)

// The files of a pack's edits folder, each of which explains itself.
const (
	added     = "added"
	removed   = "removed"
	obscure   = "obscure"
	familiar  = "familiar"
	common    = "common"
	ends      = "ends"
	notEnds   = "not-ends"
	blocked   = "blocked"
	sensitive = "sensitive"
)

var editFiles = []string{added, removed, obscure, familiar, common, ends, notEnds, blocked, sensitive}

// edits has the entries of each file.
type edits map[string][]string

func readEdits(dir string) (edits, error) {
	e := edits{}
	for _, name := range editFiles {
		text, err := os.ReadFile(filepath.Join(dir, "edits", name+".txt"))
		if err != nil {
			return nil, err
		}
		e[name] = wordfile.Words(strings.ToLower(string(text)))
	}
	return e, nil
}

// digest changes with whatever in a pack's folder changes its built files.
func (e edits) digest(p pack.Pack) []byte {
	return fmt.Appendf(nil, "%x\n", sha256.Sum256(fmt.Append(nil, p.Language, p.Recipe, e)))
}

// expansion is what the entries of a file stand for.
type expansion struct {
	words []string
	// spared are the forms that a + passed over, since another word has them too.
	spared []string
}

// expand reads "word+" as the word with its forms, and "-word" as an exception.
func expand(entries []string, f forms, plural string) expansion {
	words, families := map[string]bool{}, map[string]bool{}
	for _, entry := range entries {
		word, withForms := strings.CutSuffix(entry, "+")
		words[word], families[word] = true, families[word] || withForms
		if withForms && !f.isHeadword(word) && len(f.Headwords[word+plural]) > 0 && !f.isHeadword(word+plural) {
			words[word+plural] = true
		}
	}
	var spared []string
	inFamily := func(headword string) bool { return families[headword] }
	outside := func(headword string) bool { return !families[headword] }
	for form, headwords := range f.Headwords {
		switch {
		case words[form] || !slices.ContainsFunc(headwords, inFamily):
		case slices.ContainsFunc(headwords, outside) && !families[strings.TrimSuffix(form, plural)]:
			spared = append(spared, form)
		default:
			words[form] = true
		}
	}
	for _, entry := range entries {
		if word, ok := strings.CutPrefix(entry, "-"); ok {
			delete(words, entry)
			delete(words, word)
		}
	}
	slices.Sort(spared)
	return expansion{words: slices.Sorted(maps.Keys(words)), spared: spared}
}
