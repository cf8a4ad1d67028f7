package puzzle

import (
	"slices"
	"time"

	"github.com/wordlink/wordlink/rules/ladder"
)

// Track is a series of daily puzzles of one kind.
type Track struct {
	Name  string
	Rules ladder.RuleSet
	// MinLetters and MaxLetters bound the two ends. Where they differ, so do
	// the lengths of the ends.
	MinLetters, MaxLetters int

	pars week
}

// week has a par for each day from Monday to Sunday.
type week [7]int

const (
	leastPar    = 2
	kidsMostPar = 4
)

var kidsPars = week{2, 2, 3, 3, 3, 4, 4}

// Tracks lists the tracks, the default first.
func Tracks() []Track {
	return []Track{
		{Name: "classic", Rules: ladder.Classic, MinLetters: 4, MaxLetters: 4, pars: week{4, 4, 5, 5, 6, 6, 7}},
		{Name: "mini", Rules: ladder.Classic, MinLetters: 3, MaxLetters: 3, pars: week{3, 3, 4, 4, 4, 5, 5}},
		{Name: "five", Rules: ladder.Classic, MinLetters: 5, MaxLetters: 5, pars: week{5, 5, 6, 6, 7, 7, 8}},
		{Name: "link", Rules: ladder.Link, MinLetters: 4, MaxLetters: 7, pars: week{4, 4, 5, 5, 6, 6, 7}},
	}
}

// TrackNamed finds a track.
func TrackNamed(name string) (Track, bool) {
	tracks := Tracks()
	i := slices.IndexFunc(tracks, func(t Track) bool { return t.Name == name })
	if i < 0 {
		return Track{}, false
	}
	return tracks[i], true
}

// Par is what the track aims at on a day of the week. It rises from Monday to
// Sunday. A dictionary that runs short gets the nearest par that it has.
func (t Track) Par(day time.Weekday, kids bool) int {
	sinceMonday := (day + 6) % 7
	if kids {
		return kidsPars[sinceMonday]
	}
	return t.pars[sinceMonday]
}

func (t Track) ends() endLengths {
	return endLengths{least: t.MinLetters, most: t.MaxLetters, differ: t.MinLetters != t.MaxLetters}
}
