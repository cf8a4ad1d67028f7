package schedule

import (
	"context"
	"math/rand/v2"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/internal/dice"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// mostPar is the longest ladder that an attempt can hold.
const mostPar = puzzle.MaxLadderWords - 1

// Wish describes a practice puzzle. What is left out is the maker's choice.
type Wish struct {
	Length, Par *int
	// Difficulty is a looser way to ask for a par.
	Difficulty string
	Clued      bool
}

// MakeCustom stores a puzzle between two words of somebody's choosing.
func (s *Schedule) MakeCustom(ctx context.Context, ref catalog.Ref, from, to string) (Puzzle, error) {
	return s.makeCustom(ctx, ref, from, to, false)
}

func (s *Schedule) makeCustom(ctx context.Context, ref catalog.Ref, from, to string, clued bool) (Puzzle, error) {
	maze, err := s.catalog.Maze(ctx, ref)
	if err != nil {
		return Puzzle{}, err
	}
	pair, err := customPair(maze, from, to)
	if err != nil {
		return Puzzle{}, err
	}
	return s.addOpened(ctx, Custom, maze, pair, clued)
}

func customPair(maze catalog.Maze, from, to string) (pair puzzle.Pair, err error) {
	pair.From, err = customEnd(maze, from, "A puzzle needs a start word.", "That start word is blocked here. Choose another.")
	if err != nil {
		return pair, err
	}
	pair.To, err = customEnd(maze, to, "A puzzle needs a target word.", "That target word is blocked here. Choose another.")
	if err != nil {
		return pair, err
	}
	pair.Par = maze.Maker().Par(pair.From, pair.To)
	switch limit := maze.Graph.Rules().LengthLimit(pair.From, pair.To); {
	case limit == ladder.KeepsLength:
		err = fault.New(fault.NoLadder, "No ladder leads from ‘%s’ to ‘%s’ under these rules, which keep a word's length. Try rules that add and remove letters.", pair.From, pair.To)
	case limit == ladder.NeverShortens:
		err = fault.New(fault.NoLadder, "No ladder leads from ‘%s’ to ‘%s’ under these rules, which never shorten a word. Try rules that add and remove letters.", pair.From, pair.To)
	case pair.Par == 0:
		err = fault.New(fault.InvalidRequest, "A puzzle needs two different words.")
	case pair.Par < 0 && maze.Board(pair).Solution() != nil:
		err = fault.New(fault.NoLadder, "Every ladder from ‘%s’ to ‘%s’ needs a word that %s never suggests. Try other words or other rules.", pair.From, pair.To, phrase.Site{})
	case pair.Par < 0:
		err = fault.New(fault.NoLadder, "No ladder leads from ‘%s’ to ‘%s’ under these rules. Try other words or other rules.", pair.From, pair.To)
	case pair.Par > mostPar:
		err = fault.New(fault.InvalidRequest, "Those words are %d steps apart, and a ladder holds at most %d words.", pair.Par, puzzle.MaxLadderWords)
	}
	return pair, err
}

func customEnd(maze catalog.Maze, typed string, missing, blocked phrase.Key) (string, error) {
	word := maze.Language.Normalize(typed)
	if word == "" {
		return "", fault.Of(fault.InvalidRequest, phrase.Of(missing))
	}
	if _, err := maze.Find(typed); err != nil {
		return "", err
	}
	if maze.Blocklist.Blocks(word) {
		return "", fault.Of(fault.InvalidRequest, phrase.Of(blocked))
	}
	return word, nil
}

// MakePractice stores a fair puzzle chosen at random.
func (s *Schedule) MakePractice(ctx context.Context, ref catalog.Ref, wish Wish) (Puzzle, error) {
	if err := wish.check(); err != nil {
		return Puzzle{}, err
	}
	maze, err := s.catalog.Maze(ctx, ref)
	if err != nil {
		return Puzzle{}, err
	}
	maker := makerOf(maze, wish.Clued)
	maker.Stop = func() bool { return ctx.Err() != nil }
	var pair puzzle.Pair
	var found bool
	err = s.catalog.Brief(ctx, func() error {
		pair, found = wish.draw(maker, dice.New())
		return ctx.Err()
	})
	if err != nil {
		return Puzzle{}, err
	}
	if !found {
		return Puzzle{}, wish.refusal(maze.Name)
	}
	return s.addOpened(ctx, Practice, maze, pair, wish.Clued)
}

func (w Wish) check() (err error) {
	switch {
	case w.Length != nil && (*w.Length < 1 || *w.Length > lexicon.MaxLetters):
		err = fault.New(fault.InvalidRequest, "The length must be from 1 to %d letters.", lexicon.MaxLetters)
	case w.Par != nil && (*w.Par < 1 || *w.Par > mostPar):
		err = fault.New(fault.InvalidRequest, "Par must be from 1 to %d.", mostPar)
	case w.Par != nil && w.Difficulty != "":
		err = fault.New(fault.InvalidRequest, "Ask for a par or a difficulty, not both.")
	case w.Difficulty != "":
		_, err = puzzle.ParseDifficulty(w.Difficulty)
	}
	return err
}

func (w Wish) draw(maker puzzle.Maker, random *rand.Rand) (puzzle.Pair, bool) {
	var length, par int
	if w.Length != nil {
		length = *w.Length
	}
	if w.Par != nil {
		par = *w.Par
	}
	if w.Difficulty != "" {
		return maker.PracticeAt(length, puzzle.Difficulty(w.Difficulty), random)
	}
	return maker.Practice(length, par, random)
}

func (w Wish) refusal(dictionary string) error {
	switch {
	case w.Clued:
		return fault.New(fault.NoLadder, "%s has no such ladder with a clue for every word. Try shorter words or a lower par.", dictionary)
	case w.Length != nil && w.Par != nil:
		return fault.New(fault.NoLadder, "%s has no fair puzzle of %d-letter words with par %d under these rules. Try shorter words or other rules.", dictionary, *w.Length, *w.Par)
	case w.Length != nil:
		return fault.New(fault.NoLadder, "%s has no fair puzzle of %d-letter words under these rules. Try shorter words or other rules.", dictionary, *w.Length)
	case w.Par != nil:
		return fault.New(fault.NoLadder, "%s has no fair puzzle with par %d under these rules. Try shorter words or other rules.", dictionary, *w.Par)
	}
	return fault.New(fault.NoLadder, "%s has no fair puzzle under these rules. Try shorter words or other rules.", dictionary)
}

func (s *Schedule) addOpened(ctx context.Context, kind Kind, maze catalog.Maze, pair puzzle.Pair, clued bool) (Puzzle, error) {
	key, err := keyOf(maze, pair, clued)
	if err != nil {
		return Puzzle{}, err
	}
	return s.addKeyed(ctx, kind, maze, pair, key)
}

func (s *Schedule) addKeyed(ctx context.Context, kind Kind, maze catalog.Maze, pair puzzle.Pair, key answerKey) (Puzzle, error) {
	now, rules := s.now(), maze.Graph.Rules()
	row, err := s.db.AddPuzzle(ctx, query.AddPuzzleParams{
		ID: db.NewID(), Kind: string(kind), Dictionary: maze.Slug, DictionaryVersion: maze.Version,
		Rules: string(rules.Set), Wildcard: rules.Wildcard, FromWord: pair.From, ToWord: pair.To, Par: pair.Par,
		OpenedAt: &now, CreatedAt: now, Ladder: key.ladder, Clues: key.clues,
	})
	return PuzzleOf(row), err
}
