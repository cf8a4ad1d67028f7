package race

import (
	"cmp"
	"context"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/rules/fault"
	rules "github.com/wordlink/wordlink/rules/race"
)

// draft writes the contestant's row, and locks nothing else. It takes them to be
// still building, and reads their entry only to explain a refusal.
func (g *game) draft(ctx context.Context, s *rooms.State, seat rooms.Seat, typed []string) error {
	entry, err := g.judge.Draft(g.Round, rules.Entry{Status: rules.Building}, typed)
	if err == nil {
		var saved query.RaceEntry
		saved, err = s.Q.SaveDraft(ctx, query.SaveDraftParams{Room: s.Code, Seat: seat.Number, Round: g.Round.Number, Ladder: entry.Ladder})
		g.drafted = &saved
		if !db.IsMissing(err) {
			return err
		}
	}
	if entry, err = g.entryOf(ctx, s, seat); err != nil {
		return err
	}
	_, err = g.judge.Draft(g.Round, entry, typed)
	return cmp.Or(err, fault.New(fault.WrongPhase, "You have just been let back in. Send that again."))
}

// step drafts the ladder with one more word, unless that hands it in.
func (g *game) step(ctx context.Context, s *rooms.State, seat rooms.Seat, typed string) (done bool, err error) {
	entry, err := g.entryOf(ctx, s, seat)
	if err != nil {
		return false, err
	}
	if g.ladder, err = g.judge.Step(g.Round, entry, typed); err != nil {
		return false, err
	}
	if g.Round.HandsInUnasked(g.ladder) {
		return false, nil
	}
	return true, g.draft(ctx, s, seat, g.ladder)
}

func (g *game) submit(ctx context.Context, s *rooms.State, seat rooms.Seat) error {
	before := g.Round
	if _, err := g.handIn(ctx, s, seat); err != nil {
		return err
	}
	err := g.endIfAllIn(ctx, s)
	s.Minor = g.Round.Running() && (before.Finishers > 0 || g.Round.Finishers == 0)
	return err
}

// judgePaper never ends a round for want of builders, since the host may hold
// more papers.
func (g *game) judgePaper(ctx context.Context, s *rooms.State, name string) error {
	if err := g.Round.CheckRunning(); err != nil {
		return err
	}
	seat, err := s.LocalSeat(ctx, name)
	if err != nil {
		return err
	}
	if err := g.Joined(ctx, s, seat); err != nil {
		return err
	}
	entry, err := g.handIn(ctx, s, seat)
	s.Outcome = g.filteredEntry(g.Round, seat, entry)
	return err
}

func (g *game) handIn(ctx context.Context, s *rooms.State, seat rooms.Seat) (rules.Entry, error) {
	entry, err := g.entryOf(ctx, s, seat)
	if err != nil {
		return entry, err
	}
	if g.Round, entry, err = g.judge.HandIn(g.Round, entry, g.ladder, s.Now); err != nil {
		return entry, err
	}
	return entry, g.saveEntry(ctx, s, seat, entry)
}

func (g *game) reinstate(ctx context.Context, s *rooms.State, id string) error {
	i, err := s.Named(id)
	if err != nil {
		return err
	}
	entry, err := g.entryOf(ctx, s, s.Seats[i])
	if err != nil {
		return err
	}
	if entry, err = g.Round.Reinstate(entry); err != nil {
		return err
	}
	return g.saveEntry(ctx, s, s.Seats[i], entry)
}

func (g *game) Joined(ctx context.Context, s *rooms.State, seat rooms.Seat) error {
	if !g.Round.Running() {
		return nil
	}
	return s.Q.EnterSeat(ctx, query.EnterSeatParams{Room: s.Code, Round: g.Round.Number, Seat: seat.Number, Ladder: []string{g.Round.From}})
}

func (g *game) Left(ctx context.Context, s *rooms.State) error { return g.endIfAllIn(ctx, s) }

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

// entryOf is a seat's entry in the round, which must be running.
func (g *game) entryOf(ctx context.Context, s *rooms.State, seat rooms.Seat) (rules.Entry, error) {
	if err := g.Round.CheckRunning(); err != nil {
		return rules.Entry{}, err
	}
	rows, err := s.Q.EntryOf(ctx, s.Code, seat.Number, g.Round.Number)
	if err != nil {
		return rules.Entry{}, err
	}
	if len(rows) == 0 {
		return rules.Entry{}, fault.New(fault.WrongPhase, "%s is not in this round.", seat.Name)
	}
	return readEntry(rows[0]), nil
}

func readEntry(row query.RaceEntry) rules.Entry {
	return rules.Entry{
		Status: rules.Status(row.Status), Ladder: row.Ladder, Place: row.Place,
		Elapsed: time.Duration(row.ElapsedMs) * time.Millisecond, Wildcard: row.Wildcard,
	}
}

func (g *game) saveEntry(ctx context.Context, s *rooms.State, seat rooms.Seat, e rules.Entry) error {
	return s.Q.SaveEntry(ctx, query.SaveEntryParams{
		Room: s.Code, Seat: seat.Number, Round: g.Round.Number,
		Status: string(e.Status), Ladder: e.Ladder, Place: e.Place, ElapsedMs: e.Elapsed.Milliseconds(), Wildcard: e.Wildcard,
	})
}
