package race

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/wordlink/wordlink/handlers/app/cost"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/rules/fault"
	rules "github.com/wordlink/wordlink/rules/race"
)

// mostComputers bounds the moves in a room's state, each of which wakes the whole room.
const mostComputers = 8

// move is one that a computer player has yet to make.
type move struct {
	Seat int `json:"seat"`
	rules.Move
}

func (g *game) CheckAddedSeat(s *rooms.State, bot bool) error {
	switch {
	case !bot:
		return fault.New(fault.InvalidRequest, "In a race, each contestant joins on a device or is judged from paper.")
	case len(s.Seats)-people(s.Seats) >= mostComputers:
		return fault.New(fault.RoomFull, "A race takes %d computer players.", mostComputers)
	}
	return nil
}

func people(seats []rooms.Seat) (n int) {
	for _, seat := range seats {
		if !seat.Bot {
			n++
		}
	}
	return n
}

// heat finds a computer's ways through a puzzle, if the room has ever had one.
func (g *game) heat(ctx context.Context, p rules.Puzzle, random *rand.Rand) (rules.Heat, error) {
	heat := rules.Heat{Puzzle: p}
	if !g.HasComputer {
		return heat, nil
	}
	course, err := g.setter.Course(ctx, p.Wildcard)
	if err != nil {
		return heat, err
	}
	cost.Of(ctx, func() { heat.Ways = course.Ways(p, random) })
	return heat, nil
}

// enterComputers times all their moves of the round that has just begun.
func (g *game) enterComputers(ctx context.Context, s *rooms.State, ways rules.Ways) error {
	g.Moves = nil
	for _, seat := range s.Seats {
		if !seat.Bot || ways.Direct == nil {
			continue
		}
		for _, m := range ways.Moves(seat.Level, g.setter.Words.Kids, g.Round.StartedAt, s.Random) {
			g.Moves = append(g.Moves, move{Seat: seat.Number, Move: m})
		}
		if err := g.enter(ctx, s, seat); err != nil {
			return err
		}
	}
	slices.SortStableFunc(g.Moves, func(a, b move) int { return a.At.Compare(b.At) })
	return nil
}

// nextMove is when a computer player next moves, or zero if none does.
func (g *game) nextMove() time.Time {
	if len(g.Moves) == 0 || !g.Round.At(g.Moves[0].At).Running() {
		return time.Time{}
	}
	return g.Moves[0].At
}

// moveComputers makes the moves up to a moment, each as of its own time, so
// that the result does not depend on when the room is read.
func (g *game) moveComputers(ctx context.Context, s *rooms.State, until time.Time) error {
	for at := g.nextMove(); !at.IsZero() && !at.After(until); at = g.nextMove() {
		next := g.Moves[0]
		g.Moves = g.Moves[1:]
		if err := g.makeMove(ctx, s, next); err != nil {
			return err
		}
	}
	return nil
}

func (g *game) makeMove(ctx context.Context, s *rooms.State, m move) error {
	seat := rooms.Seat{Number: m.Seat}
	entry, err := g.entryOf(ctx, s, seat)
	if err != nil {
		return err
	}
	entry.Ladder = append(entry.Ladder, m.Word)
	if m.Word != g.Round.To {
		return g.saveEntry(ctx, s, seat, entry)
	}
	if g.Round, entry, err = g.judge.HandIn(g.Round, entry, entry.Ladder, m.At); err != nil {
		return err
	}
	if err := g.saveEntry(ctx, s, seat, entry); err != nil {
		return err
	}
	return g.endIfAllIn(ctx, s)
}

// computerJoined gives back a result. A ladder that it had not finished stays
// out of the round, and it plays from the next.
func (g *game) computerJoined(ctx context.Context, s *rooms.State, seat rooms.Seat) error {
	g.HasComputer = true
	rows, err := s.Q.EntryOf(ctx, s.Code, seat.Number, g.Round.Number)
	if err != nil || len(rows) == 0 || readEntry(rows[0]).Status == rules.Building {
		return err
	}
	return g.setWithdrawn(ctx, s, seat, false)
}

func (g *game) dropMoves(seat rooms.Seat) {
	g.Moves = slices.DeleteFunc(g.Moves, func(m move) bool { return m.Seat == seat.Number })
}
