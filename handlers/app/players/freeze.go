package players

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/fault"
)

// maxYields makes the tries of a yielding transaction fit in a request's time.
const maxYields = 30

// yieldingTx runs work that locks a player's whole history. Play takes the same
// locks in another order, so this side backs off and starts again.
func (p *Players) yieldingTx(ctx context.Context, work func(q *query.Queries) error) error {
	for range maxYields {
		err := p.db.Tx(ctx, func(q *query.Queries) error {
			if err := q.BeImpatient(ctx); err != nil {
				return err
			}
			return work(q)
		})
		const lockNotAvailable, deadlock = "55P03", "40P01"
		failure, ok := errors.AsType[*pgconn.PgError](err)
		if !ok || (failure.Code != lockNotAvailable && failure.Code != deadlock) {
			return err
		}
	}
	return fault.Later(fault.Unavailable, time.Second, "Your games are busy just now, and nothing has changed. Try again.")
}

// freeze stops the players' play until the transaction ends, and returns those who still exist.
func freeze(ctx context.Context, q *query.Queries, ids ...string) (map[string]query.Player, error) {
	rows, err := q.FreezePlayers(ctx, ids)
	if err != nil {
		return nil, err
	}
	frozen := make(map[string]query.Player, len(rows))
	for _, row := range rows {
		frozen[row.ID] = row
	}
	return frozen, q.FreezeAttempts(ctx, ids)
}
