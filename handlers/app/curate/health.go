package curate

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

const (
	bridgesListed = 30
	// Few ladders use longer words, and there are very many to try.
	longestBridge = 7
)

// Health is how well a draft's words serve the game, under the classic rules.
type Health struct {
	Shape
	Lengths    []LengthHealth    `json:"lengths"`
	Bridges    []Bridge          `json:"bridges" doc:"Missing words that would join the most, taken from the language's other dictionaries and from appeals."`
	Dictionary CuratedDictionary `json:"dictionary"`
}

// LengthHealth counts the words of one length.
type LengthHealth struct {
	Letters          int `json:"letters" example:"4"`
	Words            int `json:"words" example:"2500"`
	Familiar         int `json:"familiar" example:"1900"`
	Common           int `json:"common" example:"1100"`
	Components       int `json:"components" example:"40"`
	LargestComponent int `json:"largest_component" example:"2440"`
	Isolated         int `json:"isolated" example:"31"`
}

// Bridge is a missing word that would join components.
type Bridge struct {
	Word       string `json:"word" example:"shire"`
	Joins      int    `json:"joins" example:"12" doc:"How many words it would join to the largest component beside it."`
	Definition string `json:"definition,omitempty" example:"a county"`
}

// Health examines a draft, which is the latest version if nothing is changed.
func (c *Curate) Health(ctx context.Context, slug string) (Health, error) {
	d, err := c.draft(ctx, slug)
	if err != nil {
		return Health{}, err
	}
	graph, shape, err := c.measure(d)
	health := Health{Shape: shape, Lengths: []LengthHealth{}, Bridges: []Bridge{}, Dictionary: d.CuratedDictionary}
	if err != nil || graph == nil {
		return health, err
	}
	sizes := catalog.ComponentSizes(graph)
	missing, err := c.missingWords(ctx, d)
	health.Lengths, health.Bridges = byLength(graph, sizes), bridges(graph, sizes, missing)
	return health, err
}

// byLength relies on a classic component having words of one length only.
func byLength(graph *ladder.Graph, sizes []int) []LengthHealth {
	words := graph.Lexicon()
	rows, counted := make([]LengthHealth, lexicon.MaxLetters+1), make([]bool, len(sizes))
	for id := range lexicon.ID(words.Len()) {
		letters, component := lexicon.Length(words.Word(id)), graph.Component(id)
		row := &rows[letters]
		row.Letters, row.LargestComponent = letters, max(row.LargestComponent, sizes[component])
		row.Words++
		if words.Tier(id) >= lexicon.Familiar {
			row.Familiar++
		}
		if words.Tier(id) == lexicon.Common {
			row.Common++
		}
		if sizes[component] == 1 {
			row.Isolated++
		}
		if !counted[component] {
			counted[component] = true
			row.Components++
		}
	}
	return slices.DeleteFunc(rows, func(row LengthHealth) bool { return row.Words == 0 })
}

// missingWords gathers what somebody takes for a word, and the draft lacks.
func (c *Curate) missingWords(ctx context.Context, d draft) ([]string, error) {
	missing, listed := map[string]bool{}, c.catalog.Blocklist(d.Language)
	consider := func(word string) {
		if _, has := d.Words.Find(word); !has && lexicon.Length(word) <= longestBridge && !listed.Hides(word) {
			missing[word] = true
		}
	}
	appealed, err := c.db.AppealedWords(ctx, d.Slug)
	if err != nil {
		return nil, err
	}
	for _, word := range appealed {
		consider(word)
	}
	all, err := c.Dictionaries(ctx)
	if err != nil {
		return nil, err
	}
	for _, other := range all {
		// An exact dictionary cannot tell how a folded word is spelled.
		if other.Language.Exact() != d.Language.Exact() || other.Language.IsFolded() && !d.Language.IsFolded() || other.Slug == d.Slug {
			continue
		}
		words, err := c.wordsAt(ctx, other, other.Version)
		if err != nil {
			return nil, err
		}
		for id := range lexicon.ID(words.Len()) {
			consider(d.Language.Normalize(words.Word(id)))
		}
	}
	return slices.Collect(maps.Keys(missing)), nil
}

func bridges(graph *ladder.Graph, sizes []int, missing []string) []Bridge {
	found, alphabet := []Bridge{}, graph.Lexicon().Alphabet()
	for _, word := range missing {
		total, largest := 0, 0
		for component := range componentsBeside(graph, alphabet, word) {
			total, largest = total+sizes[component], max(largest, sizes[component])
		}
		if total > largest {
			found = append(found, Bridge{Word: word, Joins: total - largest})
		}
	}
	slices.SortFunc(found, func(a, b Bridge) int { return cmp.Or(b.Joins-a.Joins, strings.Compare(a.Word, b.Word)) })
	found = found[:min(len(found), bridgesListed)]
	for i := range found {
		found[i].Definition = Define(graph.Lexicon().Language(), found[i].Word)
	}
	return found
}

// componentsBeside finds the components that are one change from a word.
func componentsBeside(graph *ladder.Graph, alphabet []string, word string) map[int]bool {
	beside, start := map[int]bool{}, 0
	for _, letter := range lexicon.Letters(word) {
		for _, other := range alphabet {
			if id, ok := graph.Lexicon().Find(word[:start] + other + word[start+len(letter):]); ok {
				beside[graph.Component(id)] = true
			}
		}
		start += len(letter)
	}
	return beside
}
