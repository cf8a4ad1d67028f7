package wordset

import (
	"context"
	"crypto/sha256"
	"strings"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// Set is the words of a dictionary version, or an own list.
type Set struct {
	catalog.Edition
	// Hash is empty for a dictionary.
	Hash string
	sets *Sets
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

// Shown is a word or, if it is blocked or sensitive, blanks.
func (w Set) Shown(word string) string {
	if w.Blocklist.Hides(word) {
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
