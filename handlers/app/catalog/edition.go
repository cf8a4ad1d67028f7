package catalog

import (
	"cmp"
	"context"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/blocklist"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// Ref names a dictionary version and rules, as a caller gave them. What is
// left empty takes its default.
type Ref struct {
	Dictionary string
	Version    int
	Rules      string
	Wildcard   string
}

// Edition is the words of one dictionary version.
type Edition struct {
	Dictionary
	Words     *lexicon.Lexicon
	Blocklist blocklist.List
}

// Maze is an edition, linked under some rules.
type Maze struct {
	Edition
	Graph *ladder.Graph
	// avoid, if set, names the words that Solve and Neighbors leave out.
	avoid func(lexicon.ID) bool
}

// Word is what a dictionary knows of a word.
type Word struct {
	Word         string `json:"word" example:"cold"`
	Tier         string `json:"tier" enum:"accepted,familiar,common" example:"common"`
	Definition   string `json:"definition,omitempty" example:"having a low temperature"`
	PartOfSpeech string `json:"part_of_speech,omitempty" example:"adjective"`
	Base         string `json:"base,omitempty" example:"cold" doc:"The word that the definition is of: goose for geese."`
	Clue         string `json:"clue,omitempty" example:"not hot" doc:"A short phrase to guess the word from. It is also the definition in a children's dictionary, and where there is no other."`
}

// Edition finds a dictionary version. Version 0 is the latest.
func (c *Catalog) Edition(ctx context.Context, slug string, version int) (Edition, error) {
	if version < 0 {
		return Edition{}, fault.New(fault.InvalidRequest, "Versions count from 1.")
	}
	d, err := c.atLeast(ctx, cmp.Or(slug, c.Site().Dictionary), version)
	if err != nil {
		return Edition{}, err
	}
	d.Version = cmp.Or(version, d.Version)
	words, err := c.graphs.lexicon(ctx, d.Slug, d.Version)
	if err != nil {
		return Edition{}, err
	}
	d.WordCount = words.Len()
	return Edition{Dictionary: d, Words: words, Blocklist: c.Blocklist(d.Language)}, nil
}

// Maze finds a dictionary version with its word graph. It may need a
// connection of its own, so call it outside any transaction.
func (c *Catalog) Maze(ctx context.Context, ref Ref) (Maze, error) {
	edition, err := c.Edition(ctx, ref.Dictionary, ref.Version)
	if err != nil {
		return Maze{}, err
	}
	rules, err := ladder.ParseRules(ref.Rules, edition.Language.Normalize(ref.Wildcard))
	if err != nil {
		return Maze{}, fault.From(fault.InvalidRequest, err)
	}
	graph, err := c.graphs.graph(ctx, edition, rules)
	return Maze{Edition: edition, Graph: graph}, err
}

// Find looks up what somebody typed, or refuses it as an unknown word.
func (e Edition) Find(typed string) (lexicon.ID, error) {
	return puzzle.FindWord(e.Words, e.Name, typed)
}

// HasDefinitions reports whether any of the dictionary's words can have one.
func (d Dictionary) HasDefinitions() bool {
	return d.Language.Exact() == lexicon.English || len(d.clues) > 0
}

// Describe gives a word's tier, clue and definition.
func (e Edition) Describe(id lexicon.ID) Word {
	word := Word{Word: e.Words.Word(id), Tier: e.Words.Tier(id).String(), Clue: e.Clue(id)}
	word.Definition = word.Clue
	if e.Language.Exact() != lexicon.English || e.Kids && word.Clue != "" {
		return word
	}
	if meaning, ok := dicts.Define(word.Word); ok && e.fitToShow(word.Word, meaning) {
		word.Definition, word.PartOfSpeech, word.Base = meaning.Gloss, meaning.PartOfSpeech, meaning.Base
	}
	return word
}

// fitToShow keeps a definition from volunteering a word that an admin has hidden.
func (e Edition) fitToShow(word string, meaning dicts.Definition) bool {
	if e.hidesAnyOf(meaning.Gloss) {
		return false
	}
	return e.Blocklist.Hides(word) || !e.Blocklist.Hides(meaning.Base)
}

// LookUp describes what somebody typed, or says that it is not found.
func (e Edition) LookUp(typed string) (Word, error) {
	id, err := e.Find(typed)
	if err != nil {
		return Word{}, fault.New(fault.NotFound, "%v", err)
	}
	return e.Describe(id), nil
}

// Export writes the words of a tier, one to a line.
func (e Edition) Export(tier lexicon.Tier) []byte {
	var text []byte
	for id := range lexicon.ID(e.Words.Len()) {
		if e.Words.Tier(id) >= tier {
			text = append(append(text, e.Words.Word(id)...), '\n')
		}
	}
	return text
}

// Board sets a pair on the maze, ready to be played.
func (m Maze) Board(pair puzzle.Pair) puzzle.Board {
	return puzzle.Board{Pair: pair, Graph: m.Graph, Dictionary: m.Name, Hidden: m.Blocklist.Hides}
}

// Maker makes puzzles on the maze.
func (m Maze) Maker() puzzle.Maker {
	return puzzle.Maker{Graph: m.Graph, Hidden: m.Blocklist.Hides, Kids: m.Kids}
}
