// Package guard keeps an admin from overwriting work that they have not seen.
//
// The site has one revision, which rises with each change by an admin, and each
// subject remembers the revision that last changed it. A request says which
// revision its sender saw, and is refused only if one of its own subjects has
// changed since. What players do raises no revision.
package guard

import (
	"context"
	"slices"
	"strings"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// Subject is something that an admin can change. Its name is stored.
type Subject struct {
	name      string
	unchecked bool
}

// Subjects are all that one action changes.
type Subjects []Subject

func named(parts ...string) Subject { return Subject{name: strings.Join(parts, " ")} }

// Draft is a dictionary's draft and versions, as a whole.
func Draft(slug string) Subject { return named("draft", slug) }

// Word is one word of a draft, and the requests about it.
func Word(slug, word string) Subject { return named("word", slug, word) }

// Clue is a word's clue in a dictionary.
func Clue(slug, word string) Subject { return named("clue", slug, word) }

// Settings are a dictionary's name and switches.
func Settings(slug string) Subject { return named("settings", slug) }

// Site is the site's own settings.
func Site() Subject { return named("site") }

// Listing is a word's place on its language's lists.
func Listing(language lexicon.Language, word string) Subject {
	return named("listing", string(language), word)
}

// Day is the place of a daily puzzle, whether or not one has been made.
func Day(slug, track string, date puzzle.Date) Subject {
	return named("day", slug, track, date.String())
}

// Puzzle is one that is not daily.
func Puzzle(id string) Subject { return named("puzzle", id) }

// Name is a player's name.
func Name(playerID string) Subject { return named("name", playerID) }

// Role is whether a player is an admin.
func Role(playerID string) Subject { return named("role", playerID) }

// Score is a player's result on a puzzle.
func Score(playerID, puzzleID string) Subject { return named("score", playerID, puzzleID) }

// Unchecked is a subject that an action changes without overwriting anything.
// Others' pages go stale by it, but the action is never refused for it.
func (s Subject) Unchecked() Subject { return Subject{name: s.name, unchecked: true} }

func (s Subjects) names() []string { return db.Map(s, func(s Subject) string { return s.name }) }

type seenKey struct{}

// Seen notes the revision that a request was based on. With nil, as with a
// request that never calls this, nothing is refused.
func Seen(ctx context.Context, revision *int) context.Context {
	if revision == nil {
		return ctx
	}
	return context.WithValue(ctx, seenKey{}, *revision)
}

// Passed is for the rest of an action whose first transaction has committed. It
// must not be left half done, by a refusal or because the admin has hung up.
func Passed(ctx context.Context) context.Context {
	return context.WithValue(context.WithoutCancel(ctx), seenKey{}, nil)
}

const stale = "This has changed since you last looked, so nothing was saved. Check it, then try again."

// Check refuses a stale request early, before other faults that would mislead.
// It takes no lock, so a write must still [Claim] its subjects.
func Check(ctx context.Context, q *query.Queries, subjects ...Subject) error {
	seen, ok := ctx.Value(seenKey{}).(int)
	checked := Subjects(slices.DeleteFunc(slices.Clone(subjects), func(s Subject) bool { return s.unchecked }))
	if !ok || len(checked) == 0 {
		return nil
	}
	latest, err := q.LatestRevision(ctx)
	if err != nil {
		return err
	}
	if seen < 0 || seen > latest {
		return fault.New(fault.StaleRevision, stale)
	}
	change, err := q.ChangeSince(ctx, seen, checked.names())
	switch {
	case db.IsMissing(err):
		return nil
	case err != nil:
		return err
	case change.Detail == "":
		return fault.New(fault.StaleRevision, stale)
	}
	return fault.New(fault.StaleRevision, stale+" The change was by %s: %s", change.Admin, change.Detail)
}

// Claim refuses a stale request, or else gives its subjects the next revision.
// entry is the change's place in the audit log, or 0.
//
// It holds one lock until the commit, so that revisions appear in order. It must
// come last in its transaction, or two admins could deadlock.
func Claim(ctx context.Context, q *query.Queries, entry int64, subjects ...Subject) error {
	if err := q.Lock(ctx, "revisions"); err != nil {
		return err
	}
	if err := Check(ctx, q, subjects...); err != nil {
		return err
	}
	return q.RaiseRevisions(ctx, Subjects(subjects).names(), entry)
}
