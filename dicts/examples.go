package dicts

import (
	_ "embed"
	"encoding/json"
	"strings"
	"sync"

	"github.com/wordlink/wordlink/rules/grid"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/names"
)

// Examples are the model-written words with which a language's games are
// shown and begun. They are shared, and must not be changed.
type Examples struct {
	// Language is that of the words, in its built-in dictionary's spelling.
	Language lexicon.Language `json:"-"`
	// Ladder is a whole classic puzzle.
	Ladder Words `json:"ladder"`
	// Classic, Flex and Link show each rule set in two steps. Flex's also keep to grow.
	Classic Words `json:"classic"`
	Flex    Words `json:"flex"`
	Link    Words `json:"link"`
	// Moves has a pair of words for each kind of move.
	Moves struct {
		Change, Add, Remove, Swap, Move Words
	} `json:"moves"`
	// Lesson has two words that differ in two letters. Changing either makes a word.
	Lesson struct{ From, To string } `json:"lesson"`
	// Ghost is the starter list: ten words, few enough to hold in the head.
	Ghost Words `json:"ghost"`
	Grid  struct {
		// Chain shows words growing, and Seeds are short ones from which much can grow.
		Chain, Seeds Words
		// Series has the seeds of seven games.
		Series     Words
		SeriesName string `json:"series_name"`
	} `json:"grid"`
	// Clue is a word, a colon and its clue.
	Clue string `json:"clue"`
	// FirstLetters are those that a school teaches first.
	FirstLetters string      `json:"first_letters"`
	Names        names.Stock `json:"names"`
}

// Words is a list that a file writes as one text, with spaces between.
type Words []string

// UnmarshalText splits the text.
func (w *Words) UnmarshalText(text []byte) error {
	*w = strings.Fields(string(text))
	return nil
}

//go:embed examples.json
var englishExamples []byte

var examples = sync.OnceValue(func() map[lexicon.Language]func() *Examples {
	byLanguage := map[lexicon.Language]func() *Examples{}
	for _, language := range Languages() {
		byLanguage[language] = sync.OnceValue(func() *Examples { return readExamples(language) })
	}
	return byLanguage
})

func readExamples(language lexicon.Language) *Examples {
	e, text := &Examples{Language: language}, englishExamples
	if p, ok := packOf(language); ok {
		e.Language, text = language.Folded(), packFile(p, "examples.json")
	}
	if err := json.Unmarshal(text, e); err != nil {
		panic("dicts: the examples of " + language.String() + ": " + err.Error())
	}
	return e
}

// ExamplesIn gives those of the first of the languages that has any, or else the English ones.
func ExamplesIn(languages ...lexicon.Language) *Examples {
	for _, language := range languages {
		if read := examples()[language.Exact()]; read != nil {
			return read()
		}
	}
	return examples()[lexicon.English]()
}

// Seeds are those of Do Dot Hot.
func (e *Examples) Seeds() grid.Seeds {
	return grid.Seeds{Suggested: e.Grid.Seeds, Series: e.Grid.Series, SeriesName: e.Grid.SeriesName}
}

// AreIn reports whether the examples are in a language, in either spelling.
func (e *Examples) AreIn(l lexicon.Language) bool { return e.Language.Exact() == l.Exact() }
