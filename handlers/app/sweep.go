package app

import (
	"context"
	"errors"
	"time"
)

const sweepInterval = time.Hour

// Sweep deletes what has had its time: at once, since a classroom's server may
// never run for an hour, and then hourly until ctx ends.
func (a *App) Sweep(ctx context.Context) {
	for {
		// Rooms go first, since a seat is all that keeps most pupils.
		rooms, roomsErr := a.Rooms.DeleteIdle(ctx)
		guests, guestsErr := a.Players.DeleteUnused(ctx)
		if err := errors.Join(roomsErr, guestsErr); err != nil && ctx.Err() == nil {
			a.log.Warn("the clean-up failed, and will be tried again", "error", err)
		}
		if rooms+guests > 0 {
			a.log.Info("cleaned up", "rooms", rooms, "guests", guests)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(sweepInterval):
		}
	}
}
