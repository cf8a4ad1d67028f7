// Package wordset gives a game or a worksheet its words: a version of a
// dictionary, or a host's own list.
package wordset

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"strings"

	"github.com/wordlink/wordlink/dicts/wordlist"
	"github.com/wordlink/wordlink/handlers/app/cache"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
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
	return list, err
}

// Choice asks for a dictionary's words or, if Words is not nil, for those, in
// the dictionary's language.
type Choice struct {
	Dictionary string
	Words      []string
}

// Choose makes the set that a host asks for.
func (s *Sets) Choose(ctx context.Context, choice Choice) (Set, error) {
	edition, err := s.catalog.Edition(ctx, choice.Dictionary, 0)
	if err != nil {
		return Set{}, err
	}
	if choice.Words == nil {
		return Set{Edition: edition, sets: s}, nil
	}
	words, err := ownLexicon(edition, choice.Words)
	if err != nil {
		return Set{}, err
	}
	set := s.own(edition.Dictionary, words, "")
	set.Hash = fmt.Sprintf("%x", sha256.Sum256([]byte(string(edition.Language)+" "+strings.Join(set.All(), " "))))
	return set, nil
}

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
