package web

import (
	"cmp"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/schedule"
)

// choice is the dictionary and track that the visitor plays.
type choice struct {
	dictionary catalog.Dictionary
	track      string
}

// chosen reads the choice from the request, or else as it was remembered. A
// bad name in the request is an error; a remembered one that is no longer on
// offer gives way to one that is.
func (s *Site) chosen(c echo.Context) (choice, error) {
	slug := cmp.Or(c.FormValue("dictionary"), s.rememberedDictionary(c))
	dictionary, err := s.app.Catalog.Dictionary(c.Request().Context(), slug)
	if err != nil {
		return choice{}, err
	}
	if track := c.FormValue("track"); track != "" {
		_, err := schedule.FindTrack(track)
		return choice{dictionary, track}, err
	}
	return choice{dictionary, preferred(dictionary.Tracks, cookie(c, trackCookie), schedule.DefaultTrack)}, nil
}

func (s *Site) rememberedDictionary(c echo.Context) string {
	var slugs []string
	for _, d := range s.app.Catalog.Dictionaries() {
		slugs = append(slugs, d.Slug)
	}
	return preferred(slugs, cookie(c, dictionaryCookie), catalog.DefaultDictionary)
}

// preferred picks what is wanted if it is on offer, or else the usual one, or else the first.
func preferred(offered []string, wanted, usual string) string {
	switch {
	case slices.Contains(offered, wanted):
		return wanted
	case slices.Contains(offered, usual) || len(offered) == 0:
		return usual
	default:
		return offered[0]
	}
}

// remember keeps whatever the request chose for the next visit.
func (s *Site) remember(c echo.Context, chosen choice) {
	if c.FormValue("dictionary") != "" {
		s.setCookie(c, dictionaryCookie, chosen.dictionary.Slug, longLife)
	}
	if c.FormValue("track") != "" {
		s.setCookie(c, trackCookie, chosen.track, longLife)
	}
}
