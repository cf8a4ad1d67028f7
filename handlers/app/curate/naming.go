package curate

import (
	"cmp"
	"context"
	"slices"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/lexicon"
)

// LanguageName is a language's name in English, or its code if it has none.
func LanguageName(l lexicon.Language) string {
	base, err := language.ParseBase(l.String())
	if err != nil {
		return l.String()
	}
	return cmp.Or(display.English.Languages().Name(base), l.String())
}

// CheckNameFree refuses to give a dictionary, new or not, a name that another
// has. One that shares its name already may keep it.
func (c *Curate) CheckNameFree(ctx context.Context, slug, name string) error {
	all, err := c.Dictionaries(ctx)
	if err != nil {
		return err
	}
	holders := slices.DeleteFunc(all, func(d CuratedDictionary) bool { return d.Vacant() || catalog.NameKey(d.Name) != catalog.NameKey(name) })
	if len(holders) == 0 || slices.ContainsFunc(holders, func(d CuratedDictionary) bool { return d.Slug == slug }) {
		return nil
	}
	return fault.New(fault.InvalidRequest, "The name “%s” is in use, by the dictionary %s. Choose another, so that players can tell them apart.", holders[0].Name, holders[0].Slug)
}
