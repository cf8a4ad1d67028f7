// Package wordset gives a game or a worksheet its words: a version of a
// dictionary, or a host's own list.
package wordset

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/wordlink/wordlink/dicts/wordlist"
	"github.com/wordlink/wordlink/handlers/app/cache"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/cost"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// The limits on a host's own list, and on the memory for all such lists.
const (
	maxOwnWords   = 20_000
	maxOwnBytes   = 8 << 20
	maxOwnLinks   = 500_000
	ownCacheBytes = 32 << 20
)

// Sets makes sets. It caches own lists and their graphs, by content.
type Sets struct {
	catalog  *catalog.Catalog
	lexicons cache.Cache[string, *lexicon.Lexicon]
	graphs   cache.Cache[ownGraph, *ladder.Graph]
	verdicts cache.Cache[judgedText, bool]
}

// New makes the use cases.
func New(dictionaries *catalog.Catalog) *Sets {
	// Most own lists are tiny, and an entry costs something whatever it holds.
	const overhead = 1 << 10
	return &Sets{
		catalog:  dictionaries,
		lexicons: cache.Weighed[string](ownCacheBytes, func(l *lexicon.Lexicon) int { return overhead + l.Bytes() }),
		graphs:   cache.Weighed[ownGraph](ownCacheBytes, func(g *ladder.Graph) int { return overhead + g.Bytes() + g.Lexicon().Bytes() }),
		verdicts: cache.New[judgedText, bool](50_000),
	}
}

// ReadList reads the words that a host pasted or uploaded, in the language of a
// dictionary. The column is needed only for a table with several of words.
// The file must have arrived already, since it is read in the pool of heavy work.
func (s *Sets) ReadList(ctx context.Context, dictionary string, file io.Reader, column string) (list *wordlist.List, err error) {
	d, err := s.catalog.Dictionary(ctx, dictionary)
	if err != nil {
		return nil, err
	}
	err = s.catalog.Heavy(ctx, func() (err error) {
		list, err = wordlist.Read(file, wordlist.Options{
			Language: d.Language, Column: column, MaxWords: maxOwnWords, MaxBytes: maxOwnBytes, KeepOrder: true,
			Blocked: s.catalog.Blocklist(d.Language).Blocks,
		})
		return err
	})
	if err != nil {
		return nil, err
	}
	if sensitive := s.Sensitive(d.Language, list.Words); len(sensitive) > 0 {
		warning := warningOf(sensitive)
		list.Notes, list.NotePhrases = slices.Insert(list.Notes, 0, warning.String()), slices.Insert(list.NotePhrases, 0, warning)
	}
	return list, nil
}

