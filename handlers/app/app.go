// Package app wires the use cases together. Each lives in a package below this
// one, knows nothing of HTTP, and is called by both the API and the site. They
// all serve this program alone.
package app

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app/boards"
	"github.com/wordlink/wordlink/handlers/app/calendar"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/classes"
	"github.com/wordlink/wordlink/handlers/app/curate"
	"github.com/wordlink/wordlink/handlers/app/explore"
	"github.com/wordlink/wordlink/handlers/app/feed"
	"github.com/wordlink/wordlink/handlers/app/groups"
	"github.com/wordlink/wordlink/handlers/app/history"
	"github.com/wordlink/wordlink/handlers/app/homework"
	"github.com/wordlink/wordlink/handlers/app/internal/nearmiss"
	"github.com/wordlink/wordlink/handlers/app/moderation"
	"github.com/wordlink/wordlink/handlers/app/pairs"
	"github.com/wordlink/wordlink/handlers/app/play"
	"github.com/wordlink/wordlink/handlers/app/players"
	"github.com/wordlink/wordlink/handlers/app/receipts"
	"github.com/wordlink/wordlink/handlers/app/reception"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/handlers/app/rooms/ghost"
	"github.com/wordlink/wordlink/handlers/app/rooms/grid"
	"github.com/wordlink/wordlink/handlers/app/rooms/race"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/handlers/app/settings"
	"github.com/wordlink/wordlink/handlers/app/wordset"
)

// Config is what the use cases need from outside.
type Config struct {
	DB  *db.DB
	Now func() time.Time
	Log *slog.Logger
	// AdminToken, if not empty, is an admin's API token.
	AdminToken string
}

// App holds every use case.
type App struct {
	Catalog    *catalog.Catalog
	Schedule   *schedule.Schedule
	Players    *players.Players
	Play       *play.Play
	Boards     *boards.Boards
	Groups     *groups.Groups
	Classes    *classes.Classes
	Homework   *homework.Homework
	History    *history.History
	Explore    *explore.Explore
	Feeds      *feed.Feeds
	Curate     *curate.Curate
	Calendar   *calendar.Calendar
	Moderation *moderation.Moderation
	Reception  *reception.Reception
	Rooms      *rooms.Rooms
	Words      *wordset.Sets
	Pairs      *pairs.Pairs
	Races      *race.Races
	Ghost      *ghost.Ghost
	Receipts   *receipts.Receipts
	Settings   *settings.Settings
	// Now is the server's clock.
	Now func() time.Time

	db  *db.DB
	log *slog.Logger
}

// New readies a migrated database for play: it loads any built-in dictionary
// that is new, and makes the installation's secrets.
func New(ctx context.Context, cfg Config) (*App, error) {
	a := &App{Now: cfg.Now, db: cfg.DB, log: cfg.Log}
	var err error
	if a.Catalog, err = catalog.New(ctx, cfg.DB, cfg.Now); err != nil {
		return nil, fmt.Errorf("load the dictionaries: %w", err)
	}
	if a.Schedule, err = schedule.New(ctx, cfg.DB, a.Catalog, cfg.Now); err != nil {
		return nil, fmt.Errorf("load the schedule: %w", err)
	}
	if a.Players, err = players.New(ctx, cfg.DB, a.Catalog, cfg.Now, cfg.AdminToken); err != nil {
		return nil, fmt.Errorf("register the admin token: %w", err)
	}
	a.Receipts = receipts.New(cfg.DB, cfg.Now)
	misses := nearmiss.New(cfg.Now)
	a.Play = play.New(cfg.DB, a.Schedule, misses, cfg.Now)
	a.Boards = boards.New(cfg.DB, a.Catalog, a.Schedule, cfg.Now)
	a.Groups = groups.New(cfg.DB, a.Catalog, a.Schedule, cfg.Now)
	a.Classes = classes.New(cfg.DB, a.Catalog, a.Groups, a.Players, cfg.Now)
	a.History = history.New(cfg.DB, a.Catalog, a.Schedule, cfg.Now)
	a.Explore = explore.New(cfg.DB, a.Catalog)
	a.Feeds = feed.New(cfg.DB, a.Catalog, a.Schedule, cfg.Now)
	a.Curate = curate.New(cfg.DB, a.Catalog, a.Schedule, cfg.Now)
	a.Calendar = calendar.New(cfg.DB, a.Catalog, a.Schedule, a.Curate, cfg.Now)
	a.Moderation = moderation.New(cfg.DB, a.Catalog, a.Curate, misses, cfg.Now)
	a.Reception = reception.New(cfg.DB, cfg.Now)
	a.Settings = settings.New(cfg.DB, a.Catalog, cfg.Now)
	a.Words = wordset.New(a.Catalog)
	a.Pairs = pairs.New(a.Catalog, a.Words, cfg.Now)
	a.Homework = homework.New(cfg.DB, a.Catalog, a.Schedule, a.Groups, a.Pairs, cfg.Now)
	a.Rooms = rooms.New(cfg.DB, a.Catalog, a.Words, cfg.Now)
	a.Races = race.New(a.Rooms, a.Pairs, misses)
	a.Ghost = ghost.New(a.Catalog, a.Words)
	rooms.Register(a.Rooms, a.Races.Kind())
	rooms.Register(a.Rooms, a.Ghost.Kind())
	rooms.Register(a.Rooms, grid.Kind)
	return a, nil
}

// Connections reads the state of the pool of database connections.
func (a *App) Connections() *pgxpool.Stat { return a.db.Pool.Stat() }

// Ready reports whether requests can be served.
func (a *App) Ready(ctx context.Context) error { return a.db.Pool.Ping(ctx) }
