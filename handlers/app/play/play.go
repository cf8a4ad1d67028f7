// Package play runs solo attempts: starting one, steps, backing up, hints,
// giving up, and the review afterwards.
package play

import (
	"context"
	"errors"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/handlers/app/cache"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/internal/nearmiss"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// ErrNotStarted says that the player has no attempt at the puzzle.
var ErrNotStarted = fault.New(fault.NotFound, "You have not started this puzzle.")

// Play runs attempts.
type Play struct {
	db       *db.DB
	schedule *schedule.Schedule
	misses   *nearmiss.Tally
	now      func() time.Time
	// recent has attempts as this server last stored them. Another server may
	// have moved them on since.
	recent cache.Cache[attemptKey, puzzle.Attempt]
}

type attemptKey struct{ playerID, puzzleID string }

const recentBytes = 16 << 20

// New makes the use case.
func New(database *db.DB, puzzles *schedule.Schedule, misses *nearmiss.Tally, now func() time.Time) *Play {
	roughBytes := func(a puzzle.Attempt) int { return 512 + 64*(len(a.Nodes)+len(a.TailNodes)+len(a.Hinted)) }
	return &Play{db: database, schedule: puzzles, misses: misses, now: now, recent: cache.Weighed[attemptKey](recentBytes, roughBytes)}
}

// game is a puzzle with its words, at the moment of one request.
type game struct {
	puzzle schedule.Puzzle
	maze   catalog.Maze
	board  puzzle.Board
	site   catalog.Site
	now    time.Time
}

func (p *Play) game(ctx context.Context, puzzleID string) (game, error) {
	found, err := p.schedule.Puzzle(ctx, puzzleID)
	if err != nil {
		return game{}, err
	}
	maze, err := p.schedule.Maze(ctx, found)
	// Postgres keeps microseconds, and a time must read the same once stored.
	now := p.now().Truncate(time.Microsecond)
	return game{puzzle: found, maze: maze, board: found.Board(maze), site: p.schedule.Site(), now: now}, err
}

// Start begins the player's attempt and its clock, or returns the one there is.
func (p *Play) Start(ctx context.Context, who player.Player, puzzleID string) (Attempt, error) {
	g, err := p.game(ctx, puzzleID)
	if err != nil {
		return Attempt{}, err
	}
	state, err := p.begin(ctx, g, who)
	if err != nil {
		return Attempt{}, err
	}
	p.recent.Set(attemptKey{who.ID, puzzleID}, state)
	return g.show(state), nil
}

func (p *Play) begin(ctx context.Context, g game, who player.Player) (puzzle.Attempt, error) {
	today := puzzle.DateOf(g.now.In(who.Zone.Location()))
	closed := schedule.CheckOpen(g.puzzle.Date, today)
	if closed == nil {
		return insert(ctx, p.db.Queries, who, g.puzzle.ID, puzzle.Begin(g.puzzle.From, whyUnranked(g.puzzle, today), g.now))
	}
	// The player may have begun it in another zone.
	state, err := load(p.db.GetAttempt(ctx, who.ID, g.puzzle.ID))
	if errors.Is(err, ErrNotStarted) {
		return state, closed
	}
	return state, err
}

func whyUnranked(p schedule.Puzzle, today puzzle.Date) puzzle.Unranked {
	switch {
	case p.Kind != schedule.Daily:
		return puzzle.NotDaily
	case p.Date != today:
		return puzzle.OtherDay
	}
	return puzzle.Ranked
}

// Attempt reads the player's attempt, or returns [ErrNotStarted].
func (p *Play) Attempt(ctx context.Context, who player.Player, puzzleID string) (Attempt, error) {
	g, err := p.game(ctx, puzzleID)
	if err != nil {
		return Attempt{}, err
	}
	if !who.Known() {
		return Attempt{}, ErrNotStarted
	}
	state, err := load(p.db.GetAttempt(ctx, who.ID, puzzleID))
	if err != nil {
		return Attempt{}, err
	}
	return g.show(state), nil
}
