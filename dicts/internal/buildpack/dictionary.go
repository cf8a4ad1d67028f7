package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wordlink/wordlink/dicts/internal/pack"
	"github.com/wordlink/wordlink/dicts/internal/snapshot"
	"github.com/wordlink/wordlink/rules/lexicon"
)

const (
	// mostWords bounds a dictionary. The rarest long words make way.
	mostWords   = 120_000
	mostLetters = 20
	// A form of an everyday headword is familiar at this much less than the usual frequency.
	formAllowance = 0.5
	// A noun's plural is seldom rarer than the noun by more than this.
	pluralGap = 1.3
)

// word is what is known of one folded spelling.
type word struct {
	lexicon.Entry
	// spelling is the most used way to write it, and zipf is that one's frequency.
	spelling string
	zipf     float64
	// worth ranks the words for a place within mostWords.
	worth float64
}

// dictionary is a pack's forms after its edits.
type dictionary struct {
	pack     pack.Pack
	forms    forms
	edits    edits
	language lexicon.Language
	expanded map[string]expansion
	words    map[string]*word
	lexicon  *lexicon.Lexicon
}

func newDictionary(p pack.Pack, f forms, e edits) (*dictionary, error) {
	d := &dictionary{
		pack: p, forms: f, edits: e, language: p.Language.Folded(),
		expanded: map[string]expansion{}, words: map[string]*word{},
	}
	for _, spelling := range e[added] {
		if len(f.Headwords[spelling]) == 0 {
			f.Headwords[spelling] = []string{spelling}
		}
	}
	for name, entries := range e {
		d.expanded[name] = expand(entries, f, p.Recipe.Plural)
	}
	for _, spelling := range slices.Sorted(maps.Keys(f.Headwords)) {
		d.add(spelling)
	}
	if err := d.check(); err != nil {
		return nil, err
	}
	d.edit()
	var err error
	d.lexicon, err = lexicon.New(d.language, d.entries())
	return d, err
}

func (d *dictionary) add(spelling string) {
	folded, zipf := d.language.Normalize(spelling), d.forms.Zipf.Of(spelling)
	letters := lexicon.Length(folded)
	if letters > mostLetters || !d.isTypable(folded) {
		return
	}
	w := d.words[folded]
	if w == nil {
		w = &word{Entry: lexicon.Entry{Word: folded}, zipf: -1}
		d.words[folded] = w
	}
	if zipf > w.zipf {
		w.spelling, w.zipf, w.Inflected = spelling, zipf, !d.isBase(spelling)
	}
	w.Tier = max(w.Tier, d.tier(spelling))
	// Ladders seldom pass through long words, so a letter costs as much as being ten times rarer.
	w.worth = max(w.worth, mostLetters+zipf+d.forms.headwordZipf(spelling)/2-float64(letters))
}

// isTypable keeps out the odd loan word whose letters have no key.
func (d *dictionary) isTypable(folded string) bool {
	return lexicon.Validate(folded) == nil && strings.Trim(folded, d.pack.Recipe.Letters) == ""
}

func (d *dictionary) tier(spelling string) lexicon.Tier {
	recipe, zipf := d.pack.Recipe, d.forms.Zipf.Of(spelling)
	switch {
	case zipf >= recipe.Common:
		return lexicon.Common
	case zipf >= recipe.Familiar:
		return lexicon.Familiar
	case zipf >= recipe.Familiar-formAllowance && d.forms.headwordZipf(spelling) >= recipe.Common:
		return lexicon.Familiar
	}
	return lexicon.Accepted
}

// isBase reports whether a word is best known as itself. One that is also a
// form of another counts only if it has a plural in use, as a noun would.
func (d *dictionary) isBase(spelling string) bool {
	recipe, f := d.pack.Recipe, d.forms
	listed := f.isHeadword(spelling)
	if listed && (len(f.Headwords[spelling]) == 1 || strings.HasSuffix(spelling, recipe.Plural)) {
		return true
	}
	plural := spelling + recipe.Plural
	hasPlural := len(f.Headwords[plural]) > 0 && f.Zipf.Of(plural) >= f.Zipf.Of(spelling)-pluralGap
	return hasPlural && (listed || recipe.NounsUnderVerbs)
}

// check finds the entries that name no word, which are most likely mistyped.
func (d *dictionary) check() error {
	var problems []error
	for _, name := range editFiles {
		for _, entry := range d.edits[name] {
			folded := d.language.Normalize(strings.Trim(entry, "+-"))
			mayBeUnknown := name == blocked || name == sensitive || name == removed
			if lexicon.Validate(folded) != nil || d.words[folded] == nil && !mayBeUnknown {
				problems = append(problems, fmt.Errorf("edits/%s.txt: %q is not a word of this pack", name, entry))
			}
		}
	}
	return errors.Join(problems...)
}

// edit applies the files in an order that lets the most cautious one win.
func (d *dictionary) edit() {
	d.each(added, func(w *word) { w.worth = 2 * mostLetters })
	d.each(common, func(w *word) { w.Tier = lexicon.Common })
	d.each(familiar, func(w *word) { w.Tier = lexicon.Familiar })
	d.each(obscure, func(w *word) { w.Tier = lexicon.Accepted })
	d.each(sensitive, func(w *word) { w.Tier = lexicon.Accepted })
	d.each(ends, func(w *word) { w.Inflected = false })
	d.each(notEnds, func(w *word) { w.Inflected = true })
	d.each(removed, func(w *word) { delete(d.words, w.Word) })
	d.each(blocked, func(w *word) { delete(d.words, w.Word) })
}

func (d *dictionary) each(file string, change func(*word)) {
	for _, spelling := range d.expanded[file].words {
		if w := d.words[d.language.Normalize(spelling)]; w != nil {
			change(w)
		}
	}
}

func (d *dictionary) entries() []lexicon.Entry {
	ranked := slices.SortedFunc(maps.Values(d.words), func(a, b *word) int {
		return cmp.Or(cmp.Compare(b.Tier, a.Tier), cmp.Compare(b.worth, a.worth), strings.Compare(a.Word, b.Word))
	})
	entries := make([]lexicon.Entry, min(len(ranked), mostWords))
	for i := range entries {
		entries[i] = ranked[i].Entry
	}
	return entries
}

func (d *dictionary) write(dir string) error {
	list := func(name string) []byte {
		return fmt.Appendf(nil, "# Generated from edits/%s.txt.\n%s\n", name, wrap(d.expanded[name].words))
	}
	var problems []error
	for name, data := range map[string][]byte{
		pack.SnapshotFile:  snapshot.Encode(d.lexicon),
		pack.BlockedFile:   list(blocked),
		pack.SensitiveFile: list(sensitive),
		pack.DigestFile:    d.edits.digest(d.pack),
	} {
		problems = append(problems, writeFile(filepath.Join(dir, name), data))
	}
	return errors.Join(problems...)
}

// wrap joins words into lines of a readable length.
func wrap(words []string) string {
	var lines []string
	for line := range slices.Chunk(words, 16) {
		lines = append(lines, strings.Join(line, " "))
	}
	return strings.Join(lines, "\n")
}
