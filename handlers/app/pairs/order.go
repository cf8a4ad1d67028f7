package pairs

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phonics"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// Order describes ladders to make. A zero leaves that choice to the maker.
type Order struct {
	Count, Length, Par int
	// Words is the least tier of every word. No ladder goes below familiar.
	Words string
	// Pattern and Letters are as in [phonics.Spelling].
	Pattern, Letters string
	// Phonics is the ID of a [phonics.Set].
	Phonics string
	// Clued keeps to words that have a clue, and gives the clues.
	Clued bool
	Seed  uint64
}

// Ladder is one that was made to order.
type Ladder struct {
	From   string   `json:"from" example:"cat"`
	To     string   `json:"to" example:"dog"`
	Par    int      `json:"par" example:"3"`
	Ladder []string `json:"ladder" example:"[\"cat\",\"cot\",\"dot\",\"dog\"]"`
	Count  int64    `json:"count" example:"2" doc:"The number of shortest ladders over all accepted words."`
	Clues  []string `json:"clues,omitempty" example:"[\"A narrow folding bed\",\"A tiny round mark\",\"A pet that barks\"]" doc:"One for each step, if clued ladders were asked for."`
}

// Book is the ladders of an order.
type Book struct {
	Items []Ladder `json:"items" doc:"Fewer than were asked for if there are no more."`
}

// Ladders fills an order. It stores nothing: the same order gives the same book.
func (p *Pairs) Ladders(ctx context.Context, ref catalog.Ref, order Order) (book Book, err error) {
	maze, err := p.catalog.Maze(ctx, ref)
	if err != nil {
		return book, err
	}
	err = p.catalog.Brief(ctx, func() error {
		book, err = order.Fill(ctx, maze)
		return err
	})
	return book, err
}

// Fill makes the order's ladders on a maze.
func (o Order) Fill(ctx context.Context, maze catalog.Maze) (Book, error) {
	wanted, err := o.book(maze.Edition)
	if err != nil {
		return Book{}, err
	}
	maker := maze.Maker()
	maker.Stop = func() bool { return ctx.Err() != nil }
	book := Book{Items: []Ladder{}}
	for ids := range maker.Ladders(wanted, rand.New(rand.NewPCG(o.Seed, 0))) {
		words, par := maze.Words.Words(ids), len(ids)-1
		made := Ladder{From: words[0], To: words[par], Par: par, Ladder: words, Count: maze.Graph.Solve(ladder.Query{From: ids[0], To: ids[par]}).Count}
		if o.Clued {
			made.Clues = db.Map(ids[1:], maze.Clue)
		}
		book.Items = append(book.Items, made)
		if len(book.Items) == cmp.Or(o.Count, usualLadders) {
			break
		}
	}
	return book, ctx.Err()
}

func (o Order) book(edition catalog.Edition) (puzzle.Book, error) {
	switch {
	case o.Count < 0:
		return puzzle.Book{}, fault.New(fault.InvalidRequest, "Ask for at least one ladder.")
	case o.Length < 0 || o.Length > lexicon.MaxLetters:
		return puzzle.Book{}, fault.New(fault.InvalidRequest, "The length must be from 1 to %d letters.", lexicon.MaxLetters)
	case o.Par < 0 || o.Par >= puzzle.MaxLadderWords:
		return puzzle.Book{}, fault.New(fault.InvalidRequest, "Par must be from 1 to %d.", puzzle.MaxLadderWords-1)
	}
	least, err := catalog.LeastTier(o.Words)
	if err != nil {
		return puzzle.Book{}, err
	}
	readable, err := readableWords(edition.Language, o.Phonics, o.Pattern, o.Letters)
	if err != nil {
		return puzzle.Book{}, err
	}
	fits := func(word string) bool {
		id, _ := edition.Words.Find(word)
		return edition.Words.Tier(id) >= least && readable(word) && (!o.Clued || edition.Clue(id) != "")
	}
	return puzzle.Book{Length: o.Length, LeastPar: o.Par, MostPar: o.Par, Fits: fits}, nil
}

// readableWords is a test for the words of a ready set, a pattern and some letters. Any may be empty.
func readableWords(language lexicon.Language, setID, pattern, letters string) (func(word string) bool, error) {
	spelling, err := phonics.Spelling(language, pattern, letters)
	if err != nil || setID == "" {
		return spelling, err
	}
	set, err := phonics.FindSet(setID)
	if err != nil {
		return nil, err
	}
	return func(word string) bool { return set.Has(word) && spelling(word) }, nil
}
