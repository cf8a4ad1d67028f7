// Package dicts owns the built-in dictionaries, English and those of the
// language packs, and what is known of their words: definitions, the blocked
// and sensitive lists, examples, and the credits for all of it. It also owns
// the snapshot, the form in which any dictionary version is stored.
package dicts

import (
	_ "embed"
	"fmt"
	"slices"
	"sync"

	"github.com/wordlink/wordlink/dicts/internal/pack"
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
	// EveryTrack promises that the words, as shipped, give puzzles on every
	// track, and varied ones on all but the Narrow. That spares a first start
	// from working it out.
	EveryTrack bool
	Narrow     []string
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
	all := english()
	for _, p := range packs() {
		all = append(all, Builtin{
			Slug: p.Slug, Name: p.Name, Language: p.Language.Folded(),
			EveryTrack: true, Narrow: p.Narrow, Snapshot: packFile(p, pack.SnapshotFile),
		})
	}
	return all
}

// Slugs lists those of [Builtins], without the cost of reading their snapshots.
func Slugs() []string {
	var slugs []string
	for _, builtin := range english() {
		slugs = append(slugs, builtin.Slug)
	}
	for _, p := range packs() {
		slugs = append(slugs, p.Slug)
	}
	return slugs
}

// IsEnglish reports whether a slug is that of a built-in English dictionary.
func IsEnglish(slug string) bool {
	return slices.ContainsFunc(english(), func(b Builtin) bool { return b.Slug == slug })
}

func english() []Builtin {
	return []Builtin{
		{Slug: "en-us", Name: "American English", Language: lexicon.English, Snapshot: american},
		{Slug: "en-gb", Name: "British English", Language: lexicon.English, Snapshot: british},
		{Slug: "en-large", Name: "Large English", Language: lexicon.English, Snapshot: large},
		{Slug: "en-kids", Name: "Kids' English", Language: lexicon.English, Kids: true, Snapshot: kids},
		{Slug: "en-kids-gb", Name: "Kids' British English", Language: lexicon.English, Kids: true, Snapshot: britishKids},
	}
}

var loaders = sync.OnceValue(func() map[string]func() (*lexicon.Lexicon, error) {
	bySlug := map[string]func() (*lexicon.Lexicon, error){}
	for i, slug := range Slugs() {
		bySlug[slug] = sync.OnceValues(func() (*lexicon.Lexicon, error) {
			return Decode(Builtins()[i].Snapshot)
		})
	}
	return bySlug
})

// Load gives the words of a built-in dictionary, which it decodes only once.
func Load(slug string) (*lexicon.Lexicon, error) {
	load, ok := loaders()[slug]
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
