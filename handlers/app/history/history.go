// Package history reads a player's past: stats, streaks and the archive.
package history

import (
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/schedule"
)

// History holds the package's use cases.
type History struct {
	db       *db.DB
	catalog  *catalog.Catalog
	schedule *schedule.Schedule
	now      func() time.Time
}

// New makes the use cases.
func New(database *db.DB, dictionaries *catalog.Catalog, puzzles *schedule.Schedule, now func() time.Time) *History {
	return &History{db: database, catalog: dictionaries, schedule: puzzles, now: now}
}
