package main

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/pairs"
	"github.com/wordlink/wordlink/rules/ladder"
)

type generateCommand struct {
	Count      int    `short:"n" default:"6" placeholder:"N" help:"How many ladders to make."`
	Length     int    `placeholder:"N" help:"The letters in the first and the last word."`
	Par        int    `placeholder:"N" help:"The steps in each ladder."`
	Rules      string `short:"r" placeholder:"RULES" help:"What counts as a step: classic (the default), flex, link or grow."`
	Dictionary string `short:"d" default:"en-us" placeholder:"SLUG" help:"A built-in dictionary."`
	Words      string `placeholder:"TIER" help:"familiar (the default) or common."`
	Pattern    string `placeholder:"cvc" help:"The consonants and vowels of every word."`
	Letters    string `placeholder:"LETTERS" help:"The only letters that a word may use."`
	Phonics    string `placeholder:"SET" help:"A ready set: short-a, short-vowels, blends, digraphs, silent-e or ai-ay."`
	Clued      bool   `help:"Give a clue for each step."`
	Seed       uint64 `placeholder:"N" help:"The same seed gives the same ladders."`
	JSON       bool   `name:"json" xor:"format" help:"Print what the API's GET /ladders answers."`
	CSV        bool   `name:"csv" xor:"format" help:"Print a row for each ladder."`
}

// Run prints ladders made to order.
func (g *generateCommand) Run(ctx context.Context, terminal console) error {
	if g.Count < 1 {
		return errors.New("--count starts from 1")
	}
	book, err := g.book(ctx)
	if err != nil {
		return err
	}
	if len(book.Items) < g.Count {
		fmt.Fprintf(terminal.err, "wordlink: found %d of the %d ladders asked for, and no more\n", len(book.Items), g.Count)
	}
	switch {
	case g.JSON:
		err = json.NewEncoder(terminal.out).Encode(book)
	case g.CSV:
		err = writeBookCSV(terminal.out, book)
	default:
		_, err = io.WriteString(terminal.out, bookText(book))
	}
	if err == nil && len(book.Items) == 0 {
		return errNoLadder
	}
	return err
}

func (g *generateCommand) book(ctx context.Context) (pairs.Book, error) {
	edition, err := builtinEdition(g.Dictionary)
	if err != nil {
		return pairs.Book{}, err
	}
	rules, err := ladder.ParseRules(g.Rules, "")
	if err != nil {
		return pairs.Book{}, err
	}
	graph, err := ladder.NewGraph(edition.Words, rules)
	if err != nil {
		return pairs.Book{}, err
	}
	order := pairs.Order{
		Count: g.Count, Length: g.Length, Par: g.Par, Words: g.Words,
		Pattern: g.Pattern, Letters: g.Letters, Phonics: g.Phonics, Clued: g.Clued, Seed: g.Seed,
	}
	return order.Fill(ctx, catalog.Maze{Edition: edition, Graph: graph})
}

func bookText(book pairs.Book) string {
	var text strings.Builder
	for _, made := range book.Items {
		fmt.Fprintln(&text, strings.Join(made.Ladder, " → "))
		for i, clue := range made.Clues {
			fmt.Fprintf(&text, "  %s: %s\n", made.Ladder[i+1], clue)
		}
	}
	return text.String()
}

func writeBookCSV(out io.Writer, book pairs.Book) error {
	rows := [][]string{{"from", "to", "par", "ladder", "count", "clues"}}
	for _, made := range book.Items {
		rows = append(rows, []string{
			made.From, made.To, strconv.Itoa(made.Par), strings.Join(made.Ladder, " "), strconv.FormatInt(made.Count, 10), strings.Join(made.Clues, " | "),
		})
	}
	return csv.NewWriter(out).WriteAll(rows)
}
