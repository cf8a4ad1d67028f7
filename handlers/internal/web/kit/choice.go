package kit

import (
	"cmp"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/schedule"
)

// choice is the dictionary and track that the visitor plays.
type choice struct {
	Dictionary catalog.Dictionary
	Track      string
}

// Chosen reads the choice from the request, or else as it was remembered. A
// bad name in the request is an error; a remembered one that is no longer on
// offer gives way to one that is.
func (s *Site) Chosen(c echo.Context) (choice, error) {
	slug := cmp.Or(c.FormValue("dictionary"), s.RememberedDictionary(c))
	dictionary, err := s.App.Catalog.Dictionary(c.Request().Context(), slug)
	if err != nil {
		return choice{}, err
	}
	if track := c.FormValue("track"); track != "" {
		_, err := schedule.FindTrack(track)
		return choice{dictionary, track}, err
	}
	return choice{dictionary, Preferred(dictionary.Tracks, Cookie(c, trackCookie), schedule.DefaultTrack)}, nil
}

func (s *Site) RememberedDictionary(c echo.Context) string {
	var slugs []string
	for _, d := range s.App.Catalog.Dictionaries() {
		slugs = append(slugs, d.Slug)
	}
	return Preferred(slugs, Cookie(c, dictionaryCookie), catalog.DefaultDictionary)
}

// Preferred picks what is wanted if it is on offer, or else the usual one, or else the first.
func Preferred(offered []string, wanted, usual string) string {
	switch {
	case slices.Contains(offered, wanted):
		return wanted
	case slices.Contains(offered, usual) || len(offered) == 0:
		return usual
	default:
		return offered[0]
	}
}

// Remember keeps whatever the request chose for the next visit.
func (s *Site) Remember(c echo.Context, chosen choice) {
	if c.FormValue("dictionary") != "" {
		s.SetCookie(c, dictionaryCookie, chosen.Dictionary.Slug, LongLife)
	}
	if c.FormValue("track") != "" {
		s.SetCookie(c, trackCookie, chosen.Track, LongLife)
	}
}

// FindPuzzle is the puzzle that the path names, with its dictionary.
func (s *Site) FindPuzzle(c echo.Context) (schedule.Puzzle, catalog.Dictionary, error) {
	found, err := s.App.Schedule.Puzzle(c.Request().Context(), c.Param("id"))
	if err != nil {
		return found, catalog.Dictionary{}, err
	}
	dictionary, err := s.App.Catalog.Dictionary(c.Request().Context(), found.Dictionary)
	return found, dictionary, err
}
