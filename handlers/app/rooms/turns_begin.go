package rooms

import (
	"context"
	"errors"

	"github.com/wordlink/wordlink/rules/player"
)

// Opening is what a host does with a new room before anyone else hears of it.
type Opening struct {
	// HostPlays gives the host the first seat.
	HostPlays bool
	Actions   []Action
}

// Begin creates a room and plays the opening in it. If any of that is refused,
// no room is left behind.
func (r *Rooms) Begin(ctx context.Context, host player.Player, plan Plan, opening Opening) (Room, error) {
	room, err := r.Create(ctx, host, plan)
	if err != nil {
		return Room{}, err
	}
	who, code := Caller{Player: host}, room.Code
	if opening.HostPlays {
		room, err = r.Join(ctx, who, code, "")
	}
	for _, action := range opening.Actions {
		if err == nil {
			room, err = r.Act(ctx, who, code, action)
		}
	}
	if err != nil {
		return Room{}, errors.Join(err, r.Delete(ctx, who, code))
	}
	return room, nil
}
