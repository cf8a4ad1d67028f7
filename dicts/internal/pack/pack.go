// Package pack reads the description of a language pack, which is a folder
// under dicts/packs.
package pack

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"

	"github.com/wordlink/wordlink/rules/lexicon"
)

// The files that the generator writes in a pack's folder.
const (
	SnapshotFile  = "built/words.snapshot"
	BlockedFile   = "built/blocked.txt"
	SensitiveFile = "built/sensitive.txt"
	// DigestFile tells which description and edits the others were made from.
	DigestFile = "built/edits.sha256"
)

// Pack is a pack.json.
type Pack struct {
	// Slug is the name of the folder.
	Slug string `json:"-"`
	// Name is in the pack's own language.
	Name string `json:"name"`
	// Language is a bare code. A pack's dictionary is always folded.
	Language lexicon.Language `json:"language"`
	// Narrow are the tracks with too few ends for their puzzles to vary.
	Narrow  []string `json:"narrow"`
	Recipe  Recipe   `json:"recipe"`
	Credits []Credit `json:"credits"`
}

// Recipe tells the generator where the words come from, and how to tier them.
type Recipe struct {
	// Format is "hunspell" or "german-dict".
	Format string `json:"format"`
	// Path is absolute, or within the folder of downloaded sources.
	Path string `json:"path"`
	// Install is the command that fetches the source.
	Install string `json:"install"`
	// Letters is the alphabet after folding. A word with any other is left out.
	Letters string `json:"letters"`
	// Vowels lets abbreviations, which have none, be left out.
	Vowels string `json:"vowels"`
	// Plural is the usual ending of one, if the language has such an ending.
	Plural string `json:"plural"`
	// NounsUnderVerbs is for a source that lists a noun only as a form of the
	// verb that looks like it.
	NounsUnderVerbs bool `json:"nouns_under_verbs"`
	// SkipSuffixes are the rules of a Hunspell source that make no whole word,
	// each as "stripped>added": "r>mo" makes falamo only for falamo-nos.
	SkipSuffixes []string `json:"skip_suffixes"`
	// DropUnseen leaves out even the short headwords that wordfreq never saw,
	// for a source that is full of specialists' words.
	DropUnseen bool `json:"drop_unseen"`
	// Familiar and Common are each tier's least Zipf frequency: 3 is once in
	// a million words, and 4 is ten times.
	Familiar float64 `json:"familiar"`
	Common   float64 `json:"common"`
}

// Credit names a source. Notice is a file in the pack's folder.
type Credit struct {
	Name   string `json:"name"`
	URL    string `json:"url"`
	Notice string `json:"notice"`
}

// All reads every pack in a folder, in the order of their slugs.
func All(packs fs.FS) ([]Pack, error) {
	names, err := fs.Glob(packs, "*/pack.json")
	if err != nil {
		return nil, err
	}
	all := make([]Pack, len(names))
	for i, name := range names {
		text, err := fs.ReadFile(packs, name)
		if err != nil {
			return nil, err
		}
		decoder := json.NewDecoder(bytes.NewReader(text))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&all[i]); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		all[i].Slug = path.Dir(name)
	}
	return all, nil
}
