package race

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/rules/puzzle"
)

var (
	errNotBegun     = fault.New(fault.WrongPhase, "The race has not started yet.")
	errOver         = fault.New(fault.WrongPhase, "This round is over.")
	errHandedIn     = fault.New(fault.WrongPhase, "That ladder has been handed in already.")
	errDisqualified = fault.New(fault.Disqualified, "That ladder is out of this round, unless the host lets it back in.")
)

// Settings are what the host decides about the rounds to come.
type Settings struct {
	Mode   Mode `json:"mode"`
	PlayOn bool `json:"play_on"`
	// Seconds is the length of a round, or 0 for no timer.
	Seconds int `json:"seconds"`
}

// Check refuses settings that make no sense.
func (s Settings) Check() error {
	const day = 24 * 60 * 60
	if s.Mode != Strict && s.Mode != Coached {
		return fault.New(fault.InvalidRequest, "A race is strict or coached, not %.24q.", s.Mode)
	}
	if s.Seconds < 0 || s.Seconds > day {
		return fault.New(fault.InvalidRequest, "A timer runs for up to %d seconds, and 0 is none.", day)
	}
	return nil
}

// Next begins the round after this one.
func (r Round) Next(p Puzzle, s Settings, now time.Time) (Round, error) {
	if r.Running() {
		return r, fault.New(fault.WrongPhase, "This round is still running. End it first.")
	}
	next := Round{Number: r.Number + 1, Puzzle: p, Mode: s.Mode, PlayOn: s.PlayOn, StartedAt: now}
	if s.Seconds > 0 {
		next.Deadline = now.Add(time.Duration(s.Seconds) * time.Second)
	}
	return next, nil
}

// At is the round at a moment: over, if its time is up.
func (r Round) At(now time.Time) Round {
	if r.Running() && !r.Deadline.IsZero() && !now.Before(r.Deadline) {
		r.Ending = TimeUp
	}
	return r
}

// End ends a round that is running.
func (r Round) End(why Ending) (Round, error) {
	if err := r.CheckRunning(); err != nil {
		return r, err
	}
	r.Ending = why
	return r, nil
}

// CheckRunning refuses what can only be done during a round.
func (r Round) CheckRunning() error {
	switch {
	case r.Number == 0:
		return errNotBegun
	case !r.Running():
		return errOver
	}
	return nil
}

// Declare makes a letter wild. It takes the round's pair, solved with that letter.
func (r Round) Declare(wild Puzzle) (Round, error) {
	if err := r.CheckRunning(); err != nil {
		return r, err
	}
	if err := CheckUndeclared(r.Wildcard); err != nil {
		return r, err
	}
	r.Puzzle = wild
	return r, nil
}

// CheckUndeclared refuses a second wildcard, given the one that stands, if any.
func CheckUndeclared(wildcard string) error {
	if wildcard != "" {
		return fault.New(fault.WrongPhase, "‘%s’ is wild already, and a round has only one wildcard.", wildcard)
	}
	return nil
}

// CheckBegun refuses what can be done only from a round's start until the next one's.
func (r Round) CheckBegun() error {
	if r.Number == 0 {
		return errNotBegun
	}
	return nil
}

