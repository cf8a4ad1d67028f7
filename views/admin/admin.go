// Package admin has the pages under /admin. Each form is posted to the page
// that it is on, and names its action in the field "do". It serves this
// program alone.
package admin

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/puzzle"
	"github.com/wordlink/wordlink/views/ui"
)

// Request is what a page knows of the request that it answers.
type Request struct {
	Query url.Values
	// Refusal says why a form was not taken, and Typed is what was in it.
	Refusal string
	Typed   url.Values
	Zone    *time.Location
}

// typed is what a refused form had in a field, or else the fallback.
func (r Request) typed(action, name, fallback string) string {
	if r.Typed.Get("do") != action {
		return fallback
	}
	return r.Typed.Get(name)
}

func (r Request) ticked(name, value string) bool { return slices.Contains(r.Typed[name], value) }

// with is this page's address with one value changed or, if empty, removed.
func (r Request) with(name, value string) string {
	query := url.Values{}
	maps.Copy(query, r.Query)
	if query.Set(name, value); value == "" {
		query.Del(name)
	}
	return "?" + query.Encode()
}

func (r Request) moment(at time.Time) string { return at.In(r.Zone).Format("2 Jan 2006, 15:04") }

// DictionaryPath is the address of a dictionary's words. Its other pages lie below.
func DictionaryPath(slug string) string { return "/admin/dictionaries/" + slug }

// PuzzlePath is the address at which an admin sees a puzzle.
func PuzzlePath(id string) string { return "/admin/puzzles/" + id }

func listsPath[L ~string](language L) string { return "/admin/lists?language=" + string(language) }

func calendarPath(p schedule.Puzzle) string {
	return DictionaryPath(p.Dictionary) + "/calendar?track=" + p.Track
}

func shortDate(date puzzle.Date) string { return date.Time().Format("Mon 2 Jan") }

func trackList(tracks []string) string { return cmp.Or(strings.Join(tracks, ", "), "none") }

var tierOptions = []ui.Option{
	{Value: "accepted", Label: "Accepted"}, {Value: "familiar", Label: "Familiar"}, {Value: "common", Label: "Common"},
}
