package rooms

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/internal/dice"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/race"
)

const (
	kidsDictionary = "en-kids"
	// maxRounds bounds a report, which is read whole.
	maxRounds = 200
)

var raceKind = kind{seats: 1000, load: loadRace}

var errOtherRound = fault.New(fault.WrongPhase, "That round is over.")

// raceGame joins the race to a room.
type raceGame struct {
	words wordSource
	judge race.Judge
	raceState
	// prepared is the puzzle that a start or a wildcard brings.
	prepared race.Puzzle
	// preparedIn is the state that it was made for.
	preparedIn raceState
	// drafted is the entry that a draft has just written.
	drafted *query.RaceEntry
	field   field
}

type raceState struct {
	Settings race.Settings `json:"settings"`
	Round    race.Round    `json:"round"`
	Masked   bool          `json:"masked"`
	// NextWildcard was declared ahead of its round.
	NextWildcard string   `json:"next_wildcard,omitempty"`
	Targets      []Target `json:"targets,omitempty"`
	Linkage      *Linkage `json:"linkage,omitempty"`
}

func loadRace(_ context.Context, words wordSource, o Options) (game, error) {
	set, err := raceRules(o.Rules)
	return &raceGame{words: words, judge: race.Judge{Words: words.Words, Dictionary: words.Name, Rules: set}}, err
}

func raceRules(name string) (ladder.RuleSet, error) {
	rules, err := ladder.ParseRules(cmp.Or(name, string(ladder.Link)), "")
	if err != nil {
		return "", fault.From(fault.InvalidRequest, err)
	}
	return rules.Set, nil
}

func (g *raceGame) open(ctx context.Context, o Options) (err error) {
	switch o.Preset {
	case YoungClass:
		g.Settings = race.Settings{Mode: race.Coached, PlayOn: true}
	case Contest, "":
		g.Settings = race.Settings{Mode: race.Strict}
	default:
		return fault.New(fault.InvalidRequest, "The presets are young_class and contest, not %.24q.", o.Preset)
	}
	if err := g.adjust(RaceAction{Mode: o.Mode, PlayOn: o.PlayOn, Seconds: &o.Seconds}); err != nil {
		return err
	}
	if g.Targets, err = g.setter().targets(ctx, o.Targets, dice.New()); err != nil || !g.words.isOwn() {
		return err
	}
	linkage, err := g.setter().linkage(ctx)
	g.Linkage = &linkage
	return err
}

// adjust takes over the settings that are given.
func (g *raceGame) adjust(a RaceAction) error {
	g.Settings.Mode = cmp.Or(a.Mode, g.Settings.Mode)
	g.Settings.PlayOn = *cmp.Or(a.PlayOn, &g.Settings.PlayOn)
	g.Settings.Seconds = *cmp.Or(a.Seconds, &g.Settings.Seconds)
	return g.Settings.Check()
}

func (g *raceGame) state() any { return &g.raceState }

func (g *raceGame) status() status {
	switch {
	case g.Round.Running():
		return status{phase: Playing, deadline: g.Round.Deadline}
	case g.Round.Number == 0:
		return status{phase: Lobby}
	default:
		return status{phase: Finished}
	}
}

func (g *raceGame) advance(_ context.Context, s *scene) error {
	g.Round = g.Round.At(s.now)
	return nil
}

func (g *raceGame) prepare(ctx context.Context, s *scene, by actor, a Action) (done bool, err error) {
	g.Round = g.Round.At(s.now)
	if err := g.allows(by, a); err != nil {
		return false, err
	}
	g.preparedIn = g.raceState
	switch a.Type {
	case "draft":
		return true, g.draft(ctx, s, s.seats[by.seat], a.Ladder)
	case "start":
		if _, err := g.Round.Next(race.Puzzle{}, g.Settings, s.now); err != nil {
			return false, err
		}
		g.prepared, err = g.nextPuzzle(ctx, a.Pairing, s.random)
	case "wildcard":
		g.prepared, err = g.wildPuzzle(ctx, a.Letter)
	}
	return false, err
}

// allows checks who sends an action, that it is whole, and its round.
func (g *raceGame) allows(by actor, a Action) error {
	switch a.Type {
	case "draft", "submit":
		if by.host {
			return fault.New(fault.Forbidden, "The host does not race. To enter somebody's ladder, have it judged.")
		}
	case "start", "wildcard", "reinstate", "judge", "end_round", "mask", "unmask":
		if !by.host {
			return errHostOnly
		}
	default:
		return fault.New(fault.InvalidRequest, "A race has no action called %.32q.", a.Type)
	}
	if a.Ladder == nil && slices.Contains([]string{"draft", "submit", "judge"}, a.Type) {
		return fault.New(fault.InvalidRequest, "A %s action needs a ladder.", a.Type)
	}
	if a.Round != 0 && a.Round != g.Round.Number {
		return errOtherRound
	}
	return nil
}

func (g *raceGame) apply(ctx context.Context, s *scene, by actor, a Action) (err error) {
	// The action was meant for the round that prepare saw.
	if g.Round.Number != g.preparedIn.Round.Number {
		return errOtherRound
	}
	switch a.Type {
	case "start":
		return g.start(ctx, s, a)
	case "wildcard":
		return g.declare()
	case "submit":
		return g.submit(ctx, s, s.seats[by.seat], a.Ladder)
	case "judge":
		return g.judgePaper(ctx, s, a)
	case "reinstate":
		return g.reinstate(ctx, s, a.Player)
	case "end_round":
		g.Round, err = g.Round.End(race.Stopped)
	case "mask", "unmask":
		g.Masked, s.minor = a.Type == "mask", true
	}
	return err
}

func (g *raceGame) start(ctx context.Context, s *scene, a Action) error {
	if g.Round.Number >= maxRounds {
		return fault.New(fault.WrongPhase, "A room holds %d rounds. Open a new one.", maxRounds)
	}
	if g.NextWildcard != g.preparedIn.NextWildcard {
		return fault.New(fault.StaleRevision, "A wildcard has just been declared. Start again.")
	}
	if err := g.adjust(a.RaceAction); err != nil {
		return err
	}
	next, err := g.Round.Next(g.prepared, g.Settings, s.now)
	if err != nil {
		return err
	}
	if err := g.keepRound(ctx, s); err != nil {
		return err
	}
	g.Round, g.NextWildcard = next, ""
	if i := slices.IndexFunc(g.Targets, func(t Target) bool { return t.Word == next.To }); i >= 0 {
		g.Targets[i].Played = true
	}
	return s.q.EnterEveryone(ctx, next.Number, []string{next.From}, s.row.Code)
}

func (g *raceGame) keepRound(ctx context.Context, s *scene) error {
	if g.Round.Number == 0 {
		return nil
	}
	state, err := json.Marshal(g.Round)
	if err != nil {
		return err
	}
	return s.q.KeepRound(ctx, s.row.Code, g.Round.Number, state)
}

// declare makes the prepared letter wild, in the round that runs or else in the next.
func (g *raceGame) declare() (err error) {
	if g.preparedIn.Round.Running() {
		g.Round, err = g.Round.Declare(g.prepared)
		return err
	}
	err = race.CheckUndeclared(g.NextWildcard)
	g.NextWildcard = g.prepared.Wildcard
	return err
}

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
	name, err := g.words.rooms.catalog.CleanName(a.Name)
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