// Rank gives the finishers among the entries in their order, as indexes, after
// one has gone or come back. One who comes back has no place. They regain it
// by their time while the round runs, and come last once it is over.
func (r Round) Rank(entries []Entry) (_ Round, order []int) {
	for i, e := range entries {
		if e.Status == Won || e.Status == Finished {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(i, j int) int {
		a, b := entries[i], entries[j]
		if r.Running() && a.Elapsed != b.Elapsed {
			return cmp.Compare(a.Elapsed, b.Elapsed)
		}
		return cmp.Compare(cmp.Or(a.Place, math.MaxInt), cmp.Or(b.Place, math.MaxInt))
	})
	r.Finishers = len(order)
	return r, order
}

// Judge checks ladders against the words and the rules of a room.
type Judge struct {
	Words *lexicon.Lexicon
	// Dictionary is the words' name, for messages.
	Dictionary phrase.Phrase
	Rules      ladder.RuleSet
}

// Fault is the first thing wrong with a ladder.
type Fault struct {
	Index  int           `json:"index" example:"1"`
	Code   fault.Code    `json:"code" enum:"unknown_word,illegal_move" example:"illegal_move"`
	Detail phrase.Phrase `json:"detail" example:"cold → card changes two letters."`
}

// Reinstate lets a disqualified contestant go on from the ladder they handed in.
// A round that ended only for want of builders runs again. After any other
// ending, that contestant alone plays on.
func (j Judge) Reinstate(r Round, e Entry, now time.Time) (Round, Entry, error) {
	if err := r.CheckBegun(); err != nil {
		return r, e, err
	}
	if e.Status != Disqualified {
		return r, e, fault.New(fault.WrongPhase, "That contestant is not disqualified.")
	}
	if r.Ending == AllHandedIn && (r.Deadline.IsZero() || now.Before(r.Deadline)) {
		r.Ending = ""
	}
	mistakes := e.Mistakes
	if forgiven, ok := j.mistake(e.Ladder, e.Wildcard); ok {
		forgiven.Forgiven = true
		mistakes = append(slices.Clone(mistakes[:min(len(mistakes), MostMistakes-1)]), forgiven)
	}
	return r, Entry{Status: Building, Ladder: e.Ladder, Overtime: !r.Running(), Mistakes: mistakes}, nil
}

// Refused is the step of a typed ladder that a coach refuses, if there is one.
func (j Judge) Refused(r Round, typed []string) (Mistake, bool) {
	words, err := j.read(r, Entry{Status: Building}, typed)
	if err != nil || r.Mode != Coached || len(words) == 0 || words[0] != r.From {
		return Mistake{}, false
	}
	return j.mistake(words, r.Wildcard)
}

func (j Judge) mistake(words []string, wildcard string) (Mistake, bool) {
	wrong := j.Fault(words, wildcard)
	if wrong == nil || wrong.Index == 0 {
		return Mistake{}, false
	}
	return Mistake{From: words[wrong.Index-1], To: words[wrong.Index], Wildcard: wildcard}, true
}

// Draft keeps a ladder that is still being built. In strict mode it says
// nothing of the words, or drafting would be a free check.
func (j Judge) Draft(r Round, e Entry, typed []string) (Entry, error) {
	words, err := j.read(r, e, typed)
	if err != nil {
		return e, err
	}
	if r.Mode == Coached && len(words) > 0 {
		if words[0] != r.From {
			return e, fault.New(fault.WrongEnds, "Your ladder must begin with ‘%s’.", r.From)
		}
		if wrong := j.Fault(words, r.Wildcard); wrong != nil {
			return e, wrong.refusal()
		}
	}
	e.Ladder = words
	return e, nil
}

// Step is a contestant's ladder with one more word. A word that is already on
// it backs up to there, so a step that is sent twice does no harm. after, unless it
// is empty, is the word that the contestant believes they stand on.
func (j Judge) Step(r Round, e Entry, after, typed string) ([]string, error) {
	word := j.Words.Language().Normalize(typed)
	if word == "" {
		return nil, fault.New(fault.InvalidRequest, "Type a word first.")
	}
	words := FromStart(r.From, e.Ladder)
	last := words[len(words)-1]
	switch at := slices.Index(words, word); {
	case at >= 0:
		words = words[:at]
	case after != "" && after != last:
		return nil, fault.New(fault.StaleRevision, "Your ladder is at ‘%s’ now. Check that your word follows it.", last)
	}
	return append(slices.Clone(words), word), nil
}

// FromStart puts the start word before a draft that lacks it.
func FromStart(from string, draft []string) []string {
	if len(draft) > 0 && draft[0] == from {
		return draft
	}
	return append([]string{from}, draft...)
}

// HandsInUnasked reports whether a ladder that a step has left goes in by
// itself. A coach disqualifies nobody, so there is nothing to confirm.
func (r Round) HandsInUnasked(words []string) bool {
	return r.Mode == Coached && words[len(words)-1] == r.To
}

// HandIn judges a ladder by the rules now in force. A disqualification is a
// result, not an error.
func (j Judge) HandIn(r Round, e Entry, typed []string, now time.Time) (Round, Entry, error) {
	words, err := j.read(r, e, typed)
	if err != nil {
		return r, e, err
	}
	if len(words) == 0 || words[0] != r.From || words[len(words)-1] != r.To {
		return r, e, fault.New(fault.WrongEnds, "The ladder must begin with ‘%s’ and end with ‘%s’.", r.From, r.To)
	}
	wrong := j.Fault(words, r.Wildcard)
	if wrong != nil && r.Mode == Coached {
		return r, e, wrong.refusal()
	}
	e = Entry{Status: Disqualified, Ladder: words, Elapsed: max(now.Sub(r.StartedAt), 0), Wildcard: r.Wildcard, Mistakes: e.Mistakes}
	if wrong != nil {
		return r, e, nil
	}
	r.Finishers++
	e.Status, e.Place = Finished, r.Finishers
	if e.Place == 1 {
		e.Status = Won
	}
	if r.Running() && !r.PlayOn {
		r.Ending = HasWinner
	}
	return r, e, nil
}

// GiveUp takes a contestant out of the round. The others have still to finish.
func (j Judge) GiveUp(r Round, e Entry, _ []string, now time.Time) (Round, Entry, error) {
	if _, err := j.read(r, e, nil); err != nil {
		return r, e, err
	}
	e.Status, e.Elapsed = GaveUp, max(now.Sub(r.StartedAt), 0)
	return r, e, nil
}

// HandInPaper is HandIn by the host, who may do it after the round's end too.
func (j Judge) HandInPaper(r Round, e Entry, typed []string, now time.Time) (Round, Entry, error) {
	e.Overtime = true
	return j.HandIn(r, e, typed, now)
}

// ReadPaper splits a ladder as people write one down: numbered, or with arrows
// or punctuation between its words.
func ReadPaper(text string) []string {
	words := strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Sm, unicode.So) || unicode.IsPunct(r) && !strings.ContainsRune("'’", r)
	})
	for i, word := range words {
		words[i] = strings.Trim(word, "'’")
	}
	return slices.DeleteFunc(words, func(word string) bool { return strings.TrimFunc(word, unicode.IsDigit) == "" })
}

