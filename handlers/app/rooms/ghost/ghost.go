// Package ghost adapts Ghost to a room, and solves a list for a game on paper.
// The types of a player's actions are the rules' kinds.
package ghost

import (
	"context"
	"slices"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/cache"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/rules/fault"
	rules "github.com/wordlink/wordlink/rules/ghost"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
)

// Game is the game's name.
const Game rooms.Game = "ghost"

// Options are the options of Ghost.
type Options struct {
	MinLength   int  `json:"min_length,omitempty" example:"4" doc:"Ghost: shorter words are left off the list. 4 suits a full dictionary."`
	NameWitness bool `json:"name_witness,omitempty" example:"true" doc:"Ghost: a challenged writer must name the witness."`
}

// Ghost holds the game's use cases.
type Ghost struct {
	catalog *catalog.Catalog
	sets    *wordset.Sets
	// solved keeps each list from being solved again for every room and move.
	solved cache.Cache[listKey, *rules.List]
}

type listKey struct {
	words     wordset.Key
	minLength int
}

// New makes the use cases.
func New(dictionaries *catalog.Catalog, sets *wordset.Sets) *Ghost {
	return &Ghost{catalog: dictionaries, sets: sets, solved: cache.Weighed[listKey](256<<20, (*rules.List).Bytes)}
}

// Kind is the game, for [rooms.Register].
func (g *Ghost) Kind() rooms.Kind[Options] {
	return rooms.Kind[Options]{Game: Game, Seats: 2, Words: g.orStarterList, Load: func(ctx context.Context, words wordset.Set, o Options) (rooms.Adapter, error) {
		return g.load(ctx, words, o)
	}}
}

// StarterList is the starter list in a dictionary's language or, if that has none, in the site's.
func (g *Ghost) StarterList(dictionary string) wordset.Choice {
	language := g.catalog.LanguageOf(dictionary)
	if examples := dicts.ExamplesIn(language); dictionary == "" || examples.AreIn(language) {
		return wordset.Choice{Dictionary: dictionary, Words: examples.Ghost}
	}
	return g.StarterList("")
}

func (g *Ghost) orStarterList(choice wordset.Choice, _ Options) wordset.Choice {
	if choice.Dictionary == "" && choice.Words == nil {
		return g.StarterList("")
	}
	return choice
}

func (g *Ghost) load(ctx context.Context, words wordset.Set, o Options) (*game, error) {
	list, err := g.solved.Load(ctx, listKey{words.Key(), o.MinLength}, func(ctx context.Context) (list *rules.List, err error) {
		err = g.catalog.Heavy(ctx, func() (err error) {
			list, err = rules.NewList(words.Words, o.MinLength)
			return err
		})
		return list, err
	})
	return &game{words: words, table: rules.Table{List: list, Hidden: words.Hides}, options: o}, err
}

type game struct {
	words   wordset.Set
	table   rules.Table
	options Options
	series  rules.Series
}

func (g *game) Stored() any                 { return g.series }
func (g *game) Restore(stored []byte) error { return rooms.Restore(&g.series, stored) }

func (g *game) Number() int { return g.series.Number() }

func (g *game) Status() rooms.Status {
	switch m := g.series.Match; {
	case m == nil:
		return rooms.Status{Phase: rooms.Lobby}
	case m.Over():
		return rooms.Status{Phase: rooms.Finished}
	default:
		return rooms.Status{Phase: rooms.Playing, Turn: int(m.Turn)}
	}
}

func (g *game) Apply(_ context.Context, s *rooms.State, by rooms.Actor, a rooms.Action) (err error) {
	switch kind := rules.Kind(a.Type); kind {
	case rooms.Start:
		if len(s.Seats) < 2 {
			return fault.New(fault.WrongPhase, "Ghost takes two players. Wait for another, or add the computer.")
		}
		g.series, err = g.series.Next(g.options.NameWitness)
		return err
	case rules.Letter:
		return g.play(rules.Action{By: rules.Seat(by.Seat), Kind: kind, Text: a.Letter})
	case rules.Challenge, rules.Witness:
		return g.play(rules.Action{By: rules.Seat(by.Seat), Kind: kind, Text: a.Word})
	default:
		return fault.New(fault.InvalidRequest, "Ghost has no action %q. A player’s are letter, challenge and witness.", a.Type)
	}
}

func (g *game) Advance(_ context.Context, s *rooms.State) error {
	m := *g.series.Match
	return g.play(g.table.Choose(m, s.Seats[m.Turn].Level, s.Random))
}

func (g *game) play(action rules.Action) error {
	if g.series.Match == nil {
		return rooms.ErrNotStarted
	}
	m, err := g.table.Apply(*g.series.Match, action)
	g.series.Match = &m
	return err
}

// printedList is the most words that are worth printing.
const printedList = 1000

// shownWords is the whole list, or nil if it has more than most words.
func (g *game) shownWords(most int) []string {
	if g.table.Len() > most {
		return nil
	}
	words := g.table.Words("")
	for i, word := range words {
		words[i] = g.words.Shown(word)
	}
	return words
}

// Words pages through a room's listed words that start with a prefix, leaving
// out the hidden ones.
func Words(room rooms.Room, prefix string, page paging.Request) (paging.List[string], error) {
	view := ViewOf(room)
	if view == nil {
		return paging.List[string]{}, fault.New(fault.NotFound, "This room is not playing Ghost.")
	}
	return paging.Slice(page, slices.DeleteFunc(view.table.Words(room.Language.Normalize(prefix)), view.table.Hidden))
}

// Key is a list with its solution, for a host who runs Ghost on paper.
type Key struct {
	DictionaryName phrase.Phrase    `json:"dictionary_name" example:"Kids' English"`
	Language       lexicon.Language `json:"language" example:"en"`
	MinLength      int              `json:"min_length" example:"4"`
	WordCount      int              `json:"word_count" example:"10"`
	Words          []string         `json:"words,omitempty" example:"[\"cabin\",\"cable\"]" doc:"The list, if it has at most 1,000 words."`
	Openings       []rules.Opening  `json:"openings" doc:"One for each letter that starts a word."`
}

// Solve solves the list that a room would have.
func (g *Ghost) Solve(ctx context.Context, choice wordset.Choice, o Options) (Key, error) {
	words, err := g.sets.Choose(ctx, g.orStarterList(choice, o))
	if err != nil {
		return Key{}, err
	}
	solved, err := g.load(ctx, words, o)
	if err != nil {
		return Key{}, err
	}
	key := Key{
		DictionaryName: words.Title(), Language: words.Language, MinLength: o.MinLength,
		WordCount: solved.table.Len(), Words: solved.shownWords(printedList),
	}
	for _, o := range solved.table.Openings() {
		o.Ending = words.Shown(o.Ending)
		key.Openings = append(key.Openings, o)
	}
	return key, nil
}
