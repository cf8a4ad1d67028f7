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

	// A desk dictionary's words: those of both spellings, and of only one.
	desk, americanDesk, britishDesk set

	// The children's words.
	things, actions, qualities, others set
	// britishKids has lines of a group's name and its words.
	britishKids [][]string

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
		desk: words("desk/both"), americanDesk: words("desk/american"), britishDesk: words("desk/british"),
		britishKids: wordfile.Lines(text("kids/british")),
		things:      words("kids/things"), actions: words("kids/actions"),
		qualities: words("kids/qualities"), others: words("kids/others"),
		senses: wordfile.Lines(text("senses")), glosses: wordfile.Lines(text("glosses")),
	}
	return e, errors.Join(problems...)
}

// inBritain gives the edits with a British child's words.
func (e *edits) inBritain() (edits, error) {
	b := *e
	groups := map[string]*set{"things": &b.things, "actions": &b.actions, "qualities": &b.qualities, "others": &b.others}
	for _, group := range groups {
		*group = maps.Clone(*group)
	}
	b.uncommon = maps.Clone(e.uncommon)
	for _, line := range e.britishKids {
		name, words := line[0], line[1:]
		if groups[name] == nil && name != "american" {
			return b, fmt.Errorf("kids/british.txt: no group is called %q", name)
		}
		for _, word := range words {
			delete(b.uncommon, word)
			for _, group := range groups {
				delete(*group, word)
			}
			if group := groups[name]; group != nil {
				(*group)[word] = true
			}
		}
	}
	return b, nil
}

func (e *edits) inDesk(word string) bool {
	return e.desk[word] || e.americanDesk[word] || e.britishDesk[word]
}

func (e *edits) hidden(word string) bool { return e.blocked[word] || e.sensitive[word] }

// concrete reports whether a child could draw, act out or point to a word.
func (e *edits) concrete(word string) bool {
	return e.things[word] || e.actions[word] || e.qualities[word]
}

func (e *edits) childKnows(word string) bool { return e.concrete(word) || e.others[word] }

// checkSpelling finds edits that do nothing, or undo one another.
func (e *edits) checkSpelling(american, large tiers) error {
	problems := []error{e.checkPromoted("en-us", american, e.things, e.actions, e.qualities, e.others, e.familiar)}
	for _, listed := range []set{e.desk, e.americanDesk, e.britishDesk} {
		for _, word := range slices.Sorted(maps.Keys(listed)) {
			if e.blocked[word] || e.removed[word] {
				problems = append(problems, fmt.Errorf("%q is accepted, but is blocked or removed", word))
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

func (e *edits) checkPromoted(slug string, words tiers, lists ...set) error {
	var problems []error
	for _, promoted := range lists {
		for _, word := range slices.Sorted(maps.Keys(promoted)) {
			if _, ok := words[word]; !ok || e.sensitive[word] || e.obscure[word] {
				problems = append(problems, fmt.Errorf("%q is promoted, but is obscure, sensitive or not in %s", word, slug))
			}
		}
	}
	return errors.Join(problems...)
}
