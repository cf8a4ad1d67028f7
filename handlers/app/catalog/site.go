package catalog

import (
	"cmp"
	"context"

	"github.com/wordlink/wordlink/db/query"
	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// StockDictionary is the default dictionary until an admin chooses another.
const StockDictionary = "en-us"

// Site is what the admins have made of the site.
type Site struct {
	Name             string      `json:"name" example:"Wordlink"`
	Dictionary       string      `json:"dictionary" example:"en-us" doc:"The one that a request gets if it names none."`
	DictionaryChosen bool        `json:"dictionary_chosen" example:"false" doc:"Until an admin chooses one, a first visit to the site opens on the dictionary of the visitor's language."`
	Language         string      `json:"language" example:"en" doc:"For a reader whose own language the site does not have."`
	FirstDay         puzzle.Date `json:"first_day" format:"date" example:"2026-01-01" doc:"The date of puzzle 1."`
	About            string      `json:"about" example:"Run by the library. Write to games@example.org." doc:"Plain text."`
}

// Site is the site's settings, as this server last read them.
func (c *Catalog) Site() Site { return c.index.Load().site }

// ReadSite reads the settings as they are stored.
func ReadSite(ctx context.Context, q *query.Queries) (Site, error) {
	row, err := q.ReadSite(ctx)
	site := Site{Name: row.Name, Dictionary: StockDictionary, Language: row.Language, FirstDay: puzzle.DateOf(row.FirstDay), About: row.About}
	if row.Dictionary != nil {
		site.Dictionary, site.DictionaryChosen = *row.Dictionary, true
	}
	return site, err
}

// OpeningDictionary is the slug that the site opens on for a newcomer who reads a language.
func (c *Catalog) OpeningDictionary(language string) string {
	site := c.Site()
	if site.DictionaryChosen {
		return site.Dictionary
	}
	for _, slug := range dicts.Slugs() {
		d, published := c.find(slug)
		if published && string(d.Language.Exact()) == language && (len(d.Tracks) > 0 || d.Slug == site.Dictionary) {
			return d.Slug
		}
	}
	return site.Dictionary
}

// ForChildren is the dictionary for the young class of somebody who plays another,
// or the site's if the slug is empty. Only English has children's editions.
func (c *Catalog) ForChildren(slug string) string {
	site := c.Site()
	slug = cmp.Or(slug, site.Dictionary)
	if d, ok := c.find(slug); !ok || d.Language.Exact() != lexicon.English || d.Kids && site.DictionaryChosen {
		return slug
	}
	edition := "en-kids"
	if slug == "en-gb" && site.DictionaryChosen {
		edition = "en-kids-gb"
	}
	if d, ok := c.find(edition); ok && !d.Retired {
		return edition
	}
	return slug
}

// LanguageOf is that of a dictionary, or of the site's if the slug is empty. It
// is English for one that this server does not know.
func (c *Catalog) LanguageOf(slug string) lexicon.Language {
	if d, ok := c.find(cmp.Or(slug, c.Site().Dictionary)); ok {
		return d.Language
	}
	return lexicon.English
}
