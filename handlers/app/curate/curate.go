// Package curate imports, edits and publishes dictionaries.
//
// The caller has checked that an admin is one. The use cases take the admin
// only to record who did what.
package curate

import (
	"context"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// Curate holds the package's use cases.
type Curate struct {
	db       *db.DB
	catalog  *catalog.Catalog
	schedule *schedule.Schedule
	now      func() time.Time
	// recent is the draft last read. An admin goes from page to page of one
	// draft, and its graphs are too large to keep many of.
	recent atomic.Pointer[draft]
}

// New makes the use cases.
func New(database *db.DB, dictionaries *catalog.Catalog, puzzles *schedule.Schedule, now func() time.Time) *Curate {
	return &Curate{db: database, catalog: dictionaries, schedule: puzzles, now: now}
}

// Refresh brings this server's catalog, and the unopened puzzles of some
// dictionaries, up to date after a commit. It goes on if the admin hangs up.
func (c *Curate) Refresh(ctx context.Context, slugs ...string) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Minute)
	defer cancel()
	if err := c.catalog.Refresh(ctx); err != nil {
		return err
	}
	for _, slug := range slugs {
		if err := c.schedule.Recheck(ctx, slug); err != nil {
			return err
		}
	}
	return nil
}

// sprintf writes numbers as the pages do: 121,239.
var sprintf = message.NewPrinter(language.English).Sprintf

// ParseWord normalizes what somebody typed, or says why it is no word.
func ParseWord(language lexicon.Language, typed string) (string, error) {
	word := language.Normalize(typed)
	if err := lexicon.Validate(word); err != nil {
		return "", fault.New(fault.InvalidRequest, "%.60q will not do: %v.", strings.TrimSpace(typed), err)
	}
	return word, nil
}

// ParseLanguage reads a language's code, or refuses it.
func ParseLanguage(tag string) (lexicon.Language, error) {
	language, err := lexicon.ParseLanguage(tag)
	if err != nil {
		return "", fault.From(fault.InvalidRequest, err)
	}
	return language, nil
}

// Define gives an admin a word's meaning, or "". No blocklist applies to it.
func Define(language lexicon.Language, word string) string {
	if language.Exact() != lexicon.English {
		return ""
	}
	meaning, _ := dicts.Define(word)
	return meaning.Gloss
}
