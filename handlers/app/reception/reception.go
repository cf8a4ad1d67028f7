// Package reception tells admins how the puzzles went, and how many people play.
// The caller has checked that an admin is one.
//
// Every figure is a count of the attempts at one moment, so a game does nothing
// for it and no total can drift. Few attempts are counted for each request. The
// count of many is stored, and a page shows that while a new one is made.
package reception

import (
	"context"
	"encoding/json"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
)

// currentFor is how long a stored count passes for the present one.
const currentFor = time.Minute

// Reception holds the package's use cases.
type Reception struct {
	db  *db.DB
	now func() time.Time
	// Up to so many attempts, at one puzzle and in all, are counted for each request.
	fewAtAPuzzle, fewInAll int64
}

// New makes the use cases.
func New(database *db.DB, now func() time.Time) *Reception {
	return &Reception{db: database, now: now, fewAtAPuzzle: 2000, fewInAll: 20_000}
}

// Patience says whether a caller waits for many attempts to be counted again.
type Patience bool

const (
	// Current figures are at most a minute old, and newer than any merge or deletion.
	Current Patience = true
	// Quick figures are the stored ones if there are any, even if they are [Count.Behind].
	Quick Patience = false
)

// Count says when figures were true.
type Count struct {
	CountedAt time.Time `json:"counted_at" example:"2026-03-14T09:30:00Z" doc:"Now, unless there are thousands of attempts: then at most a minute ago."`
	// Behind figures are not [Current].
	Behind bool `json:"-"`
}

// stored reads a subject's stored figures into figures, if there are any.
func (r *Reception) stored(ctx context.Context, subject string, figures any) (row query.StoredCountRow, found bool, err error) {
	row, err = r.db.StoredCount(ctx, subject)
	if db.IsMissing(err) {
		return row, false, nil
	}
	if err != nil {
		return row, false, err
	}
	return row, true, json.Unmarshal(row.Figures, figures)
}

func isBehind(row query.StoredCountRow, now time.Time) bool {
	return row.PlayersLeft || now.Sub(row.CountedAt).Abs() >= currentFor
}

// recount has count fill in figures from one snapshot, and stores them if they
// are of many attempts. wasStored spares the usual small count a write.
func (r *Reception) recount(ctx context.Context, subject string, now time.Time, wasStored bool, figures any, count func(*query.Queries) (many bool, err error)) error {
	var departures int64
	var many bool
	err := r.db.Snapshot(ctx, func(q *query.Queries) (err error) {
		if departures, err = q.Departures(ctx); err != nil {
			return err
		}
		many, err = count(q)
		return err
	})
	switch {
	case err != nil || !many && !wasStored:
		return err
	case !many:
		return r.db.DropCount(ctx, subject)
	}
	encoded, err := json.Marshal(figures)
	if err != nil {
		return err
	}
	return r.db.StoreCount(ctx, query.StoreCountParams{Subject: subject, Figures: encoded, Departures: departures, CountedAt: now})
}

// CountAhead renews the stored counts that a page is likely to open with.
func (r *Reception) CountAhead(ctx context.Context) error {
	if err := r.countDailiesAhead(ctx); err != nil {
		return err
	}
	activity, err := r.Activity(ctx, Quick)
	if err != nil || r.now().Sub(activity.CountedAt) < day {
		return err
	}
	_, err = r.Activity(ctx, Current)
	return err
}

const day = 24 * time.Hour
