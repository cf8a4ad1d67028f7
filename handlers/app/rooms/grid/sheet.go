package grid

import (
	"context"

	"github.com/wordlink/wordlink/handlers/app/internal/dice"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	rules "github.com/wordlink/wordlink/rules/grid"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
)

// Sheet is a game that has been checked, for a host who runs it on paper.
type Sheet struct {
	DictionaryName phrase.Phrase    `json:"dictionary_name" example:"Kids' English"`
	Language       lexicon.Language `json:"language" example:"en"`
	WordCount      int              `json:"word_count" example:"10"`
	Words          []string         `json:"words,omitempty" example:"[\"do\",\"dot\"]" doc:"A host's own list, if it has at most 1,000 words."`
	Seed           *Cell            `json:"seed,omitempty" doc:"Absent if the players are free to choose, and in a series."`
	Target         string           `json:"target,omitempty" example:"plant"`
	Fanboys        bool             `json:"series" example:"false"`

	Layout rules.Options `json:"-"`
	Seeds  rules.Seeds   `json:"-"`
}

// NewSheet refuses whatever would keep a room with these choices from starting.
// It plants a seed if the host asked for one, or if not every seed would do.
func NewSheet(ctx context.Context, sets *wordset.Sets, choice wordset.Choice, o Options, start Details) (Sheet, error) {
	words, err := sets.Choose(ctx, choice)
	if err != nil {
		return Sheet{}, err
	}
	g, err := load(ctx, words, o)
	if err != nil {
		return Sheet{}, err
	}
	g.series.Players = 1
	if err := g.plant(start, dice.New()); err != nil {
		return Sheet{}, err
	}
	sheet := Sheet{
		DictionaryName: words.Title(), Language: words.Language, WordCount: words.Words.Len(), Words: ownWords(words, printedList),
		Target: g.series.Options.Target, Fanboys: g.series.Fanboys, Layout: g.series.Options, Seeds: g.table.Seeds,
	}
	asked := start.Seed != "" || start.Row != nil || start.Col != nil
	if !sheet.Fanboys && (asked || sheet.Target != "" || words.IsOwn()) {
		seed := g.series.Game.Log[0]
		sheet.Seed = &Cell{Cell: seed.Cell, Word: seed.Word}
	}
	return sheet, nil
}
