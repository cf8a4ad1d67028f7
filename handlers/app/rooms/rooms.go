// Package rooms runs the games that people play together: codes, seats, roles,
// locks and turns. It knows no game. Each package below it adapts one.
package rooms

import (
	"context"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/wordset"
	"github.com/wordlink/wordlink/rules/player"
)

// idleLife is how long a room outlasts its last action.
const idleLife = 30 * 24 * time.Hour

// Rooms holds the package's use cases.
type Rooms struct {
	db      *db.DB
	catalog *catalog.Catalog
	sets    *wordset.Sets
	now     func() time.Time
	kinds   map[Game]Kind[[]byte]
	notices *outbox
}

// New makes the use cases, with no game until one is given to [Register].
func New(database *db.DB, dictionaries *catalog.Catalog, sets *wordset.Sets, now func() time.Time) *Rooms {
	return &Rooms{db: database, catalog: dictionaries, sets: sets, now: now, kinds: map[Game]Kind[[]byte]{}, notices: newOutbox()}
}

// Mine lists the rooms that a player hosts or sits in, the last played first.
func (r *Rooms) Mine(ctx context.Context, who player.Player) ([]Listed, error) {
	rows, err := r.db.RoomsOf(ctx, who.ID)
	listed := make([]Listed, len(rows))
	for i, row := range rows {
		listed[i] = Listed{
			Code: row.Code, Game: Game(row.Game), Phase: Phase(row.Phase),
			Hosting: row.Hosting, PlayerCount: row.PlayerCount, ActedAt: row.ActedAt,
		}
	}
	return listed, err
}

// Delete closes a room for good, at its host's wish.
func (r *Rooms) Delete(ctx context.Context, who Caller, code string) error {
	req, err := r.find(ctx, who, code)
	if err != nil {
		return err
	}
	if req.role != Host {
		return ErrHostOnly
	}
	if err := r.db.DeleteRoom(ctx, req.row.Code); err != nil {
		return err
	}
	r.notices.post(req.row.Code, Everyone)
	return nil
}

// DeleteIdle deletes the rooms in which nothing has been done for 30 days, and
// counts them.
func (r *Rooms) DeleteIdle(ctx context.Context) (int64, error) {
	return r.db.DeleteIdleRooms(ctx, r.now().Add(-idleLife))
}
