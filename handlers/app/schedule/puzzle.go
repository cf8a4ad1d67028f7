package schedule

import (
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/puzzle"
)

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
	Number            int            `json:"number,omitempty" example:"73" doc:"Puzzle 1 is 2026-01-01."`
	Date              puzzle.Date    `json:"date,omitempty" format:"date" example:"2026-03-14"`
	Track             string         `json:"track,omitempty" example:"classic"`
	Dictionary        string         `json:"dictionary" example:"en-us"`
	DictionaryVersion int            `json:"dictionary_version" example:"1"`
	Rules             ladder.RuleSet `json:"rules" enum:"classic,flex,link,grow" example:"classic"`
	Wildcard          string         `json:"wildcard,omitempty" example:"e"`
	From              string         `json:"from" example:"cold"`
	To                string         `json:"to" example:"warm"`
	Par               int            `json:"par" example:"4" doc:"The steps in a shortest ladder."`
}

// PuzzleOf reads a stored puzzle.
func PuzzleOf(row query.Puzzle) Puzzle {
	p := Puzzle{
		ID: row.ID, Kind: Kind(row.Kind), Dictionary: row.Dictionary, DictionaryVersion: row.DictionaryVersion,
		Rules: ladder.RuleSet(row.Rules), Wildcard: row.Wildcard, From: row.FromWord, To: row.ToWord, Par: row.Par,
	}
	if p.Kind == Daily {
		p.Track, p.Date = *row.Track, puzzle.DateOf(*row.Date)
		p.Number = int(p.Date)
	}
	return p
}

// Pair is the puzzle's two words and par.
func (p Puzzle) Pair() puzzle.Pair { return puzzle.Pair{From: p.From, To: p.To, Par: p.Par} }

// Ref names the puzzle's dictionary version and rules.
func (p Puzzle) Ref() catalog.Ref {
	return catalog.Ref{Dictionary: p.Dictionary, Version: p.DictionaryVersion, Rules: string(p.Rules), Wildcard: p.Wildcard}
}
