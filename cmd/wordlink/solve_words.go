package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/lexicon"
)

const maxListBytes = 64 << 20

func builtinEdition(slug string) (catalog.Edition, error) {
	var slugs []string
	for _, builtin := range dicts.Builtins() {
		if builtin.Slug == slug {
			words, err := dicts.Load(slug)
			return catalog.Edition{Dictionary: catalog.Dictionary{Slug: slug, Name: builtin.Name, Language: builtin.Language}, Words: words}, err
		}
		slugs = append(slugs, builtin.Slug)
	}
	return catalog.Edition{}, fmt.Errorf("no built-in dictionary is called %q: choose %s, or give your own list with --words", slug, either(slugs))
}

// ownEdition reads a list in no particular language, so that nothing is
// filtered out and no accent is folded.
func ownEdition(path string, terminal console) (catalog.Edition, error) {
	name, source := "the list", terminal.in
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return catalog.Edition{}, fmt.Errorf("cannot read the list: %w", err)
		}
		defer file.Close()
		name, source = path, file
	}
	words, err := readOwnList(source, terminal.err)
	if err != nil {
		return catalog.Edition{}, fmt.Errorf("cannot read %s: %w", name, err)
	}
	return catalog.Edition{Dictionary: catalog.Dictionary{Name: name, Language: words.Language()}, Words: words}, nil
}

// readOwnList takes a word from each line, and warns of the lines that have none.
func readOwnList(source io.Reader, warnings io.Writer) (*lexicon.Lexicon, error) {
	text, err := io.ReadAll(io.LimitReader(source, maxListBytes+1))
	switch {
	case err != nil:
		return nil, err
	case len(text) > maxListBytes:
		return nil, errors.New("a list has at most 64 MiB")
	case !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0:
		return nil, errors.New("it is not UTF-8 text")
	}
	var words, skipped []string
	for i, line := range strings.Split(string(text), "\n") {
		word := lexicon.Undetermined.Normalize(line)
		if word == "" || word[0] == '#' {
			continue
		}
		if err := lexicon.Validate(word); err != nil {
			skipped = append(skipped, fmt.Sprintf("line %d: %v", i+1, err))
			continue
		}
		words = append(words, word)
	}
	if len(words) == 0 {
		return nil, errors.New("it has no words; put one on each line")
	}
	if len(skipped) > 0 {
		fmt.Fprintf(warnings, "wordlink: skipped %s, starting with %s\n", countOf(len(skipped), "line"), skipped[0])
	}
	return lexicon.FromWords(lexicon.Undetermined, words)
}
