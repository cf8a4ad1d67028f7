package race

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/rooms"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	rules "github.com/wordlink/wordlink/rules/race"
)

// The types of a contestant's actions. A Step adds one word to their ladder.
// GiveUp is for a race in which the host plays, and Ready for a duel.
const (
	Draft  = "draft"
	Submit = "submit"
	Step   = "step"
	GiveUp = "give_up"
	Ready  = "ready"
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
	// After is the last word of the ladder as the sender of a Step saw it.
	After string `json:"-"`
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
		return g.step(ctx, s, s.Seats[by.Seat], details.After, *details.Next)
	case Submit:
		err = g.noteRefusal(ctx, s, s.Seats[by.Seat], g.ladder)
	case rooms.Start:
		if _, err := g.Round.Next(rules.Puzzle{}, g.Settings, s.Now); err != nil {
			return false, err
		}
		err = g.prepareRound(ctx, details.Pairing, s.Random)
	case Ready:
		if g.Duel.IsReady(s.Seats[by.Seat].Number) {
			return true, nil
		}
		err = g.prepareMatch(ctx, s.Random)
	case Declare:
		g.prepared, err = g.wildPuzzle(ctx, a.Letter)
	}
	return false, err
}

// allows checks who sends an action, that it is whole, and its round.
func (g *game) allows(by rooms.Actor, action string, details Details) error {
	switch {
	case action == Draft, action == Submit, action == Step && details.Next != nil,
		action == GiveUp && g.options.hostPlays(), action == Ready && g.options.Duel:
		if err := g.checkSeated(by); err != nil {
			return err
		}
	case slices.Contains([]string{rooms.Start, Declare, Reinstate, Judge, EndRound, Mask, Unmask}, action):
		if !by.Host {
			return rooms.ErrHostOnly
		}
		if err := g.checkFair(action); err != nil {
			return err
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

func (g *game) checkSeated(by rooms.Actor) error {
	switch {
	case by.Seat != rooms.NoSeat:
		return nil
	case g.options.hostPlays():
		return fault.New(fault.Forbidden, "You have no seat in this room. Join it first.")
	default:
		return fault.New(fault.Forbidden, "The host does not race. To enter somebody's ladder, have it judged.")
	}
}

func (g *game) Apply(ctx context.Context, s *rooms.State, by rooms.Actor, a rooms.Action) (err error) {
	// The action was meant for the round that Prepare saw.
	if g.Round.Number != g.preparedIn.Round.Number {
		return errOtherRound
	}
	// A host who plays may have left since.
	if by.Seat == rooms.NoSeat && slices.Contains([]string{Submit, Step, GiveUp, Ready}, a.Type) {
		return g.checkSeated(by)
	}
	switch a.Type {
	case rooms.Start:
		return g.start(ctx, s, rooms.DetailsOf[Details](a))
	case Declare:
		return g.declare()
	case Submit, Step:
		return g.submit(ctx, s, s.Seats[by.Seat], g.judge.HandIn)
	case GiveUp:
		return g.submit(ctx, s, s.Seats[by.Seat], g.judge.GiveUp)
	case Ready:
		return g.agree(s, s.Seats[by.Seat])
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
	if !g.Round.Running() {
		entry, err = g.redraft(ctx, s, seat, typed)
	}
	if err == nil {
		var saved query.RaceEntry
		saved, err = s.Q.SaveDraft(ctx, query.SaveDraftParams{Room: s.Code, Seat: seat.Number, Round: g.Round.Number, Ladder: entry.Ladder})
		g.drafted = &saved
		if !db.IsMissing(err) {
			return err
		}
	}
	if err := g.noteRefusal(ctx, s, seat, typed); err != nil {
		return err
	}
	_, err = g.redraft(ctx, s, seat, typed)
	return cmp.Or(err, fault.New(fault.WrongPhase, "You have just been let back in. Send that again."))
}

// redraft judges a draft against the entry as it is stored.
func (g *game) redraft(ctx context.Context, s *rooms.State, seat rooms.Seat, typed []string) (rules.Entry, error) {
	entry, err := g.entryOf(ctx, s, seat)
	if err != nil {
		return entry, err
	}
	return g.judge.Draft(g.Round, entry, typed)
}

// noteRefusal keeps a step that the coach refuses, for the report. It runs
// outside the transaction that the refusal rolls back.
func (g *game) noteRefusal(ctx context.Context, s *rooms.State, seat rooms.Seat, typed []string) error {
	mistake, refused := g.judge.Refused(g.Round, typed)
	if !refused {
		return nil
	}
	g.noteMiss(seat, mistake)
	stored, err := json.Marshal([]rules.Mistake{mistake})
	if err != nil {
		return err
	}
	return s.Q.AddMistake(ctx, query.AddMistakeParams{Room: s.Code, Seat: seat.Number, Round: g.Round.Number, Mistake: stored, Most: rules.MostMistakes})
}

// noteMiss tells the admins of a legal step that a dictionary lacked the word for.
func (g *game) noteMiss(seat rooms.Seat, mistake rules.Mistake) {
	_, err := ladder.Rules{Set: g.judge.Rules, Wildcard: mistake.Wildcard}.Step(mistake.From, mistake.To)
	if err == nil && !g.setter.Words.IsOwn() {
		g.misses.Note(g.setter.Words.Edition, seat.ID, mistake.To)
	}
}

// step drafts the ladder with one more word, unless that hands it in.
func (g *game) step(ctx context.Context, s *rooms.State, seat rooms.Seat, after, typed string) (done bool, err error) {
	entry, err := g.entryOf(ctx, s, seat)
	if err != nil {
		return false, err
	}
	if g.ladder, err = g.judge.Step(g.Round, entry, after, typed); err != nil {
		return false, err
	}
	if g.Round.HandsInUnasked(g.ladder) {
		return false, g.noteRefusal(ctx, s, seat, g.ladder)
	}
	return true, g.draft(ctx, s, seat, g.ladder)
}

func (g *game) submit(ctx context.Context, s *rooms.State, seat rooms.Seat, rule handInRule) error {
	before := g.Round
	if _, err := g.handIn(ctx, s, seat, rule); err != nil {
		return err
	}
	if err := g.hurryComputer(ctx, s); err != nil {
		return err
	}
	err := g.Recount(ctx, s)
	s.Minor = g.Round.Running() && (before.Finishers > 0 || g.Round.Finishers == 0)
	return err
}

// judgePaper ends a round for want of builders only if the paper is that of a
// contestant with a device. Nobody knows how many others are on paper.
func (g *game) judgePaper(ctx context.Context, s *rooms.State, name string) error {
	if err := g.Round.CheckBegun(); err != nil {
		return err
	}
	seat, err := s.SeatCalled(ctx, name)
	if err != nil {
		return err
	}
	if err := g.enter(ctx, s, seat); err != nil {
		return err
	}
	if err := g.setWithdrawn(ctx, s, seat, false); err != nil {
		return err
	}
	entry, err := g.handIn(ctx, s, seat, g.judge.HandInPaper)
	if err != nil {
		return err
	}
	s.Outcome = g.filteredEntry(g.Round, seat, entry)
	if seat.Local {
		return nil
	}
	return g.Recount(ctx, s)
}

type handInRule func(rules.Round, rules.Entry, []string, time.Time) (rules.Round, rules.Entry, error)

func (g *game) handIn(ctx context.Context, s *rooms.State, seat rooms.Seat, rule handInRule) (rules.Entry, error) {
	entry, err := g.entryOf(ctx, s, seat)
	if err != nil {
		return entry, err
	}
	if g.Round, entry, err = rule(g.Round, entry, g.ladder, s.Now); err != nil {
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
	if g.Round, entry, err = g.judge.Reinstate(g.Round, entry, s.Now); err != nil {
		return err
	}
	return g.saveEntry(ctx, s, s.Seats[i], entry)
}
