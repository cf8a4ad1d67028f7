// Package admin has the pages under /admin. Each form is posted to the page
// that it is on, and names its action in the field "do".
package admin

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/rules/puzzle"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
)

func moment(ctx context.Context, at time.Time, zone player.Zone) string {
	return locale.Date(ctx, locale.ShortDate, at.In(zone.Location())) + at.In(zone.Location()).Format(", 15:04")
}

func counted[N int | int64](ctx context.Context, label string, n N) ui.Figure {
	return ui.Figure{Label: label, Value: locale.Count(ctx, n)}
}

// DictionaryPath is the address of a dictionary's words. Its other pages lie below.
func DictionaryPath(slug string) string { return "/admin/dictionaries/" + slug }

// PuzzlePath is the address at which an admin sees a puzzle.
func PuzzlePath(id string) string { return "/admin/puzzles/" + id }

func listsPath(language lexicon.Language) string { return "/admin/lists?language=" + language.String() }

func calendarLink(slug, track string) ui.Link {
	return ui.Link{Path: DictionaryPath(slug) + "/calendar"}.With("track", track)
}

func shortDate(ctx context.Context, date puzzle.Date) string {
	return fmt.Sprintf("%.3s %s", locale.Date(ctx, locale.Weekday, date.Time()), locale.Date(ctx, locale.ShortDay, date.Time()))
}

func trackList(tracks []string) string { return cmp.Or(strings.Join(tracks, ", "), "none") }

var tierOptions = []ui.Option{
	{Value: "accepted", Label: "Accepted"}, {Value: "familiar", Label: "Familiar"}, {Value: "common", Label: "Common"},
}

// Action is what any form sends besides its own fields.
type Action struct {
	Do       string   `form:"do"`
	Revision Revision `form:"revision"`
	// GivenUp has the ids of the hand-set puzzles that the admin agrees to lose.
	GivenUp []string `form:"give_up"`
}

type formsKey struct{}

// forms is what all the forms of a page share.
type forms struct {
	revision int
	// sent is the form that the page answers, if any.
	sent url.Values
}

// WithForms readies a context for a page that has forms.
func WithForms(ctx context.Context, revision int, sent url.Values) context.Context {
	return context.WithValue(ctx, formsKey{}, forms{revision: revision, sent: sent})
}

// formsOf panics on a page that was not readied, whose forms would be unguarded.
func formsOf(ctx context.Context) forms { return ctx.Value(formsKey{}).(forms) }

// sentAgain repeats the refused form's own fields, and gives up the puzzles.
func sentAgain(ctx context.Context, puzzles []schedule.Puzzle) (fields []string) {
	sent := formsOf(ctx).sent
	for _, name := range slices.Sorted(maps.Keys(sent)) {
		if name == "do" || name == "revision" || name == "give_up" {
			continue
		}
		for _, value := range sent[name] {
			fields = append(fields, name, value)
		}
	}
	for _, p := range puzzles {
		fields = append(fields, "give_up", p.ID)
	}
	return fields
}

// Revision is the state that a form was made from, or nil if it does not say.
type Revision struct{ Seen *int }

// UnmarshalParam is what Echo's binder calls.
func (r *Revision) UnmarshalParam(value string) error {
	if value == "" {
		return nil
	}
	seen, err := strconv.Atoi(value)
	r.Seen = &seen
	return err
}

// Paged is the place of a page in its list.
type Paged struct {
	Cursor string `form:"cursor"`
}

// Words are those that were ticked, and those typed into a box.
type Words struct {
	Ticked []string `form:"word"`
	Typed  string   `form:"words"`
}
