// Package boards reads the leaderboards: everyone's, and a group's.
package boards

import (
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/paging"
	"github.com/wordlink/wordlink/handlers/app/schedule"
)

// Boards reads leaderboards.
type Boards struct {
	db       *db.DB
	catalog  *catalog.Catalog
	schedule *schedule.Schedule
	now      func() time.Time
}

// New makes the use case.
func New(database *db.DB, dictionaries *catalog.Catalog, puzzles *schedule.Schedule, now func() time.Time) *Boards {
	return &Boards{db: database, catalog: dictionaries, schedule: puzzles, now: now}
}

// Page asks for part of a board. The zero Page is the top, at the usual size.
type Page struct {
	Limit  int
	Cursor string
	// Group, if set, narrows the board to that group's members.
	Group string
}

func (p Page) request() paging.Request { return paging.Request{Limit: p.Limit, Cursor: p.Cursor} }
