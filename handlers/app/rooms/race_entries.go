package rooms

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/race"
)

// draft writes the contestant's row, and locks nothing else. It takes them to be
// still building, and reads their entry only to explain a refusal.
func (g *raceGame) draft(ctx context.Context, s *scene, seat Seat, typed []string) error {
	entry, err := g.judge.Draft(g.Round, race.Entry{Status: race.Building}, typed)
	if err == nil {
		var saved query.RaceEntry
		saved, err = s.q.SaveDraft(ctx, query.SaveDraftParams{Room: s.row.Code, Seat: seat.number, Round: g.Round.Number, Ladder: entry.Ladder})
		if g.drafted = &saved; !db.IsMissing(err) {
			return err
		}
	}
	if entry, err = g.entryOf(ctx, s, seat); err != nil {
		return err
	}
	_, err = g.judge.Draft(g.Round, entry, typed)
	return cmp.Or(err, fault.New(fault.WrongPhase, "You have just been let back in. Send that again."))
}

func (g *raceGame) submit(ctx context.Context, s *scene, seat Seat, typed []string) error {
	before := g.Round
	if err := g.handIn(ctx, s, seat, typed); err != nil {
		return err
	}
	err := g.endIfAllIn(ctx, s)
	s.minor = g.Round.Running() && (before.Finishers > 0 || g.Round.Finishers == 0)
	return err
}

// judgePaper never ends a round for want of builders, since the host may hold
// more papers.
func (g *raceGame) judgePaper(ctx context.Context, s *scene, a Action) error {
	if err := g.Round.CheckRunning(); err != nil {
		return err
	}
	name, err := g.words.rooms.catalog.Blocklists().CleanName(a.Name)
	if err != nil {
		return err
	}
	seat, err := paperSeat(ctx, s, name)
	if err != nil {
		return err
	}
	if err := g.joined(ctx, s, seat); err != nil {
		return err
	}
	return g.handIn(ctx, s, seat, a.Ladder)
}

// paperSeat is the seat of whoever plays on paper under a name. It is never
// that of a namesake on a device, whom a wrong ladder would put out.
func paperSeat(ctx context.Context, s *scene, name string) (Seat, error) {
	for n := 1; ; n++ {
		wanted := numbered(name, n)
		i := slices.IndexFunc(s.seats, func(seat Seat) bool { return strings.EqualFold(seat.Name, wanted) })
		if i < 0 {
			return s.addSeat(ctx, query.AddSeatParams{Name: name})
		}
		if s.seats[i].Local {
			return s.seats[i], nil
		}
	}
}

func (g *raceGame) handIn(ctx context.Context, s *scene, seat Seat, typed []string) error {
	entry, err := g.entryOf(ctx, s, seat)
	if err != nil {
		return err
	}
	if g.Round, entry, err = g.judge.HandIn(g.Round, entry, typed, s.now); err != nil {
		return err
	}
	return g.saveEntry(ctx, s, seat, entry)
}

func (g *raceGame) reinstate(ctx context.Context, s *scene, id string) error {
	i, err := s.named(id)
	if err != nil {
		return err
	}
	entry, err := g.entryOf(ctx, s, s.seats[i])
	if err != nil {
		return err
	}
	if entry, err = g.Round.Reinstate(entry); err != nil {
		return err
	}
	return g.saveEntry(ctx, s, s.seats[i], entry)
}

func (g *raceGame) joined(ctx context.Context, s *scene, seat Seat) error {
	if !g.Round.Running() {
		return nil
	}
	return s.q.EnterSeat(ctx, query.EnterSeatParams{Room: s.row.Code, Round: g.Round.Number, Seat: seat.number, Ladder: []string{g.Round.From}})
}

func (g *raceGame) left(ctx context.Context, s *scene) error { return g.endIfAllIn(ctx, s) }

func (g *raceGame) endIfAllIn(ctx context.Context, s *scene) error {
	if !g.Round.Running() {
		return nil
	}
	allIn, err := s.q.EveryoneHandedIn(ctx, s.row.Code, g.Round.Number)
	if err == nil && allIn {
		g.Round, err = g.Round.End(race.AllHandedIn)
	}
	return err
}

// entryOf is a seat's entry in the round, which must be running.
func (g *raceGame) entryOf(ctx context.Context, s *scene, seat Seat) (race.Entry, error) {
	if err := g.Round.CheckRunning(); err != nil {
		return race.Entry{}, err
	}
	rows, err := s.q.EntryOf(ctx, s.row.Code, seat.number, g.Round.Number)
	if err != nil {
		return race.Entry{}, err
	}
	if len(rows) == 0 {
		return race.Entry{}, fault.New(fault.WrongPhase, "%s is not in this round.", seat.Name)
	}
	row := rows[0]
	return race.Entry{
		Status: race.Status(row.Status), Ladder: row.Ladder, Place: row.Place,
		Elapsed: time.Duration(row.ElapsedMs) * time.Millisecond, Wildcard: row.Wildcard,
	}, nil
}

func (g *raceGame) saveEntry(ctx context.Context, s *scene, seat Seat, e race.Entry) error {
	return s.q.SaveEntry(ctx, query.SaveEntryParams{
		Room: s.row.Code, Seat: seat.number, Round: g.Round.Number,
		Status: string(e.Status), Ladder: e.Ladder, Place: e.Place, ElapsedMs: e.Elapsed.Milliseconds(), Wildcard: e.Wildcard,
	})
}
