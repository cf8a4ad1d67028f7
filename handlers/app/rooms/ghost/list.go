package ghost

import (
	"context"
	"slices"

	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/rules/fault"
	rules "github.com/wordlink/wordlink/rules/ghost"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
)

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
// out the blocked and sensitive ones.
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
	words, err := g.sets.Choose(ctx, orStarterList(choice, o))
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
