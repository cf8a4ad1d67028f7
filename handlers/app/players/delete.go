package players

import (
	"context"
	"errors"
	"time"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/player"
)

// Delete removes a player for good, with their results and the classes that they own.
// An account needs its password, and the last admin has to stay.
func (p *Players) Delete(ctx context.Context, from Caller, password string) error {
	if from.ID == operatorID {
		return errOperator
	}
	if from.IsChild() {
		return player.ErrChild
	}
	account, err := p.confirm(ctx, from, password)
	if err != nil && !errors.Is(err, errNoAccount) {
		return err
	}
	account.PlayerID = from.ID
	return p.yieldingTx(ctx, func(q *query.Queries) error {
		if err := spareLastAdmin(ctx, q, account); err != nil {
			return err
		}
		if _, err := freeze(ctx, q, from.ID); err != nil {
			return err
		}
		if err := lockUnchanged(ctx, q, account, errWrongPassword); err != nil {
			return err
		}
		if err := eraseOwnClasses(ctx, q, from.ID); err != nil {
			return err
		}
		// The scores go first, so that their triggers still find the player's totals.
		if _, err := q.TakeScores(ctx, from.ID); err != nil {
			return err
		}
		return erase(ctx, q, from.ID)
	})
}

// erase deletes a frozen player with all that is still theirs, and leaves other
// people's rooms fit to play in.
func erase(ctx context.Context, q *query.Queries, playerID string) error {
	passRoomsOn := func(ctx context.Context, id string) error { return q.PassRoomsOn(ctx, id, "") }
	for _, step := range []func(context.Context, string) error{q.TouchRoomsOf, passRoomsOn, q.LeaveLobbies, q.LeaveRaces, q.DisownSeats, q.DeletePlayer} {
		if err := step(ctx, playerID); err != nil {
			return err
		}
	}
	return nil
}

func spareLastAdmin(ctx context.Context, q *query.Queries, account query.Account) error {
	if account.Username == "" {
		return nil
	}
	if err := q.Lock(ctx, adminsLock); err != nil {
		return err
	}
	admins, err := q.AdminAccounts(ctx)
	if len(admins) == 1 && admins[0].ID == account.PlayerID {
		return errLastAdmin
	}
	return err
}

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
