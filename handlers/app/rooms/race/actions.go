package race

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/rules/fault"
	rules "github.com/wordlink/wordlink/rules/race"
)

// The types of a contestant's actions. A Step adds one word to their ladder.
const (
	Draft  = "draft"
	Submit = "submit"
	Step   = "step"
)

// The types of the host's actions. The outcome of Judge is the paper's [Entry].
const (
	Declare   = "wildcard"
	Reinstate = "reinstate"
	Judge     = "judge"
	EndRound  = "end_round"
	Mask      = "mask"
	Unmask    = "unmask"
)

// Details are the fields of the race's own in an action.
type Details struct {
	Pairing
	Ladder  []string   `json:"ladder,omitempty" maxItems:"500" example:"[\"cold\",\"cord\"]" doc:"For draft, submit and judge: all the words so far."`
	Round   int        `json:"round,omitempty" example:"1" doc:"In a race: if this is not the present round, the action is refused."`
	Seconds *int       `json:"seconds,omitempty" minimum:"0" maximum:"86400" example:"180" doc:"For a race's start: the timer from this round on. 0 is none."`
	Mode    rules.Mode `json:"mode,omitempty" enum:"strict,coached" example:"coached" doc:"For a race's start: the mode from this round on."`
	PlayOn  *bool      `json:"play_on,omitempty" example:"true" doc:"For a race's start: play on, from this round on."`
	// Next is the word of a Step. The API has none: its clients keep their ladder.
	Next *string `json:"-"`
}

// Pairing asks for a pair. With no words it is the next target's or, if there
// is none or a difficulty is given, one made at random. With only To, a start
// is found for it.
type Pairing struct {
	From       string `json:"from,omitempty" form:"from" example:"cold"`
	To         string `json:"to,omitempty" form:"to" example:"warm"`
	Wildcard   string `json:"wildcard,omitempty" form:"wildcard" example:"e"`
	Difficulty string `json:"difficulty,omitempty" form:"difficulty" example:"easy" doc:"For a pair made at random: easy, medium or hard."`
}

var errOtherRound = fault.New(fault.WrongPhase, "That round is over.")

func (g *game) Prepare(ctx context.Context, s *rooms.State, by rooms.Actor, a rooms.Action) (done bool, err error) {
	g.Round = g.Round.At(s.Now)
	details := rooms.DetailsOf[Details](a)
	if err := g.allows(by, a.Type, details); err != nil {
		return false, err
	}
	g.preparedIn, g.ladder = g.state, details.Ladder
	switch a.Type {
	case Draft:
		return true, g.draft(ctx, s, s.Seats[by.Seat], g.ladder)
	case Step:
		return g.step(ctx, s, s.Seats[by.Seat], *details.Next)
	case rooms.Start:
		if _, err := g.Round.Next(rules.Puzzle{}, g.Settings, s.Now); err != nil {
			return false, err
		}
		g.prepared, err = g.nextPuzzle(ctx, details.Pairing, s.Random)
	case Declare:
		g.prepared, err = g.wildPuzzle(ctx, a.Letter)
	}
	return false, err
}

// allows checks who sends an action, that it is whole, and its round.
func (g *game) allows(by rooms.Actor, action string, details Details) error {
	switch {
	case action == Draft, action == Submit, action == Step && details.Next != nil:
		if by.Host {
			return fault.New(fault.Forbidden, "The host does not race. To enter somebody's ladder, have it judged.")
		}
	case slices.Contains([]string{rooms.Start, Declare, Reinstate, Judge, EndRound, Mask, Unmask}, action):
		if !by.Host {
			return rooms.ErrHostOnly
		}
	default:
		return fault.New(fault.InvalidRequest, "A race has no action called %.32q.", action)
	}
	if details.Ladder == nil && slices.Contains([]string{Draft, Submit, Judge}, action) {
		return fault.New(fault.InvalidRequest, "A %s action needs a ladder.", action)
	}
	if details.Round != 0 && details.Round != g.Round.Number {
		return errOtherRound
	}
	return nil
}

func (g *game) Apply(ctx context.Context, s *rooms.State, by rooms.Actor, a rooms.Action) (err error) {
	// The action was meant for the round that Prepare saw.
	if g.Round.Number != g.preparedIn.Round.Number {
		return errOtherRound
	}
	switch a.Type {
	case rooms.Start:
		return g.start(ctx, s, rooms.DetailsOf[Details](a))
	case Declare:
		return g.declare()
	case Submit, Step:
		return g.submit(ctx, s, s.Seats[by.Seat])
	case Judge:
		return g.judgePaper(ctx, s, a.Name)
	case Reinstate:
		return g.reinstate(ctx, s, a.Player)
	case EndRound:
		g.Round, err = g.Round.End(rules.Stopped)
	case Mask, Unmask:
		g.Masked, s.Minor = a.Type == Mask, true
	}
	return err
}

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
