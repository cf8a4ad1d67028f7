package race

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/rules/fault"
	rules "github.com/wordlink/wordlink/rules/race"
)

func (g *game) Joined(ctx context.Context, s *rooms.State, seat rooms.Seat) error {
	g.Duel = rules.Duel{}
	if seat.Bot {
		return g.computerJoined(ctx, s, seat)
	}
	if err := g.setWithdrawn(ctx, s, seat, false); err != nil {
		return err
	}
	if !g.Round.Running() || seat.Local {
		return nil
	}
	return g.enter(ctx, s, seat)
}

// Left leaves an ended round as it is. From a running one it withdraws whoever
// was removed, and a ladder that nobody is left to finish.
func (g *game) Left(ctx context.Context, s *rooms.State, seat rooms.Seat) error {
	if !g.Round.Running() {
		return nil
	}
	g.dropMoves(seat)
	rows, err := s.Q.EntryOf(ctx, s.Code, seat.Number, g.Round.Number)
	if err != nil || len(rows) == 0 {
		return err
	}
	return g.setWithdrawn(ctx, s, seat, seat.Absence == rooms.Removed || readEntry(rows[0]).Status == rules.Building)
}

func (g *game) Recount(ctx context.Context, s *rooms.State) error {
	if err := g.endIfAllIn(ctx, s); err != nil {
		return err
	}
	return g.moderate(ctx, s)
}

func (g *game) endIfAllIn(ctx context.Context, s *rooms.State) error {
	if !g.Round.Running() {
		return nil
	}
	allIn, err := s.Q.EveryoneHandedIn(ctx, s.Code, g.Round.Number)
	if err == nil && allIn {
		g.Round, err = g.Round.End(rules.AllHandedIn)
	}
	return err
}

// enter gives a seat an entry in the round, unless it has one.
func (g *game) enter(ctx context.Context, s *rooms.State, seat rooms.Seat) error {
	return s.Q.EnterSeat(ctx, query.EnterSeatParams{Room: s.Code, Round: g.Round.Number, Seat: seat.Number, Ladder: []string{g.Round.From}})
}

// setWithdrawn takes an entry out of the round or puts it back. If it is a
// finisher's, everyone is placed again.
func (g *game) setWithdrawn(ctx context.Context, s *rooms.State, seat rooms.Seat, withdrawn bool) error {
	changed, err := s.Q.WithdrawEntry(ctx, query.WithdrawEntryParams{Room: s.Code, Seat: seat.Number, Round: g.Round.Number, Withdrawn: withdrawn})
	if err != nil || len(changed) == 0 || rules.Status(changed[0]) == rules.Building {
		return err
	}
	rows, err := s.Q.EntriesOfRounds(ctx, s.Code, g.Round.Number, g.Round.Number)
	if err != nil {
		return err
	}
	round, order := g.Round.Rank(db.Map(rows, readEntry))
	g.Round, s.Minor = round, false
	if err := s.Q.ClearPlaces(ctx, s.Code, round.Number); err != nil {
		return err
	}
	return s.Q.GivePlaces(ctx, s.Code, round.Number, db.Map(order, func(i int) int { return rows[i].Seat }))
}

func (g *game) entryOf(ctx context.Context, s *rooms.State, seat rooms.Seat) (rules.Entry, error) {
	rows, err := s.Q.EntryOf(ctx, s.Code, seat.Number, g.Round.Number)
	if err != nil {
		return rules.Entry{}, err
	}
	if len(rows) == 0 || rows[0].Withdrawn {
		return rules.Entry{}, cmp.Or(g.Round.CheckRunning(), fault.New(fault.WrongPhase, "%s is not in this round.", seat.Name))
	}
	return readEntry(rows[0]), nil
}

func readEntry(row query.RaceEntry) rules.Entry {
	entry := rules.Entry{
		Status: rules.Status(row.Status), Ladder: row.Ladder, Place: row.Place,
		Elapsed: time.Duration(row.ElapsedMs) * time.Millisecond, Wildcard: row.Wildcard, Overtime: row.Overtime,
	}
	_ = json.Unmarshal(row.Mistakes, &entry.Mistakes) // only this package writes them
	return entry
}

func (g *game) saveEntry(ctx context.Context, s *rooms.State, seat rooms.Seat, e rules.Entry) error {
	mistakes, err := json.Marshal(append([]rules.Mistake{}, e.Mistakes...))
	if err != nil {
		return err
	}
	return s.Q.SaveEntry(ctx, query.SaveEntryParams{
		Room: s.Code, Seat: seat.Number, Round: g.Round.Number, Status: string(e.Status), Ladder: e.Ladder, Place: e.Place,
		ElapsedMs: e.Elapsed.Milliseconds(), Wildcard: e.Wildcard, Overtime: e.Overtime, Mistakes: mistakes,
	})
}
