package schedule

import (
	"context"

	"github.com/wordlink/wordlink/db/query"
)

const makingLock = "making dailies"

// LockMaking waits for every daily puzzle that is being made, and holds off any more.
func LockMaking(ctx context.Context, q *query.Queries) error { return q.Lock(ctx, makingLock) }

// lockTrack makes others wait before they choose a pair for the track, so that
// no two choose the same one.
func lockTrack(ctx context.Context, q *query.Queries, dictionary, track string) error {
	if err := q.ShareLock(ctx, makingLock); err != nil {
		return err
	}
	return q.Lock(ctx, "daily "+dictionary+" "+track)
}
