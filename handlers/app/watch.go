package app

import (
	"context"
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
