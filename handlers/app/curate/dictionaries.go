package curate

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/guard"
	"github.com/wordlink/wordlink/handlers/app/internal/audit"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/player"
)

const maxNameLength = 60

// CuratedDictionary is a dictionary as an admin sees it, published or not.
type CuratedDictionary struct {
	Slug      string           `json:"slug" example:"en-us"`
	Name      string           `json:"name" example:"American English"`
	Language  lexicon.Language `json:"language" example:"en"`
	Spelling  catalog.Spelling `json:"spelling" enum:"exact,folded" example:"exact" doc:"A folded dictionary ignores the marks that its language's word games ignore."`
	Version   int              `json:"version" example:"1" doc:"0 until it is first published."`
	WordCount int              `json:"word_count" example:"77000"`
	Tracks    []string         `json:"tracks" example:"[\"classic\",\"mini\"]" doc:"The tracks that its words support, even with dailies off."`
	Kids      bool             `json:"kids" example:"false"`
	Dailies   bool             `json:"dailies" example:"true"`
	Retired   bool             `json:"retired" example:"false"`
	HasDraft  bool             `json:"has_draft" example:"true" doc:"Whether it has work that is not yet published."`
	Revision  int              `json:"revision" example:"3" doc:"Rises with every change to the draft, the versions or the settings."`
}

// DictionarySettings is what an admin may set. A nil field is left alone.
type DictionarySettings struct {
	Name    *string `json:"name,omitempty" example:"Deutsch"`
	Dailies *bool   `json:"dailies,omitempty" example:"false" doc:"Turning them off drops the puzzles that nobody has opened."`
	Retired *bool   `json:"retired,omitempty" example:"false" doc:"A retired dictionary leaves the chooser. Its puzzles can still be played."`
}

// Dictionaries lists them all, the retired ones last.
func (c *Curate) Dictionaries(ctx context.Context) ([]CuratedDictionary, error) {
	rows, err := c.db.CuratedDictionaries(ctx, nil)
	return slices.DeleteFunc(db.Map(rows, dictionaryOf), CuratedDictionary.Vacant), err
}

// Vacant reports whether there is nothing to it: it was never made, or its
// first draft was discarded. Its slug is then free.
func (d CuratedDictionary) Vacant() bool { return d.Version == 0 && !d.HasDraft }

// States names whatever sets a dictionary apart from one that is simply on offer.
func (d CuratedDictionary) States() (states []string) {
	if d.Version == 0 {
		states = append(states, "unpublished")
	} else if d.HasDraft {
		states = append(states, "has a draft")
	}
	if d.Retired {
		states = append(states, "retired")
	} else if !d.Dailies {
		states = append(states, "dailies off")
	}
	return states
}

// Dictionary finds one by its slug.
func (c *Curate) Dictionary(ctx context.Context, slug string) (CuratedDictionary, error) {
	return findDictionary(ctx, c.db.Queries, slug)
}

func findDictionary(ctx context.Context, q *query.Queries, slug string) (CuratedDictionary, error) {
	rows, err := q.CuratedDictionaries(ctx, &slug)
	if err != nil {
		return CuratedDictionary{}, err
	}
	if len(rows) == 0 {
		return CuratedDictionary{}, fault.New(fault.NotFound, "There is no dictionary called %.64q.", slug)
	}
	return dictionaryOf(rows[0]), nil
}

// findOrVacant gives the zero dictionary, at revision 0, for a slug that is yet to be used.
func findOrVacant(ctx context.Context, q *query.Queries, slug string) (CuratedDictionary, error) {
	d, err := findDictionary(ctx, q, slug)
	if fault.CodeOf(err) == fault.NotFound {
		return d, nil
	}
	return d, err
}

func dictionaryOf(row query.CuratedDictionariesRow) CuratedDictionary {
	d := row.Dictionary
	return CuratedDictionary{
		Slug: d.Slug, Name: d.Name, Language: lexicon.Language(d.Language), Spelling: catalog.SpellingOf(lexicon.Language(d.Language)), Version: d.Version,
		WordCount: row.WordCount, Tracks: row.Tracks, Kids: d.Kids, Dailies: d.Dailies, Retired: d.Retired,
		HasDraft: row.Imported || row.Edited, Revision: row.Revision,
	}
}

// Configure renames a dictionary, retires it, or turns its dailies off or on.
func (c *Curate) Configure(ctx context.Context, admin player.Player, slug string, settings DictionarySettings) (d CuratedDictionary, err error) {
	err = c.db.Tx(ctx, func(q *query.Queries) error {
		if err := catalog.LockWords(ctx, q, slug); err != nil {
			return err
		}
		if d, err = findDictionary(ctx, q, slug); err != nil {
			return err
		}
		if err := guard.Check(ctx, q, guard.Settings(slug)); err != nil {
			return err
		}
		if err := d.apply(settings); err != nil {
			return err
		}
		if err := checkNotDefault(ctx, q, d); err != nil {
			return err
		}
		if err := spareFromSettings(ctx, q, d); err != nil {
			return err
		}
		saved := query.SaveDictionaryParams{Slug: slug, Name: d.Name, Language: string(d.Language), Kids: d.Kids, Dailies: d.Dailies, Retired: d.Retired}
		if err := q.SaveDictionary(ctx, saved); err != nil {
			return err
		}
		return audit.Change(ctx, q, c.now(), admin, guard.Subjects{guard.Settings(slug)}, "configure", "Saved the settings of %s: %s.", slug, d.settingsText())
	})
	if err != nil {
		return d, err
	}
	if err := c.Refresh(ctx, slug); err != nil {
		return d, err
	}
	return c.Dictionary(ctx, slug)
}

func (d *CuratedDictionary) apply(settings DictionarySettings) (err error) {
	if settings.Dailies != nil {
		d.Dailies = *settings.Dailies
	}
	if settings.Retired != nil {
		d.Retired = *settings.Retired
	}
	if settings.Name != nil {
		d.Name, err = cleanName(*settings.Name)
	}
	return err
}

// checkNotDefault keeps the site's default dictionary from being retired.
func checkNotDefault(ctx context.Context, q *query.Queries, d CuratedDictionary) error {
	site, err := catalog.ReadSite(ctx, q)
	if err != nil {
		return err
	}
	if d.Retired && d.Slug == site.Dictionary {
		return fault.New(fault.InvalidRequest, "%s is the default dictionary, so it cannot be retired. Choose another default in the site’s settings first.", d.Name)
	}
	return nil
}

func (d CuratedDictionary) settingsText() string {
	dailies, standing := "off", "on offer"
	if d.Dailies {
		dailies = "on"
	}
	if d.Retired {
		standing = "retired"
	}
	return fmt.Sprintf("named “%s”, dailies %s, %s", d.Name, dailies, standing)
}

func cleanName(typed string) (string, error) {
	name := strings.TrimSpace(typed)
	if name == "" || utf8.RuneCountInString(name) > maxNameLength || !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl) {
		return "", fault.New(fault.InvalidRequest, "A dictionary's name is one line of 1 to %d characters.", maxNameLength)
	}
	return name, nil
}
