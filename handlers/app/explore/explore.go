// Package explore walks the graph of words. It serves this program alone.
package explore

import (
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/schedule"
)

// Explore holds the package's use cases.
type Explore struct {
	db       *db.DB
	catalog  *catalog.Catalog
	schedule *schedule.Schedule
	now      func() time.Time
}

// New makes the use cases.
func New(database *db.DB, dictionaries *catalog.Catalog, puzzles *schedule.Schedule, now func() time.Time) *Explore {
	return &Explore{db: database, catalog: dictionaries, schedule: puzzles, now: now}
}
