package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/dicts/wordlist"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
)

const maxListed = 200

type solveCommand struct {
	From       string `arg:"" help:"The word to start from."`
	To         string `arg:"" help:"The word to reach."`
	Rules      string `short:"r" placeholder:"RULES" help:"What counts as a step: classic (the default), flex, link or grow."`
	Wildcard   string `short:"w" placeholder:"LETTER" help:"A letter that a step may add or drop freely. Needs --rules link."`
	Dictionary string `short:"d" xor:"list" placeholder:"SLUG" help:"A built-in dictionary, such as en-us (the default), en-gb, en-kids or fr-fr."`
	Words      string `xor:"list" placeholder:"FILE" help:"Your own list of words, in any alphabet, or - for standard input."`
	Limit      int    `short:"n" default:"1" placeholder:"N" help:"List up to N of the shortest ladders."`
	JSON       bool   `name:"json" help:"Print what the API's GET /solve answers."`
}

// Help is the part of --help between the summary and the flags.
func (*solveCommand) Help() string {
	return `Of all the shortest ladders, it shows the one with the most familiar words. It needs no database.

Rules:

  classic  change one letter                    cat → hat
  flex     change, add or remove one            pat → past
  link     flex, or swap two, or move one       spin → pins
  grow     change or add one                    do → dot

Examples:

  wordlink solve cold warm
  wordlink solve black white --limit 5
  wordlink solve employee boss --rules link --wildcard e
  wordlink solve kalt warm --words deutsch.txt

The exit status is 0 if there is a ladder, 1 if there is none, and 2 for bad input.`
}

// Run prints the shortest ladders.
func (s *solveCommand) Run(terminal console) error {
	if s.Limit < 1 || s.Limit > maxListed {
		return fmt.Errorf("--limit goes from 1 to %d", maxListed)
	}
	maze, err := s.maze(terminal)
	if err != nil {
		return err
	}
	solution, err := maze.Solve(s.From, s.To, s.Limit)
	if err != nil {
		return s.explainUnknown(maze)
	}
	if s.JSON {
		err = json.NewEncoder(terminal.out).Encode(solution)
	} else {
		_, err = fmt.Fprint(terminal.out, s.describe(maze, solution))
	}
	if err == nil && !solution.Found {
		return errNoLadder
	}
	return err
}

func (s *solveCommand) maze(terminal console) (maze catalog.Maze, err error) {
	if s.Words != "" {
		maze.Edition, err = ownEdition(s.Words, terminal)
	} else {
		maze.Edition, err = builtinEdition(cmp.Or(s.Dictionary, catalog.StockDictionary))
	}
	if err != nil {
		return maze, err
	}
	rules, err := ladder.ParseRules(s.Rules, maze.Language.Normalize(s.Wildcard))
	if err != nil {
		if s.Wildcard != "" && s.Rules == "" {
			return maze, errors.New("a wildcard goes with the link rules only: add --rules link")
		}
		return maze, err
	}
	maze.Graph, err = ladder.NewGraph(maze.Words, rules)
	return maze, err
}

func builtinEdition(slug string) (catalog.Edition, error) {
	var slugs []string
	for _, builtin := range dicts.Builtins() {
		if builtin.Slug == slug {
			words, err := dicts.Load(slug)
			return catalog.Edition{Dictionary: catalog.Dictionary{Slug: slug, Name: builtin.Name, Language: builtin.Language, Kids: builtin.Kids}, Words: words}, err
		}
		slugs = append(slugs, builtin.Slug)
	}
	return catalog.Edition{}, fmt.Errorf("no built-in dictionary is called %q: choose %s, or give your own list with --words", slug, either(slugs))
}

// ownEdition reads a list in no particular language, so that nothing is
// filtered out and no accent is folded.
func ownEdition(path string, terminal console) (catalog.Edition, error) {
	list, err := readList(path, wordlist.Options{Language: lexicon.Undetermined, Unfiltered: true}, terminal)
	if err != nil {
		return catalog.Edition{}, err
	}
	if list.EncodingNote != "" {
		fmt.Fprintln(terminal.err, "wordlink:", list.EncodingNote)
	}
	if list.Skipped > 0 {
		fmt.Fprintf(terminal.err, "wordlink: skipped %s, starting with %s\n", countOf(list.Skipped, "%d items"), describeProblem(list.Problems[0]))
	}
	words, err := lexicon.New(lexicon.Undetermined, list.Entries(nil, nil))
	return catalog.Edition{Dictionary: catalog.Dictionary{Name: listName(path), Language: lexicon.Undetermined}, Words: words}, err
}
