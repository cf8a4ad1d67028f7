// Package fault holds the coded errors that a caller is meant to see. One
// table in the handlers maps each code to an HTTP status.
package fault

import (
	"errors"
	"strings"
	"time"

	"github.com/wordlink/wordlink/rules/phrase"
)

// Code names a kind of refusal. Clients match on it, so it never changes.
type Code string

// The codes of the API.
const (
	InvalidRequest   Code = "invalid_request"
	Unauthorized     Code = "unauthorized"
	Forbidden        Code = "forbidden"
	NotFound         Code = "not_found"
	NotYetOpen       Code = "not_yet_open"
	TrackUnavailable Code = "track_unavailable"
	AttemptOver      Code = "attempt_over"
	NotYourTurn      Code = "not_your_turn"
	WrongPhase       Code = "wrong_phase"
	Disqualified     Code = "disqualified"
	RoomFull         Code = "room_full"
	StaleRevision    Code = "stale_revision"
	TooLarge         Code = "too_large"
	UnknownWord      Code = "unknown_word"
	IllegalMove      Code = "illegal_move"
	NoLadder         Code = "no_ladder"
	WrongEnds        Code = "wrong_ends"
	WordUsed         Code = "word_used"
	PluralOrPast     Code = "plural_or_past"
	BadCell          Code = "bad_cell"
	UnreadableList   Code = "unreadable_list"
	AmbiguousList    Code = "ambiguous_list"
	RateLimited      Code = "rate_limited"
	Unavailable      Code = "unavailable"
	Internal         Code = "internal"
)

// Error is a refusal whose detail a player could read.
type Error struct {
	Code Code
	// Detail is in English. [Error.Phrase] can be worded in any language.
	Detail string
	// RetryAfter is how long to wait, where waiting helps.
	RetryAfter time.Duration

	phrase *phrase.Phrase
}

func (e *Error) Error() string { return e.Detail }

// Equal compares what a caller can see of two refusals.
func (e Error) Equal(other Error) bool {
	e.phrase, other.phrase = nil, nil
	return e == other
}

// Phrase is the key and the arguments that the detail was made from.
func (e *Error) Phrase() phrase.Phrase {
	if e.phrase == nil {
		return phrase.Of(phrase.Verbatim, e.Detail)
	}
	return *e.phrase
}

// Of makes a refusal that says the phrase.
func Of(code Code, p phrase.Phrase) *Error { return &Error{Code: code, Detail: p.String(), phrase: &p} }

// New makes a refusal. The format is a whole sentence, addressed to a player,
// and is its [phrase.Key].
func New(code Code, format string, args ...any) error {
	return Of(code, phrase.Of(phrase.Key(format), args...))
}

// Later makes a refusal that will pass after the wait.
func Later(code Code, wait time.Duration, detail string) error {
	p := phrase.Of(phrase.Key(strings.ReplaceAll(detail, "%", "%%")))
	return &Error{Code: code, Detail: detail, RetryAfter: wait, phrase: &p}
}

// From gives a code to a plain error whose message is fit for a player, and
// makes a sentence of the message.
func From(code Code, err error) error { return Of(code, phrase.Of("%v.", err).Capitalized()) }

// CodeOf is the code of err: Internal if it has none, and "" if err is nil.
func CodeOf(err error) Code {
	if err == nil {
		return ""
	}
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Code
	}
	return Internal
}
