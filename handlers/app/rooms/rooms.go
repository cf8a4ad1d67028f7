// Package rooms runs the games that people play together. It serves this program alone.
package rooms

import (
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/schedule"
)

// Rooms holds the package's use cases.
type Rooms struct {
	db       *db.DB
	catalog  *catalog.Catalog
	schedule *schedule.Schedule
	now      func() time.Time
}

// New makes the use cases.
func New(database *db.DB, dictionaries *catalog.Catalog, puzzles *schedule.Schedule, now func() time.Time) *Rooms {
	return &Rooms{db: database, catalog: dictionaries, schedule: puzzles, now: now}
}
