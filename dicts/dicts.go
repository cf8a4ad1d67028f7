// Package dicts owns the built-in dictionaries and what is known of English
// words: definitions, the blocked and sensitive lists, plurals, and the
// credits for all of it. It also owns the snapshot, the form in which any
// dictionary version is stored.
package dicts

import (
	_ "embed"
	"fmt"
	"sync"

	"github.com/wordlink/wordlink/dicts/internal/snapshot"
	"github.com/wordlink/wordlink/rules/lexicon"
)

//go:generate go run ./internal/generate

// Builtin is a dictionary that ships with the program.
type Builtin struct {
	Slug, Name string
	Language   lexicon.Language
	// Kids marks a dictionary for children, whose puzzles are shorter.
	Kids bool
	// Snapshot is what [Encode] made of the words. It must not be changed.
	Snapshot []byte
}

var (
	//go:embed built/en-us.snapshot
	american []byte
	//go:embed built/en-gb.snapshot
	british []byte
	//go:embed built/en-large.snapshot
	large []byte
	//go:embed built/en-kids.snapshot
	kids []byte
	//go:embed built/en-kids-gb.snapshot
	britishKids []byte
)

// Builtins lists the built-in dictionaries, the default first.
func Builtins() []Builtin {
	return []Builtin{
		{Slug: "en-us", Name: "American English", Language: lexicon.English, Snapshot: american},
		{Slug: "en-gb", Name: "British English", Language: lexicon.English, Snapshot: british},
		{Slug: "en-large", Name: "Large English", Language: lexicon.English, Snapshot: large},
		{Slug: "en-kids", Name: "Kids' English", Language: lexicon.English, Kids: true, Snapshot: kids},
		{Slug: "en-kids-gb", Name: "Kids' British English", Language: lexicon.English, Kids: true, Snapshot: britishKids},
	}
}

var loaders = func() map[string]func() (*lexicon.Lexicon, error) {
	bySlug := map[string]func() (*lexicon.Lexicon, error){}
	for _, builtin := range Builtins() {
		bySlug[builtin.Slug] = sync.OnceValues(func() (*lexicon.Lexicon, error) {
			return Decode(builtin.Snapshot)
		})
	}
	return bySlug
}()

// Load gives the words of a built-in dictionary, which it decodes only once.
func Load(slug string) (*lexicon.Lexicon, error) {
	load, ok := loaders[slug]
	if !ok {
		return nil, fmt.Errorf("no built-in dictionary is called %q", slug)
	}
	return load()
}

// Encode packs a lexicon into a snapshot, which every later release can read.
// One build of the program always gives the same bytes for the same words.
func Encode(words *lexicon.Lexicon) []byte { return snapshot.Encode(words) }

// Decode unpacks what [Encode] made.
func Decode(data []byte) (*lexicon.Lexicon, error) { return snapshot.Decode(data) }
