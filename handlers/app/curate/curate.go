// Package curate holds what admins do. It serves this program alone.
package curate

import (
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/schedule"
)

// Curate holds the package's use cases.
type Curate struct {
	db       *db.DB
	catalog  *catalog.Catalog
	schedule *schedule.Schedule
	now      func() time.Time
}

// New makes the use cases.
func New(database *db.DB, dictionaries *catalog.Catalog, puzzles *schedule.Schedule, now func() time.Time) *Curate {
	return &Curate{db: database, catalog: dictionaries, schedule: puzzles, now: now}
}
