package players

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// merger is a guest's data on its way into an account.
type merger struct {
	q              *query.Queries
	guest, account query.Player
}

// merge moves a guest's history into an account, and deletes the guest. For
// anyone else, such as a child or a guest whom another request has merged, it does nothing.
//
// The guest's tokens end with them: whoever used a shared computer before must
// not gain the account.
func merge(ctx context.Context, q *query.Queries, guestID, accountID string) error {
	if guestID == "" || guestID == operatorID {
		return nil
	}
	frozen, err := freeze(ctx, q, guestID, accountID)
	if err != nil || len(frozen) < 2 || frozen[guestID].ClassID != nil {
		return err
	}
	own, err := accountOf(ctx, q, guestID)
	if err != nil || own.Exists() {
		return err
	}
	h := merger{q: q, guest: frozen[guestID], account: frozen[accountID]}
	if err := h.unrankMissedDays(ctx); err != nil {
		return err
	}
	if err := h.moveAttempts(ctx); err != nil {
		return err
	}
	if err := q.TouchRoomsOf(ctx, guestID); err != nil {
		return err
	}
	if err := q.LockGroupsOf(ctx, guestID); err != nil {
		return err
	}
	for _, inherit := range []func(ctx context.Context, account, guest string) error{
		q.InheritGroups, q.InheritOwnership, q.InheritGroupRemovals, q.InheritStumbles, q.InheritPrivacy,
		q.InheritWordRequests, q.InheritRooms, q.InheritSeats, q.InheritRemovals, q.InheritMadePuzzles, q.InheritClassResults,
	} {
		if err := inherit(ctx, accountID, guestID); err != nil {
			return err
		}
	}
	return erase(ctx, q, guestID)
}

// unrankMissedDays holds a guest to the wait that a change of zone has. Without
// it, a new guest in a zone where it is still yesterday could mend a streak.
func (h merger) unrankMissedDays(ctx context.Context) error {
	if !h.account.HasRanked {
		return nil
	}
	attempts, err := h.q.FirstRankedDay(ctx, h.guest.ID)
	if err != nil {
		return err
	}
	for _, attempt := range attempts {
		zone := playerOf(h.account).At(attempt.StartedAt).Zone
		today := puzzle.DateOf(attempt.StartedAt.In(zone.Location()))
		if attempt.StartedAt.Before(h.account.CreatedAt) || !attempt.Date.Before(today.Time()) {
			continue
		}
		if err := h.q.UnrankAttempt(ctx, h.guest.ID, attempt.PuzzleID, string(puzzle.OtherDay)); err != nil {
			return err
		}
	}
	return nil
}

// moveAttempts takes the scores out and puts them back, since the boards'
// totals follow only inserts and deletes.
func (h merger) moveAttempts(ctx context.Context) error {
	if err := h.q.DeleteDisplacedAttempts(ctx, h.guest.ID, h.account.ID); err != nil {
		return err
	}
	scores, err := h.q.TakeScores(ctx, h.guest.ID)
	if err != nil {
		return err
	}
	if err := h.q.MoveAttempts(ctx, h.account.ID, h.guest.ID); err != nil {
		return err
	}
	if err := h.q.GiveScores(ctx, h.account.ID, scores); err != nil {
		return err
	}
	if !h.guest.HasRanked {
		return nil
	}
	return h.q.MarkRanked(ctx, h.account.ID)
}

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
