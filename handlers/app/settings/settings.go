// Package settings lets admins make the site their own: its name, default
// dictionary, language, first day and About page. The catalog serves what is set.
package settings

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/guard"
	"github.com/wordlink/wordlink/handlers/app/internal/audit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/player"
)

// Settings holds the package's use cases.
type Settings struct {
	db      *db.DB
	catalog *catalog.Catalog
	now     func() time.Time
}

// New makes the use cases.
func New(database *db.DB, dictionaries *catalog.Catalog, now func() time.Time) *Settings {
	return &Settings{db: database, catalog: dictionaries, now: now}
}

// SiteSettings is the site as an admin sees it.
type SiteSettings struct {
	catalog.Site
	FirstDayFixed bool `json:"first_day_fixed" example:"false" doc:"A daily puzzle has been played, so first_day can no longer change."`
}

// SiteChanges is what an admin may set. A nil field is left alone.
type SiteChanges struct {
	Name       *string `json:"name,omitempty" example:"Ladder Club"`
	Dictionary *string `json:"dictionary,omitempty" example:"en-gb" doc:"Empty takes the choice back."`
	Language   *string `json:"language,omitempty" example:"en"`
	FirstDay   *string `json:"first_day,omitempty" example:"2026-03-01" doc:"Only until a daily puzzle has been played. The dailies before it are deleted, and the rest renumbered."`
	About      *string `json:"about,omitempty" example:"Run by the library. Write to games@example.org." doc:"Plain text. Empty takes the page away."`
}

// Read gives the settings as they are stored, which this server may not have heard yet.
func (s *Settings) Read(ctx context.Context) (SiteSettings, error) {
	site, err := catalog.ReadSite(ctx, s.db.Queries)
	if err != nil {
		return SiteSettings{}, err
	}
	played, err := s.db.DailyWasPlayed(ctx)
	return SiteSettings{Site: site, FirstDayFixed: played}, err
}

// Change makes all of the changes or none. Languages are the codes that the
// site has messages for.
func (s *Settings) Change(ctx context.Context, admin player.Player, changes SiteChanges, languages []string) (SiteSettings, error) {
	now := s.now()
	err := s.db.Tx(ctx, func(q *query.Queries) error {
		if err := q.Lock(ctx, "site"); err != nil {
			return err
		}
		if err := guard.Check(ctx, q, guard.Site()); err != nil {
			return err
		}
		old, err := catalog.ReadSite(ctx, q)
		if err != nil {
			return err
		}
		site, err := changes.applyTo(old, languages, now)
		if err != nil || site == old {
			return err
		}
		if err := save(ctx, q, old, site); err != nil {
			return err
		}
		return audit.Change(ctx, q, now, admin, guard.Subjects{guard.Site()}, "configure", "Set the site’s %s.", differences(old, site))
	})
	if err != nil {
		return SiteSettings{}, err
	}
	ctx = guard.Passed(ctx)
	if err := s.catalog.Refresh(ctx); err != nil {
		return SiteSettings{}, err
	}
	return s.Read(ctx)
}

func (c SiteChanges) applyTo(site catalog.Site, languages []string, now time.Time) (_ catalog.Site, err error) {
	if c.Name != nil {
		if site.Name, err = cleanName(*c.Name); err != nil {
			return site, err
		}
	}
	if c.About != nil {
		if site.About, err = cleanAbout(*c.About); err != nil {
			return site, err
		}
	}
	if c.FirstDay != nil {
		if site.FirstDay, err = readFirstDay(*c.FirstDay, now); err != nil {
			return site, err
		}
	}
	if c.Dictionary != nil {
		site.Dictionary, site.DictionaryChosen = cmp.Or(*c.Dictionary, catalog.StockDictionary), *c.Dictionary != ""
	}
	if c.Language != nil {
		site.Language = *c.Language
		if !slices.Contains(languages, site.Language) {
			return site, fault.New(fault.InvalidRequest, "The site has no language %.40q. It has: %s.", site.Language, strings.Join(languages, ", "))
		}
	}
	return site, nil
}

func save(ctx context.Context, q *query.Queries, old, site catalog.Site) error {
	if site.Dictionary != old.Dictionary {
		if err := claimDefault(ctx, q, site.Dictionary); err != nil {
			return err
		}
	}
	if site.FirstDay != old.FirstDay {
		if err := moveFirstDay(ctx, q, old.FirstDay, site.FirstDay); err != nil {
			return err
		}
	}
	row := query.SaveSiteParams{Name: site.Name, Language: site.Language, FirstDay: site.FirstDay.Time(), About: site.About}
	if site.DictionaryChosen {
		row.Dictionary = &site.Dictionary
	}
	return q.SaveSite(ctx, row)
}

// claimDefault checks that a dictionary is on offer, and keeps it from being retired meanwhile.
func claimDefault(ctx context.Context, q *query.Queries, slug string) error {
	if err := catalog.LockWords(ctx, q, slug); err != nil {
		return err
	}
	d, err := q.LockDictionary(ctx, slug)
	switch {
	case db.IsMissing(err):
		return fault.New(fault.InvalidRequest, "There is no dictionary called %.64q.", slug)
	case err != nil:
		return err
	case d.Version == 0 || d.Retired:
		return fault.New(fault.InvalidRequest, "%s is unpublished or retired, so it cannot be the default dictionary.", d.Name)
	}
	return nil
}

// differences words a change for the log.
func differences(old, site catalog.Site) string {
	var parts []string
	note := func(changed bool, format string, args ...any) {
		if changed {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	note(site.Name != old.Name, "name to “%s”", site.Name)
	note(site.DictionaryChosen && (site.Dictionary != old.Dictionary || !old.DictionaryChosen), "dictionary to %s", site.Dictionary)
	note(old.DictionaryChosen && !site.DictionaryChosen, "dictionary to that of the visitor’s language")
	note(site.Language != old.Language, "language to %s", site.Language)
	note(site.FirstDay != old.FirstDay, "first day to %s", site.FirstDay)
	note(site.About != old.About, "About page")
	return strings.Join(parts, ", ")
}
