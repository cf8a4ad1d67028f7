// Package moderation takes players' appeals, reports and refused words, and lets
// admins decide on them, edit the blocked lists, hide names and scores, and read
// the audit log. The caller has checked that an admin is one.
package moderation

import (
	"context"
	"math"
	"sync"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/app/internal/nearmiss"
	"github.com/wordlink/wordlink/handlers/app/paging"
)

// Moderation holds the package's use cases.
type Moderation struct {
	db      *db.DB
	catalog *catalog.Catalog
	curate  *curate.Curate
	misses  *nearmiss.Tally
	now     func() time.Time
	// storing is held while a batch of refused words is stored.
	storing sync.Mutex
}

// New makes the use cases.
func New(database *db.DB, dictionaries *catalog.Catalog, drafts *curate.Curate, misses *nearmiss.Tally, now func() time.Time) *Moderation {
	return &Moderation{db: database, catalog: dictionaries, curate: drafts, misses: misses, now: now}
}

// AuditEntry is one thing that an admin did.
type AuditEntry struct {
	At       time.Time `json:"at" example:"2026-03-14T09:30:00Z"`
	AdminID  *string   `json:"admin_id,omitempty" example:"k3v7q2m5x6c4b2zt" doc:"Absent for the command line, and for an admin who has left."`
	Admin    string    `json:"admin" example:"Brave Otter" doc:"Their name at the time."`
	Username string    `json:"username,omitempty" example:"ada" doc:"Absent if they have no account."`
	Action   string    `json:"action" example:"publish"`
	Detail   string    `json:"detail" example:"Published version 2 of en-us."`
}

// Audit is a page of the log, the latest first.
func (m *Moderation) Audit(ctx context.Context, page paging.Request) (paging.List[AuditEntry], error) {
	rows, err := paging.Seek(page, math.MaxInt64, func(before int64, limit int) ([]query.AuditEntriesBeforeRow, error) {
		return m.db.AuditEntriesBefore(ctx, before, limit)
	}, func(row query.AuditEntriesBeforeRow) int64 { return row.ID })
	return paging.Map(rows, func(row query.AuditEntriesBeforeRow) AuditEntry {
		return AuditEntry{At: row.At, AdminID: row.AdminID, Admin: row.AdminName, Username: row.Username, Action: row.Action, Detail: row.Detail}
	}), err
}

// Revision is the site's, as package guard counts it. Read it before whatever
// an admin is to be shown, so that it is never newer than what they saw.
func (m *Moderation) Revision(ctx context.Context) (int, error) { return m.db.LatestRevision(ctx) }
