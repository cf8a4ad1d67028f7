package calendar

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/wordlink/wordlink/db"
	"github.com/wordlink/wordlink/rules/puzzle"
)

// A pair is a recent repeat within this many days.
const recentOnTrack, recentOnOtherTracks = 180, 30

// Repeat is another day that has a puzzle's two words.
type Repeat struct {
	Date  puzzle.Date `json:"date" format:"date" example:"2026-02-14"`
	Track string      `json:"track" example:"classic"`
}

func (c *Calendar) repeatOf(ctx context.Context, id string) (*Repeat, error) {
	row, err := c.db.NearestRepeat(ctx, id, recentOnTrack, recentOnOtherTracks)
	if db.IsMissing(err) {
		return nil, nil
	}
	return &Repeat{Date: puzzle.DateOf(row.Date), Track: row.Track}, err
}

// Notes are sentences about what an admin might want to change.
func (p ScheduledPuzzle) Notes() (notes []string) {
	if p.Unfair != "" {
		notes = append(notes, "It is not fair: "+p.Unfair+".")
	}
	if p.Repeats != nil {
		notes = append(notes, fmt.Sprintf("The %s puzzle of %s has the same words.", p.Repeats.Track, p.Repeats.Date))
	}
	titleWords := strings.FieldsFunc(strings.ToLower(p.Title), func(r rune) bool { return !unicode.IsLetter(r) })
	if slices.Contains(titleWords, p.From) || slices.Contains(titleWords, p.To) {
		notes = append(notes, "The title gives a word away before the clock starts.")
	}
	return notes
}
