package app

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app/players"
)

// poll covers a notice that was lost.
const poll = 5 * time.Second

// Watch keeps this server in step with the others until ctx ends. It listens
// at url, for changes to the catalog and to tokens, and on the given channels.
// It also keeps an eye on the database.
func (a *App) Watch(ctx context.Context, url string, channels db.Channels) {
	var chores sync.WaitGroup
	defer chores.Wait()
	all := db.Channels{
		"catalog":             a.follow(ctx, &chores, "refresh the catalog", a.Catalog.Refresh),
		players.TokensChannel: a.follow(ctx, &chores, "end the streams of revoked tokens", a.Players.EndRevoked),
	}
	maps.Copy(all, channels)
	chores.Go(func() { db.Listen(ctx, url, all, a.log) })
	chores.Go(func() { a.db.Watch(ctx, a.log) })
}

// follow does a chore at each notice, and at each poll. Notices that come
// meanwhile count as one.
func (a *App) follow(ctx context.Context, chores *sync.WaitGroup, name string, chore func(context.Context) error) (hear func(string)) {
	heard := make(chan struct{}, 1)
	chores.Go(func() {
		for {
			select {
			case <-ctx.Done():
				return
			case <-heard:
			case <-time.After(poll):
			}
			if err := chore(ctx); err != nil && ctx.Err() == nil && !db.IsAway(err) {
				a.log.Error(name, "error", err)
			}
		}
	})
	return func(string) {
		select {
		case heard <- struct{}{}:
		default:
		}
	}
}

const (
	batchInterval = 20 * time.Second
	batchTime     = 5 * time.Second
)

// StoreBatches stores what this server counts in memory: every so often, and a
// last time when ctx ends.
func (a *App) StoreBatches(ctx context.Context) {
	for last := false; !last; {
		select {
		case <-ctx.Done():
			last = true
		case <-time.After(batchInterval):
		}
		batch, cancel := context.WithTimeout(context.WithoutCancel(ctx), batchTime)
		err := a.Moderation.StoreRefused(batch)
		cancel()
		if err != nil && !db.IsAway(err) {
			a.log.Warn("the refused words were not stored", "error", err)
		}
	}
}

const sweepInterval = time.Hour

// Sweep deletes what has had its time, and counts ahead for the admins: at once,
// since a classroom's server may never run for an hour, and then hourly until ctx ends.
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
		if err := a.Reception.CountAhead(ctx); err != nil && ctx.Err() == nil {
			a.log.Warn("the attempts were not counted, and will be later", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(sweepInterval):
		}
	}
}
