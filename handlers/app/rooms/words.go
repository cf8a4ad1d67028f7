package rooms

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"strings"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/dicts/wordlist"
	"github.com/wordlink/wordlink/handlers/app/cache"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// The limits on a room's own list, and on the memory for all such lists.
const (
	maxOwnWords   = 20_000
	maxOwnBytes   = 8 << 20
	maxOwnLinks   = 500_000
	ownCacheBytes = 32 << 20
)

// wordSource is the words of a room: a dictionary version, or its own list.
type wordSource struct {
	catalog.Edition
	// listHash is empty for a dictionary.
	listHash string
	rooms    *Rooms
}

// ownLists caches rooms' own lists and their graphs, by content.
type ownLists struct {
	lexicons cache.Cache[string, *lexicon.Lexicon]
	graphs   cache.Cache[ownGraph, *ladder.Graph]
}

type ownGraph struct {
	listHash string
	rules    ladder.Rules
}

func newOwnLists() *ownLists {
	// Most such lists are tiny, and an entry costs something whatever it holds.
	const overhead = 1 << 10
	return &ownLists{
		lexicons: cache.Weighed[string](ownCacheBytes, func(l *lexicon.Lexicon) int { return overhead + l.Bytes() }),
		graphs:   cache.Weighed[ownGraph](ownCacheBytes, func(g *ladder.Graph) int { return overhead + g.Bytes() + g.Lexicon().Bytes() }),
	}
}

// ReadList reads the words that a host pasted or uploaded, in the language of a
// dictionary. The column is needed only for a table with several of words.
// The file must have arrived already, since it is read in the pool of heavy work.
func (r *Rooms) ReadList(ctx context.Context, dictionary string, file io.Reader, column string) (list *wordlist.List, err error) {
	d, err := r.catalog.Dictionary(ctx, dictionary)
	if err != nil {
		return nil, err
	}
	err = r.catalog.Heavy(ctx, func() (err error) {
		list, err = wordlist.Read(file, wordlist.Options{
			Language: d.Language, Column: column, MaxWords: maxOwnWords, MaxBytes: maxOwnBytes, KeepOrder: true,
			Blocked: r.catalog.Blocklist(d.Language).Blocks,
		})
		return err
	})
	return list, err
}

// plannedWords is the words that a room made to the plan would have.
func (r *Rooms) plannedWords(ctx context.Context, plan Plan) (wordSource, error) {
	if plan.Dictionary == "" && plan.Words == nil {
		plan.Words = kinds[plan.Game].starter
	}
	if plan.Dictionary == "" && plan.Options.Preset == YoungClass {
		plan.Dictionary = kidsDictionary
	}
	edition, err := r.catalog.Edition(ctx, plan.Dictionary, 0)
	if err != nil {
		return wordSource{}, err
	}
	if plan.Words == nil {
		return wordSource{Edition: edition, rooms: r}, nil
	}
	words, err := ownLexicon(edition, plan.Words)
	if err != nil {
		return wordSource{}, err
	}
	source := r.ownSource(edition.Dictionary, words, "")
	source.listHash = fmt.Sprintf("%x", sha256.Sum256([]byte(string(edition.Language)+" "+strings.Join(source.all(), " "))))
	return source, nil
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

// wordsOf finds a room's words. Call it outside any transaction.
func (r *Rooms) wordsOf(ctx context.Context, room query.Room) (wordSource, error) {
	if room.ListHash == "" {
		edition, err := r.catalog.Edition(ctx, room.Dictionary, room.DictionaryVersion)
		return wordSource{Edition: edition, rooms: r}, err
	}
	like, err := r.catalog.Dictionary(ctx, room.Dictionary)
	if err != nil {
		return wordSource{}, err
	}
	words, err := r.lists.lexicons.Load(ctx, room.ListHash, func(ctx context.Context) (*lexicon.Lexicon, error) {
		list, err := r.db.RoomList(ctx, room.Code)
		if err != nil {
			return nil, orGone(err)
		}
		return lexicon.FromWords(like.Language, list)
	})
	if err != nil {
		return wordSource{}, err
	}
	return r.ownSource(like, words, room.ListHash), nil
}

func (r *Rooms) ownSource(like catalog.Dictionary, words *lexicon.Lexicon, hash string) wordSource {
	like.Name, like.WordCount = "this room's list", words.Len()
	edition := catalog.Edition{Dictionary: like, Words: words, Blocklist: r.catalog.Blocklist(like.Language)}
	return wordSource{Edition: edition, listHash: hash, rooms: r}
}

func (w wordSource) isOwn() bool { return w.listHash != "" }

// key is the same for all rooms with the same words, and so suits a cache. A
// dictionary goes by its lexicon, since a slug and a version name other words
// in another database.
func (w wordSource) key() string {
	if w.isOwn() {
		return w.listHash
	}
	return fmt.Sprintf("%p", w.Words)
}

func (w wordSource) all() []string { return strings.Fields(string(w.Export(lexicon.Accepted))) }

// maze links the words. Call it outside any transaction.
func (w wordSource) maze(ctx context.Context, rules ladder.Rules) (catalog.Maze, error) {
	if !w.isOwn() {
		return w.rooms.catalog.Maze(ctx, catalog.Ref{Dictionary: w.Slug, Version: w.Version, Rules: string(rules.Set), Wildcard: rules.Wildcard})
	}
	graph, err := w.rooms.lists.graphs.Load(ctx, ownGraph{w.listHash, rules}, func(ctx context.Context) (graph *ladder.Graph, err error) {
		err = w.rooms.catalog.Heavy(ctx, func() (err error) {
			graph, err = catalog.NewGraph(w.Words, rules, ladder.MaxLinks(maxOwnLinks))
			return err
		})
		return graph, err
	})
	return catalog.Maze{Edition: w.Edition, Graph: graph}, err
}
