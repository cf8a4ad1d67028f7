// Package moderation takes players' appeals and reports, and lets admins decide
// on them, edit the blocked lists, hide names and scores, and read the audit
// log. The caller has checked that an admin is one.
package moderation

import (
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/curate"
)

// Moderation holds the package's use cases.
type Moderation struct {
	db      *db.DB
	catalog *catalog.Catalog
	curate  *curate.Curate
	now     func() time.Time
}

// New makes the use cases.
func New(database *db.DB, dictionaries *catalog.Catalog, drafts *curate.Curate, now func() time.Time) *Moderation {
	return &Moderation{db: database, catalog: dictionaries, curate: drafts, now: now}
}
