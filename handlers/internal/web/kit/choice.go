package kit

import (
	"cmp"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/wordlink/wordlink/handlers/app/catalog"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/views/locale"
)

// Choice is the dictionary and track that the visitor plays.
type Choice struct {
	Dictionary catalog.Dictionary
	Track      string

	asked struct {
		Dictionary string `form:"dictionary"`
		Track      string `form:"track"`
	}
}

// Chosen reads the choice from the request, or else as it was remembered. A
// bad name in the request is an error; a remembered one that is no longer on
// offer gives way to one that is.
func (s *Site) Chosen(c echo.Context) (chosen Choice, err error) {
	if err := Bind(c, &chosen.asked); err != nil {
		return chosen, err
	}
	chosen.Dictionary, err = s.App.Catalog.Dictionary(c.Request().Context(), cmp.Or(chosen.asked.Dictionary, s.RememberedDictionary(c)))
	if err != nil {
		return chosen, err
	}
	chosen.Track = cmp.Or(chosen.asked.Track, Preferred(chosen.Dictionary.DailyTracks(), kept(c, trackCookie), schedule.DefaultTrack))
	_, err = schedule.FindTrack(chosen.Track)
	return chosen, err
}

// RememberedDictionary is the slug of the visitor's usual dictionary.
func (s *Site) RememberedDictionary(c echo.Context) string {
	usual := s.App.Catalog.Site().Dictionary
	if !Visitor(c).Known() {
		usual = s.App.Catalog.OpeningDictionary(locale.Code(c.Request().Context()))
	}
	if Visitor(c).IsChild() {
		usual = s.App.Catalog.ForChildren(usual)
	}
	return Preferred(s.offered(), kept(c, dictionaryCookie), usual)
}

// ChildrensDictionary is the one for the visitor's young class.
func (s *Site) ChildrensDictionary(c echo.Context) string {
	return s.App.Catalog.ForChildren(s.RememberedDictionary(c))
}

func (s *Site) offered() (slugs []string) {
	for _, d := range s.App.Catalog.Dictionaries() {
		slugs = append(slugs, d.Slug)
	}
	return slugs
}

// kept is the visitor's choice that the browser holds once it has this answer, or "".
func kept(c echo.Context, cookie string) string {
	cookie = ownCookie(c, cookie)
	chosen, _ := c.Get(cookie).(string)
	return cmp.Or(chosen, Cookie(c, cookie))
}

func (s *Site) keep(c echo.Context, cookie, choice string) {
	c.Set(cookie, choice)
	s.SetCookie(c, cookie, choice, LongLife)
}

// settleDictionary keeps the dictionary that a newcomer's language chose, as they
// become a player. A player's language chooses none, or it would move their streak.
func (s *Site) settleDictionary(c echo.Context) {
	if slug := s.RememberedDictionary(c); slug != s.App.Catalog.Site().Dictionary {
		s.keep(c, ownCookie(c, dictionaryCookie), slug)
	}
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
func (s *Site) Remember(c echo.Context, chosen Choice) {
	if chosen.asked.Dictionary != "" {
		s.keep(c, ownCookie(c, dictionaryCookie), chosen.Dictionary.Slug)
	}
	if chosen.asked.Track != "" {
		s.keep(c, ownCookie(c, trackCookie), chosen.Track)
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
