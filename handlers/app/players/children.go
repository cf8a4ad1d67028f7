package players

import (
	"context"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/cost"
)

// eraseCost is the processor time of erasing one child.
const eraseCost = time.Millisecond

// EraseChild deletes a child's seat with all its data, if check allows it.
// check runs first in the transaction, and must lock the child's class.
func (p *Players) EraseChild(ctx context.Context, childID string, check func(*query.Queries) error) error {
	return p.yieldingTx(ctx, func(q *query.Queries) error {
		if err := check(q); err != nil {
			return err
		}
		return eraseChildren(ctx, q, childID)
	})
}

// EraseClass is [Players.EraseChild] for a class with all its children. Its other members only leave.
func (p *Players) EraseClass(ctx context.Context, classID string, check func(*query.Queries) error) error {
	return p.yieldingTx(ctx, func(q *query.Queries) error {
		if err := check(q); err != nil {
			return err
		}
		return eraseClass(ctx, q, classID)
	})
}

// eraseOwnClasses goes with an owner's deletion. Children's data must not pass
// to whichever other member joined first.
func eraseOwnClasses(ctx context.Context, q *query.Queries, ownerID string) error {
	if err := q.LockGroupsOf(ctx, ownerID); err != nil {
		return err
	}
	own, err := q.ClassesOf(ctx, ownerID)
	if err != nil {
		return err
	}
	for _, class := range own {
		if err := eraseClass(ctx, q, class.ID); err != nil {
			return err
		}
	}
	return nil
}

func eraseClass(ctx context.Context, q *query.Queries, classID string) error {
	children, err := q.ChildNames(ctx, classID)
	if err != nil {
		return err
	}
	ids := db.Map(children, func(child query.ChildNamesRow) string { return child.ID })
	if err := eraseChildren(ctx, q, ids...); err != nil {
		return err
	}
	return q.DeleteClass(ctx, classID)
}

func eraseChildren(ctx context.Context, q *query.Queries, ids ...string) error {
	cost.Add(ctx, eraseCost*time.Duration(len(ids)))
	if _, err := freeze(ctx, q, ids...); err != nil {
		return err
	}
	for _, id := range ids {
		if _, err := q.TakeScores(ctx, id); err != nil {
			return err
		}
		if err := erase(ctx, q, id); err != nil {
			return err
		}
	}
	return nil
}
