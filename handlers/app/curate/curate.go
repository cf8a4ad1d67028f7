// Package curate holds what admins do: importing, editing and publishing
// dictionaries, the calendar of puzzles, the blocked and sensitive lists,
// moderation and the audit log. It also takes the players' appeals and reports
// that feed the admins' queue. It serves this program alone.
//
// The caller has checked that an admin is one. The use cases take the admin
// only to record who did what.
package curate

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/schedule"
)

// settleTimeout bounds the work that follows a commit.
const settleTimeout = time.Minute

// Curate holds the package's use cases.
type Curate struct {
	db       *db.DB
	catalog  *catalog.Catalog
	schedule *schedule.Schedule
	now      func() time.Time
	// recent is the draft last read. An admin goes from page to page of one
	// draft, and its graphs are too large to keep many of.
	recent atomic.Pointer[draft]
}

// New makes the use cases.
func New(database *db.DB, dictionaries *catalog.Catalog, puzzles *schedule.Schedule, now func() time.Time) *Curate {
	return &Curate{db: database, catalog: dictionaries, schedule: puzzles, now: now}
}

// settle brings this server's catalog, and the unopened puzzles of some
// dictionaries, up to date after a commit. It goes on if the admin hangs up.
func (c *Curate) settle(ctx context.Context, slugs ...string) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), settleTimeout)
	defer cancel()
	if err := c.catalog.Refresh(ctx); err != nil {
		return err
	}
	for _, slug := range slugs {
		if err := c.schedule.Recheck(ctx, slug); err != nil {
			return err
		}
	}
	return nil
}