// Sensitive picks out of a host's words those that are hidden everywhere but in
// the host's own room and sheets.
func (s *Sets) Sensitive(language lexicon.Language, typed []string) (words []string) {
	list := s.catalog.Blocklist(language)
	for _, text := range typed {
		word := language.Normalize(text)
		if list.Hides(word) && !list.Blocks(word) && !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words
}

func warningOf(sensitive []string) phrase.Phrase {
	const named = 8
	first := strings.Join(sensitive[:min(len(sensitive), named)], ", ")
	if len(sensitive) > named {
		return phrase.Of("Your list has many sensitive words, such as %s. They are usually hidden, but your players may see them.", first)
	}
	return phrase.Of("Sensitive words are usually hidden, but your players may see those on your list: %s.", first)
}

// Choice asks for a dictionary's words or, if Words is not nil, for those, in
// the dictionary's language.
type Choice struct {
	Dictionary string
	Words      []string
	// Young makes an empty Dictionary stand for the children's edition of the default.
	Young bool
}

// Choose makes the set that a host asks for.
func (s *Sets) Choose(ctx context.Context, choice Choice) (Set, error) {
	if choice.Young && choice.Dictionary == "" {
		choice.Dictionary = s.catalog.ForChildren("")
	}
	edition, err := s.catalog.Edition(ctx, choice.Dictionary, 0)
	if err != nil {
		return Set{}, err
	}
	if choice.Words == nil {
		return Set{Edition: edition, sets: s}, nil
	}
	cost.Add(ctx, ownWordCost*time.Duration(len(choice.Words)))
	words, err := ownLexicon(edition, choice.Words)
	if err != nil {
		return Set{}, err
	}
	set := s.own(edition.Dictionary, words, "")
	set.Hash = fmt.Sprintf("%x", sha256.Sum256([]byte(string(edition.Language)+" "+strings.Join(set.All(), " "))))
	return set, nil
}

// ownWordCost is the processor time that it takes to check, sort and store a word of an own list.
const ownWordCost = time.Microsecond

// ownLexicon leaves out blocked words, as an import does.
func ownLexicon(like catalog.Edition, typed []string) (*lexicon.Lexicon, error) {
	if len(typed) > maxOwnWords {
		return nil, fault.New(fault.InvalidRequest, "A room's own list has at most 20,000 words.")
	}
	var words []string
	for _, text := range typed {
		word := like.Language.Normalize(text)
		if err := lexicon.Validate(word); err != nil {
			return nil, fault.New(fault.InvalidRequest, "The list cannot hold %.60q: %v.", text, err)
		}
		if !like.Blocklist.Blocks(word) {
			words = append(words, word)
		}
	}
	if len(words) == 0 {
		return nil, fault.New(fault.InvalidRequest, "The list has no word that can be played.")
	}
	return lexicon.FromWords(like.Language, words)
}

// Stored finds a set that was chosen earlier. It calls fetch for an own list
// that is not in memory, so call it outside any transaction.
func (s *Sets) Stored(ctx context.Context, key Key, fetch func(context.Context) ([]string, error)) (Set, error) {
	if key.Hash == "" {
		edition, err := s.catalog.Edition(ctx, key.Dictionary, key.Version)
		return Set{Edition: edition, sets: s}, err
	}
	like, err := s.catalog.Dictionary(ctx, key.Dictionary)
	if err != nil {
		return Set{}, err
	}
	words, err := s.lexicons.Load(ctx, key.Hash, func(ctx context.Context) (*lexicon.Lexicon, error) {
		list, err := fetch(ctx)
		if err != nil {
			return nil, err
		}
		return lexicon.FromWords(like.Language, list)
	})
	if err != nil {
		return Set{}, err
	}
	return s.own(like, words, key.Hash), nil
}

func (s *Sets) own(like catalog.Dictionary, words *lexicon.Lexicon, hash string) Set {
	like.WordCount = words.Len()
	return Set{Edition: catalog.Edition{Dictionary: like, Words: words, Blocklist: s.catalog.Blocklist(like.Language)}, Hash: hash, sets: s}
}

// Set is the words of a dictionary version, or an own list.
type Set struct {
	catalog.Edition
	// Hash is empty for a dictionary.
	Hash string
	// targets are the sensitive ones of a host's words that stand beside a dictionary.
	targets []string
	sets    *Sets
}

// WithTargets is the set for a host who has given words of their own to aim for.
func (w Set) WithTargets(typed []string) Set {
	w.targets = w.sets.Sensitive(w.Language, typed)
	return w
}

// Hides reports whether a word is not to be shown: a blocked word, or a
// sensitive one that the host did not give.
func (w Set) Hides(word string) bool {
	if !w.Blocklist.Hides(word) {
		return false
	}
	_, listed := w.Words.Find(word)
	given := w.IsOwn() && listed || slices.Contains(w.targets, word)
	return !given || w.Blocklist.Blocks(word)
}

// Key names a set, in a row or in a cache.
type Key struct {
	Dictionary string
	Version    int
	Hash       string
}

// Key is the set's key.
func (w Set) Key() Key { return Key{w.Slug, w.Version, w.Hash} }

// IsOwn reports whether the set is a host's own list.
func (w Set) IsOwn() bool { return w.Hash != "" }

// Title is what a sentence calls the set.
func (w Set) Title() phrase.Phrase {
	if w.IsOwn() {
		return phrase.Of("this room's list")
	}
	return phrase.Of(phrase.Verbatim, w.Name)
}

// Find looks up what somebody typed, or refuses it as an unknown word.
func (w Set) Find(typed string) (lexicon.ID, error) {
	return puzzle.FindWordIn(w.Words, w.Title(), typed)
}

// All lists the words.
func (w Set) All() []string { return strings.Fields(string(w.Export(lexicon.Accepted))) }

// Shown is a word or, if the set hides it, blanks.
func (w Set) Shown(word string) string {
	if w.Hides(word) {
		return puzzle.Blanks(word)
	}
	return word
}

type judgedText struct {
	revision int64
	// digest stands for the text, so that long ones take no more memory.
	digest [sha256.Size]byte
}

// Offends judges a text by the lists of every language. It remembers verdicts,
// since the filter is too slow for all that a big screen shows, ten times a second.
func (w Set) Offends(text string) bool {
	key := judgedText{w.sets.catalog.Revision(), sha256.Sum256([]byte(text))}
	verdict, known := w.sets.verdicts.Get(key)
	if !known {
		verdict = w.sets.catalog.Blocklists().Offends(text)
		w.sets.verdicts.Set(key, verdict)
	}
	return verdict
}

type ownGraph struct {
	hash  string
	rules ladder.Rules
}

// Graph links the words. Call it outside any transaction.
func (w Set) Graph(ctx context.Context, rules ladder.Rules) (*ladder.Graph, error) {
	if !w.IsOwn() {
		maze, err := w.sets.catalog.Maze(ctx, catalog.Ref{Dictionary: w.Slug, Version: w.Version, Rules: string(rules.Set), Wildcard: rules.Wildcard})
		return maze.Graph, err
	}
	return w.sets.graphs.Load(ctx, ownGraph{w.Hash, rules}, func(ctx context.Context) (graph *ladder.Graph, err error) {
		err = w.sets.catalog.Heavy(ctx, func() (err error) {
			graph, err = catalog.NewGraph(w.Words, rules, ladder.MaxLinks(maxOwnLinks))
			return err
		})
		return graph, err
	})
}
