package rooms

import (
	"context"
	"slices"

	"github.com/wordlink/wordlink/handlers/app/internal/cursor"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ghost"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// printedGhostList is the most words that are worth printing.
const printedGhostList = 1000

// shownWords is the whole list, or nil if it has more than most words.
func shownWords(table ghost.Table, most int) []string {
	if table.Len() > most {
		return nil
	}
	words := table.Words("")
	for i, word := range words {
		words[i] = blankIf(table.Hidden, word)
	}
	return words
}

// GhostWords pages through the listed words that start with a prefix, leaving
// out the blocked and sensitive ones.
func (r Room) GhostWords(prefix string, limit int, from string) (words []string, next string, err error) {
	if r.Ghost == nil {
		return nil, "", fault.New(fault.NotFound, "This room is not playing Ghost.")
	}
	table := r.Ghost.table
	words = slices.DeleteFunc(table.Words(r.Language.Normalize(prefix)), table.Hidden)
	return cursor.Slice(append([]string{}, words...), limit, from)
}

// GhostKey is a list with its solution, for a host who runs Ghost on paper.
type GhostKey struct {
	DictionaryName string           `json:"dictionary_name" example:"Kids' English"`
	Language       lexicon.Language `json:"language" example:"en"`
	MinLength      int              `json:"min_length" example:"4"`
	WordCount      int              `json:"word_count" example:"10"`
	Words          []string         `json:"words,omitempty" example:"[\"cabin\",\"cable\"]" doc:"The list, if it has at most 1,000 words."`
	Openings       []GhostOpening   `json:"openings" doc:"One for each letter that starts a word."`
}

// GhostOpening is what perfect play makes of a first letter.
type GhostOpening struct {
	Letter  string   `json:"letter" example:"d"`
	Wins    bool     `json:"wins" example:"false" doc:"Whether the starter wins with it."`
	Replies []string `json:"replies,omitempty" example:"[\"o\"]" doc:"The second letters that beat it."`
	Ending  string   `json:"ending" example:"dogma" doc:"A word that the loser can be driven to finish."`
}

// SolveGhost solves the list that a room would have under the plan.
func (r *Rooms) SolveGhost(ctx context.Context, plan Plan) (GhostKey, error) {
	plan.Game = Ghost
	words, err := r.plannedWords(ctx, plan)
	if err != nil {
		return GhostKey{}, err
	}
	table, err := ghostTable(ctx, words, plan.Options.MinLength)
	if err != nil {
		return GhostKey{}, err
	}
	key := GhostKey{
		DictionaryName: words.Name, Language: words.Language, MinLength: plan.Options.MinLength,
		WordCount: table.Len(), Words: shownWords(table, printedGhostList),
	}
	for _, o := range table.Openings() {
		key.Openings = append(key.Openings, GhostOpening{Letter: o.Letter, Wins: o.Wins, Replies: o.Replies, Ending: blankIf(table.Hidden, o.Ending)})
	}
	return key, nil
}
