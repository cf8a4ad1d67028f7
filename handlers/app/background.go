package app

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	"github.com/wordlink/wordlink/db"
)

// catalogPoll covers a notice that was lost.
const catalogPoll = 5 * time.Second

// Watch keeps this server in step with the others until ctx ends. It listens
// at url, for changes to the catalog and on the given channels. It also keeps
// an eye on the database.
func (a *App) Watch(ctx context.Context, url string, channels db.Channels) {
	changed := make(chan struct{}, 1)
	all := db.Channels{"catalog": func(string) {
		select {
		case changed <- struct{}{}:
		default:
		}
	}}
	maps.Copy(all, channels)

	var chores sync.WaitGroup
	defer chores.Wait()
	chores.Go(func() { db.Listen(ctx, url, all, a.log) })
	chores.Go(func() { a.db.Watch(ctx, a.log) })

	for {
		select {
		case <-ctx.Done():
			return
		case <-changed:
		case <-time.After(catalogPoll):
		}
		if err := a.Catalog.Refresh(ctx); err != nil && ctx.Err() == nil && !db.IsAway(err) {
			a.log.Error("refresh the catalog", "error", err)
		}
	}
}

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
