package main

import (
	"fmt"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/dicts/wordlist"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/lexicon"
)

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
	list, err := readList(path, wordlist.Options{Language: lexicon.Undetermined, Unfiltered: true}, terminal)
	if err != nil {
		return catalog.Edition{}, err
	}
	if list.Skipped > 0 {
		fmt.Fprintf(terminal.err, "wordlink: skipped %s, starting with %s\n", countOf(list.Skipped, "%d items"), describeProblem(list.Problems[0]))
	}
	words, err := lexicon.New(lexicon.Undetermined, list.Entries(nil, nil))
	return catalog.Edition{Dictionary: catalog.Dictionary{Name: listName(path), Language: lexicon.Undetermined}, Words: words}, err
}
