package players

import (
	"context"
	"time"

	"github.com/wordlink/wordlink/db/query"
)

const (
	unusedGuestLife = 30 * 24 * time.Hour
	// unusedBatch keeps each transaction short.
	unusedBatch = 1000
)

// DeleteUnused removes the guests who are over 30 days old and have nothing
// stored but a name. Several servers may do so at once.
func (p *Players) DeleteUnused(ctx context.Context) (total int64, err error) {
	before := p.now().Add(-unusedGuestLife)
	for {
		var deleted int64
		err := p.db.Tx(ctx, func(q *query.Queries) error {
			ids, err := q.LockUnusedGuests(ctx, before, unusedBatch)
			if err != nil {
				return err
			}
			deleted, err = q.DeleteUnusedGuests(ctx, ids)
			return err
		})
		if err != nil || deleted == 0 {
			return total, err
		}
		total += deleted
	}
}
