// Package problem maps errors to HTTP, for the API and the site alike.
package problem

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"math"
	"net/http"
	"os"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/views/locale"
)

// ContentType is the media type of a problem (RFC 9457).
const ContentType = "application/problem+json"

// statuses has every code whose status is not 422.
var statuses = map[fault.Code]int{
	fault.Unauthorized:     http.StatusUnauthorized,
	fault.Forbidden:        http.StatusForbidden,
	fault.NotFound:         http.StatusNotFound,
	fault.NotYetOpen:       http.StatusNotFound,
	fault.TrackUnavailable: http.StatusNotFound,
	fault.AttemptOver:      http.StatusConflict,
	fault.NotYourTurn:      http.StatusConflict,
	fault.WrongPhase:       http.StatusConflict,
	fault.Disqualified:     http.StatusConflict,
	fault.RoomFull:         http.StatusConflict,
	fault.StaleRevision:    http.StatusConflict,
	fault.TooLarge:         http.StatusRequestEntityTooLarge,
	fault.RateLimited:      http.StatusTooManyRequests,
	fault.Unavailable:      http.StatusServiceUnavailable,
	fault.Internal:         http.StatusInternalServerError,
}

// Problem is an error as a caller gets it.
type Problem struct {
	Status int        `json:"status" example:"422"`
	Title  string     `json:"title" example:"Unprocessable Entity"`
	Detail string     `json:"detail" example:"‘cald’ is not in American English." doc:"What went wrong, in words that a player could read."`
	Code   fault.Code `json:"code" example:"unknown_word" doc:"A stable name for the kind of error."`

	phrase     phrase.Phrase
	retryAfter time.Duration
}

// New makes a problem with any status.
func New(status int, code fault.Code, key phrase.Key, args ...any) *Problem {
	p := phrase.Of(key, args...)
	return &Problem{Status: status, Title: http.StatusText(status), Detail: p.String(), Code: code, phrase: p}
}

func coded(code fault.Code, key phrase.Key, args ...any) *Problem {
	return New(cmp.Or(statuses[code], http.StatusUnprocessableEntity), code, key, args...)
}

// From says what the caller is told of an error. The cause of an unexpected
// one is left out.
func From(err error) *Problem {
	if p, ok := errors.AsType[*Problem](err); ok {
		return p
	}
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		p := coded(refusal.Code, phrase.Verbatim, refusal)
		p.retryAfter = refusal.RetryAfter
		return p
	}
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return TooLarge(tooLarge.Limit)
	}
	if routing, ok := errors.AsType[*echo.HTTPError](err); ok && routing.Code < http.StatusInternalServerError {
		return fromStatus(routing.Code)
	}
	switch {
	case db.IsBadText(err):
		return coded(fault.InvalidRequest, "Text must be UTF-8, with no NUL characters.")
	case db.IsPlayerGone(err):
		return coded(fault.Unauthorized, "That player has just been merged into an account, or deleted.")
	case errors.Is(err, os.ErrDeadlineExceeded) && !errors.Is(err, context.DeadlineExceeded):
		return fromStatus(http.StatusRequestTimeout)
	case db.IsAway(err), errors.Is(err, context.Canceled):
		return coded(fault.Unavailable, "%s is busy, or cannot reach its database. Try again in a moment.", phrase.Site{})
	}
	return coded(fault.Internal, "Something went wrong on our side. Please try again.")
}

// TooLarge refuses a body of more than limit bytes.
func TooLarge(limit int64) *Problem {
	return coded(fault.TooLarge, "That is too much to send: the limit is %d MiB.", limit>>20)
}

func fromStatus(status int) *Problem {
	switch status {
	case http.StatusNotFound:
		return coded(fault.NotFound, "There is nothing at this address.")
	case http.StatusMethodNotAllowed:
		return New(status, fault.InvalidRequest, "This address does not take that method.")
	case http.StatusRequestTimeout:
		return New(status, fault.InvalidRequest, "The request took too long to arrive.")
	}
	return New(http.StatusBadRequest, fault.InvalidRequest, "The request could not be read.")
}

// Report is [From] for an error that is about to be answered. It words the
// detail, sets the headers that the status calls for, and logs the cause of a
// server's fault.
func Report(c echo.Context, log *slog.Logger, err error) *Problem {
	ctx := c.Request().Context()
	p := From(err).Worded(ctx)
	switch p.Status {
	case http.StatusUnauthorized:
		c.Response().Header().Set(echo.HeaderWWWAuthenticate, "Bearer")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		seconds := max(1, int(math.Ceil(p.retryAfter.Seconds())))
		c.Response().Header().Set(echo.HeaderRetryAfter, strconv.Itoa(seconds))
	}
	if p.Status >= http.StatusInternalServerError && isNews(err) {
		id := c.Response().Header().Get(echo.HeaderXRequestID)
		log.ErrorContext(ctx, "request failed", "request_id", id, "route", c.Path(), "error", err)
	}
	return p
}

// Worded is the problem with its detail in the reader's language.
func (p *Problem) Worded(ctx context.Context) *Problem {
	worded := *p
	worded.Detail = locale.Phrase(ctx, p.phrase)
	return &worded
}

// isNews leaves out what would only flood the log: a deliberate refusal, a
// caller who hung up, and an outage, which is logged as it begins.
func isNews(err error) bool {
	return fault.CodeOf(err) == fault.Internal && !errors.Is(err, context.Canceled) && !db.IsUnreachable(err)
}

func (p *Problem) Error() string { return p.Detail }

// Phrase is the detail before it was worded.
func (p *Problem) Phrase() phrase.Phrase { return p.phrase }

// GetStatus tells huma the status to answer with.
func (p *Problem) GetStatus() int { return p.Status }

// ContentType tells huma the media type to answer with.
func (p *Problem) ContentType(string) string { return ContentType }
