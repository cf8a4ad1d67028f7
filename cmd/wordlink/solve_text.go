package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/number"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/views/locale"
)

const maxSuggestions = 4

// describe writes a solution for a person: a ladder to a line, then a summary.
func (s *solveCommand) describe(maze catalog.Maze, solution catalog.Solution) string {
	if !solution.Found {
		return s.explainNoLadder(maze)
	}
	var text strings.Builder
	for _, words := range solution.Ladders {
		fmt.Fprintln(&text, strings.Join(words, " → "))
	}
	text.WriteString(countOf(*solution.Steps, "%d steps"))
	switch solution.Count {
	case 1:
		text.WriteString(", and the only ladder so short.\n")
	case ladder.MaxCount:
		text.WriteString(". There are too many ladders so short to count.\n")
	default:
		fmt.Fprintf(&text, ". There are %d ladders so short.\n", solution.Count)
	}
	return text.String()
}

// explainNoLadder gives the reason where there is a plain one, and names rules
// that would do.
func (s *solveCommand) explainNoLadder(maze catalog.Maze) string {
	from, to := maze.Language.Normalize(s.From), maze.Language.Normalize(s.To)
	start, _ := maze.Words.Find(from)
	end, _ := maze.Words.Find(to)
	set := maze.Graph.Rules().Set
	text := fmt.Sprintf("No ladder leads from %s to %s in %s under the %s rules", from, to, maze.Name, set)
	switch limit := maze.Graph.Rules().LengthLimit(from, to); {
	case limit != "":
		text += ", which " + limit
	case len(maze.Graph.Neighbors(start)) == 0:
		text += ": no word is a step from " + from
	case set != ladder.Grow && len(maze.Graph.Neighbors(end)) == 0:
		text += ": no word is a step from " + to
	}
	text += ".\n"
	for _, wider := range []ladder.RuleSet{ladder.Flex, ladder.Link} {
		if set == ladder.Link || set == wider {
			continue
		}
		if graph, err := ladder.NewGraph(maze.Words, ladder.Rules{Set: wider}); err == nil {
			if ids, found := graph.Shortest(nil, start, end); found {
				return text + fmt.Sprintf("With --rules %s it takes %s.\n", wider, countOf(len(ids)-1, "%d steps"))
			}
		}
	}
	return text
}

// explainUnknown refuses each end that is not a word, with what may have been meant.
func (s *solveCommand) explainUnknown(maze catalog.Maze) error {
	var lines []string
	for _, typed := range slices.Compact([]string{s.From, s.To}) {
		if _, err := maze.Find(typed); err != nil {
			lines = append(lines, err.Error()+advise(maze.Edition, maze.Language.Normalize(typed)))
		}
	}
	return errors.New(strings.Join(lines, "\n          "))
}

func advise(edition catalog.Edition, word string) (advice string) {
	if word == "" || lexicon.Length(word) > lexicon.MaxLetters {
		return ""
	}
	if near := nearMisses(edition.Words, word); len(near) > 0 {
		advice = " Did you mean " + either(near) + "?"
	}
	if edition.Slug == "" {
		return advice
	}
	for _, builtin := range dicts.Builtins() {
		if builtin.Language != edition.Words.Language() {
			continue
		}
		if words, err := dicts.Load(builtin.Slug); err == nil {
			if _, ok := words.Find(word); ok {
				return advice + " It is in --dictionary " + builtin.Slug + "."
			}
		}
	}
	return advice
}

// nearMisses lists familiar words one move from a mistyped one, the likeliest
// first. Common words lead; letters are often swapped, and the first is seldom wrong.
func nearMisses(words *lexicon.Lexicon, typed string) []string {
	var near []lexicon.ID
	unlikeliness := map[lexicon.ID]int{}
	for id := range lexicon.ID(words.Len()) {
		word := words.Word(id)
		if difference := lexicon.Length(word) - lexicon.Length(typed); words.Tier(id) < lexicon.Familiar || difference < -1 || difference > 1 {
			continue
		}
		step, err := ladder.Rules{Set: ladder.Link}.Step(typed, word)
		if err != nil {
			continue
		}
		near = append(near, id)
		if step.Move != ladder.Swap {
			unlikeliness[id]++
		}
		if step.From == 0 {
			unlikeliness[id]++
		}
	}
	slices.SortStableFunc(near, func(a, b lexicon.ID) int {
		return cmp.Or(cmp.Compare(words.Tier(b), words.Tier(a)), cmp.Compare(unlikeliness[a], unlikeliness[b]))
	})
	return words.Words(near[:min(len(near), maxSuggestions)])
}

// either writes "a, b or c".
func either(choices []string) string {
	last := len(choices) - 1
	if last == 0 {
		return choices[0]
	}
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}

// countOf leaves out the thousands separators, which a script may trip over.
func countOf(n int, key phrase.Key) string {
	return locale.T(context.Background(), key, number.Decimal(n, number.NoSeparator()))
}
