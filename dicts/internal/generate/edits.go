package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/wordlink/wordlink/dicts/internal/wordfile"
)

type set map[string]bool

// edits holds the files of dicts/edits, each of which explains itself.
type edits struct {
	blocked, sensitive          set
	removed, added              set
	obscure, familiar, uncommon set
	lookalikes, headwords       set

	// The children's words.
	things, actions, qualities, others set

	senses, glosses [][]string
}

func readEdits(dir string) (edits, error) {
	var problems []error
	text := func(name string) string {
		data, err := os.ReadFile(filepath.Join(dir, name+".txt"))
		problems = append(problems, err)
		return string(data)
	}
	words := func(name string) set {
		listed := set{}
		for _, word := range wordfile.Words(text(name)) {
			listed[word] = true
		}
		return listed
	}
	e := edits{
		blocked: words("blocked"), sensitive: words("sensitive"),
		removed: words("removed"), added: words("added"),
		obscure: words("obscure"), familiar: words("familiar"), uncommon: words("uncommon"),
		lookalikes: words("lookalikes"), headwords: words("headwords"),
		things: words("kids/things"), actions: words("kids/actions"),
		qualities: words("kids/qualities"), others: words("kids/others"),
		senses: wordfile.Lines(text("senses")), glosses: wordfile.Lines(text("glosses")),
	}
	return e, errors.Join(problems...)
}

func (e *edits) hidden(word string) bool { return e.blocked[word] || e.sensitive[word] }

// concrete reports whether a child could draw, act out or point to a word.
func (e *edits) concrete(word string) bool {
	return e.things[word] || e.actions[word] || e.qualities[word]
}

func (e *edits) childKnows(word string) bool { return e.concrete(word) || e.others[word] }

// checkSpelling finds edits that do nothing, or undo one another.
func (e *edits) checkSpelling(american, large tiers) error {
	var problems []error
	for _, promoted := range []set{e.things, e.actions, e.qualities, e.others, e.familiar} {
		for _, word := range slices.Sorted(maps.Keys(promoted)) {
			if _, ok := american[word]; !ok || e.sensitive[word] || e.obscure[word] {
				problems = append(problems, fmt.Errorf("%q is promoted, but is obscure, sensitive or not in en-us", word))
			}
		}
	}
	for _, listed := range []set{e.obscure, e.uncommon, e.lookalikes, e.headwords} {
		for _, word := range slices.Sorted(maps.Keys(listed)) {
			if _, ok := large[word]; !ok {
				problems = append(problems, fmt.Errorf("%q is edited, but is in no dictionary", word))
			}
		}
	}
	return errors.Join(problems...)
}