// Fault is what is wrong with a ladder when a letter, or none, is wild. It is
// nil for a valid one.
func (j Judge) Fault(words []string, wildcard string) *Fault {
	_, wrong := ladder.Check(j.Words, ladder.Rules{Set: j.Rules, Wildcard: wildcard}, words)
	switch {
	case wrong == nil:
		return nil
	case wrong.Unknown:
		_, err := puzzle.FindWordIn(j.Words, j.Dictionary, wrong.Word)
		return &Fault{Index: wrong.Index, Code: fault.UnknownWord, Detail: phrase.OfError(err)}
	default:
		return &Fault{Index: wrong.Index, Code: fault.IllegalMove, Detail: phrase.Of("%v.", wrong.Reason)}
	}
}

func (f *Fault) refusal() error { return fault.Of(f.Code, f.Detail) }

// read normalizes the ladder of a contestant who may still change theirs.
func (j Judge) read(r Round, e Entry, typed []string) ([]string, error) {
	if err := r.CheckRunning(); err != nil && !e.Overtime {
		return nil, err
	}
	switch {
	case e.Status == Disqualified:
		return nil, errDisqualified
	case e.Status != Building:
		return nil, errHandedIn
	case len(typed) > puzzle.MaxLadderWords:
		return nil, fault.New(fault.InvalidRequest, "A ladder has at most %d words.", puzzle.MaxLadderWords)
	}
	words := make([]string, len(typed))
	for i, text := range typed {
		words[i] = j.Words.Language().Normalize(text)
		if err := checkText(words[i]); err != nil {
			return nil, err
		}
	}
	return words, nil
}

// checkText refuses what could not even be a misspelt word.
func checkText(text string) error {
	// A letter can carry any number of marks, so bytes have a limit of their own.
	const mostBytes = 16 * lexicon.MaxLetters
	switch {
	case text == "":
		return fault.New(fault.InvalidRequest, "A ladder cannot have an empty word.")
	case len(text) > mostBytes || lexicon.Length(text) > lexicon.MaxLetters:
		return fault.New(fault.InvalidRequest, "A word has at most %d letters.", lexicon.MaxLetters)
	case !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl):
		return fault.New(fault.InvalidRequest, "A word cannot hold control characters.")
	}
	return nil
}
