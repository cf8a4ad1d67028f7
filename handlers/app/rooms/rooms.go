// Package rooms runs the games that people play together: one mechanism for
// codes, seats, roles and changes, and a few files that join each game to it.
// It serves this program alone.
package rooms

import (
	"context"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/internal/cursor"
	"github.com/wordlink/wordlink/rules/player"
)

// idleLife is how long a room outlasts its last action.
const idleLife = 30 * 24 * time.Hour

// Rooms holds the package's use cases.
type Rooms struct {
	db      *db.DB
	catalog *catalog.Catalog
	now     func() time.Time
	lists   *ownLists
	notices *outbox
	offends *offences
}

// New makes the use cases.
func New(database *db.DB, dictionaries *catalog.Catalog, now func() time.Time) *Rooms {
	return &Rooms{
		db: database, catalog: dictionaries, now: now,
		lists: newOwnLists(), notices: newOutbox(), offends: newOffences(dictionaries),
	}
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

// Page is a page of [Rooms.Mine], and the cursor of the next.
func (r *Rooms) Page(ctx context.Context, who player.Player, limit int, after string) (page []Listed, next string, err error) {
	listed, err := r.Mine(ctx, who)
	if err != nil {
		return nil, "", err
	}
	return cursor.Slice(listed, limit, after)
}

// Delete closes a room for good, at its host's wish.
func (r *Rooms) Delete(ctx context.Context, who Caller, code string) error {
	v, err := r.find(ctx, who, code)
	if err != nil {
		return err
	}
	if v.role != Host {
		return errHostOnly
	}
	if err := r.db.DeleteRoom(ctx, v.row.Code); err != nil {
		return err
	}
	r.notices.post(v.row.Code, Everyone)
	return nil
}

// DeleteIdle deletes the rooms in which nothing has been done for 30 days, and
// counts them.
func (r *Rooms) DeleteIdle(ctx context.Context) (int64, error) {
	return r.db.DeleteIdleRooms(ctx, r.now().Add(-idleLife))
}
