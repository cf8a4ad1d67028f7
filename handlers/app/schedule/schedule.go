// Package schedule owns puzzles: it makes each daily one when it is first
// needed, opens it on its day, and finds any puzzle by its id.
package schedule

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/cache"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/puzzle"
)

const cachedPuzzles = 20_000

// ErrNoPuzzle says that an id is no puzzle's.
var ErrNoPuzzle = fault.New(fault.NotFound, "There is no such puzzle. Check the link.")

// Schedule finds and makes puzzles.
type Schedule struct {
	db      *db.DB
	catalog *catalog.Catalog
	now     func() time.Time
	// secret seeds the daily puzzles, so that the source code does not give
	// away tomorrow's.
	secret []byte
	// opened caches opened puzzles, which change only by being withdrawn.
	opened cache.Cache[cacheKey, Puzzle]
}

// cacheKey has either an id or a slot.
type cacheKey struct {
	revision int64
	id       string
	slot     Slot
}

// New reads the installation's secret, or makes it.
func New(ctx context.Context, database *db.DB, dictionaries *catalog.Catalog, now func() time.Time) (*Schedule, error) {
	secret, err := database.EnsureSecret(ctx, "schedule", []byte(rand.Text()))
	if err != nil {
		return nil, err
	}
	return &Schedule{
		db: database, catalog: dictionaries, now: now, secret: secret,
		opened: cache.New[cacheKey, Puzzle](cachedPuzzles),
	}, nil
}

// Puzzle finds a puzzle by its id, once its date has begun somewhere.
func (s *Schedule) Puzzle(ctx context.Context, id string) (Puzzle, error) {
	return s.open(ctx, cacheKey{id: id}, func() (query.Puzzle, error) {
		row, err := s.db.PuzzleByID(ctx, id)
		if db.IsMissing(err) || db.IsBadText(err) {
			return row, ErrNoPuzzle
		}
		if err != nil {
			return row, err
		}
		p := PuzzleOf(row)
		if err := CheckOpen(p.Date, puzzle.LatestDate(s.now())); err != nil {
			return row, err
		}
		if p.Kind != Daily || !pending(row) {
			return row, nil
		}
		return s.Fill(ctx, slotOf(p))
	})
}

// Maze is the dictionary version and rules that a puzzle is played under.
func (s *Schedule) Maze(ctx context.Context, p Puzzle) (catalog.Maze, error) {
	return s.catalog.Maze(ctx, p.Ref())
}

// CheckOpen refuses a date that is later than today.
func CheckOpen(date, today puzzle.Date) error {
	if date > today {
		return fault.New(fault.NotYetOpen, "The puzzle for %s is not open yet. It opens when that day begins.", date)
	}
	return nil
}

// open hands out a puzzle from the cache, or else finds it and marks it opened.
func (s *Schedule) open(ctx context.Context, key cacheKey, find func() (query.Puzzle, error)) (Puzzle, error) {
	key.revision = s.catalog.Revision()
	if p, ok := s.opened.Get(key); ok {
		return p, nil
	}
	row, err := find()
	if err == nil && pending(row) {
		row, err = s.db.OpenPuzzle(ctx, s.now(), row.ID)
	}
	if db.IsMissing(err) {
		// Its track was closed a moment ago.
		return Puzzle{}, ErrNoPuzzle
	}
	if err != nil {
		return Puzzle{}, err
	}
	if row.WithdrawnAt != nil {
		return Puzzle{}, errWithdrawn
	}
	p := PuzzleOf(row)
	s.opened.Set(key, p)
	return p, nil
}

// Kind says how a puzzle came to be.
type Kind string

// The kinds of puzzle.
const (
	Daily    Kind = "daily"
	Practice Kind = "practice"
	Custom   Kind = "custom"
)

// errWithdrawn refuses a puzzle that an admin has taken down.
var errWithdrawn = fault.New(fault.NotFound, "This puzzle was withdrawn. It does not count against anybody's streak.")

// Puzzle is a pair of words to link. Only a daily one has a number, a date and
// a track.
type Puzzle struct {
	ID                string         `json:"id" example:"m4d7xq2ab6kc3vzt"`
	Kind              Kind           `json:"kind" enum:"daily,practice,custom" example:"daily"`
	Number            int            `json:"number,omitempty" example:"73" doc:"Puzzle 1 is that of the site's first day."`
	Date              puzzle.Date    `json:"date,omitempty" format:"date" example:"2026-03-14"`
	Track             string         `json:"track,omitempty" example:"classic"`
	Title             string         `json:"title,omitempty" example:"Come in by the stove" doc:"Where the two words belong together. It does not give them away."`
	Dictionary        string         `json:"dictionary" example:"en-us"`
	DictionaryVersion int            `json:"dictionary_version" example:"1"`
	Rules             ladder.RuleSet `json:"rules" enum:"classic,flex,link,grow" example:"classic"`
	Wildcard          string         `json:"wildcard,omitempty" example:"e"`
	From              string         `json:"from" example:"cold"`
	To                string         `json:"to" example:"warm" doc:"Empty on a clued puzzle, until the caller's attempt has ended."`
	Par               int            `json:"par" example:"4" doc:"The steps in a shortest ladder."`
	Clued             bool           `json:"clued,omitempty" example:"false" doc:"Its attempt has a clue for each step, and takes only each rung's own word."`

	key    *answerKey
	forced bool
}

// PuzzleOf reads a stored puzzle. A clued one keeps its last word back: see [Puzzle.Revealed].
func PuzzleOf(row query.Puzzle) Puzzle {
	p := Puzzle{
		ID: row.ID, Kind: Kind(row.Kind), Title: row.Title, Dictionary: row.Dictionary, DictionaryVersion: row.DictionaryVersion,
		Rules: ladder.RuleSet(row.Rules), Wildcard: row.Wildcard, From: row.FromWord, To: row.ToWord, Par: row.Par, forced: row.Forced,
	}
	if row.Ladder != nil {
		p.Clued, p.To, p.key = true, "", &answerKey{ladder: row.Ladder, clues: row.Clues}
	}
	if p.Kind == Daily {
		p.Track, p.Date = *row.Track, puzzle.DateOf(*row.Date)
		p.Number = row.Number
	}
	return p
}

// Pair is the puzzle's two words and par, even if it keeps the last word back.
func (p Puzzle) Pair() puzzle.Pair {
	pair := puzzle.Pair{From: p.From, To: p.To, Par: p.Par}
	if p.Clued {
		pair.To = p.key.ladder[p.Par]
	}
	return pair
}

// Ref names the puzzle's dictionary version and rules.
func (p Puzzle) Ref() catalog.Ref {
	return catalog.Ref{Dictionary: p.Dictionary, Version: p.DictionaryVersion, Rules: string(p.Rules), Wildcard: p.Wildcard}
}
