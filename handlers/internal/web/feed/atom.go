package feed

import (
	"context"
	"crypto/sha256"
	"encoding/xml"
	"fmt"
	"strings"
	"time"

	"github.com/wordlink/wordlink/handlers/app/feed"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/lexicon"
	"github.com/wordlink/wordlink/views/locale"
	"github.com/wordlink/wordlink/views/ui"
	"github.com/wordlink/wordlink/views/ui/tiles"
)

// atom is a document of RFC 4287. No element has a type, so a reader takes each as plain text.
type atom struct {
	XMLName  xml.Name  `xml:"http://www.w3.org/2005/Atom feed"`
	Language string    `xml:"xml:lang,attr"`
	ID       string    `xml:"id"`
	Title    string    `xml:"title"`
	Subtitle string    `xml:"subtitle"`
	Author   string    `xml:"author>name"`
	Updated  time.Time `xml:"updated"`
	Links    []link    `xml:"link"`
	Entries  []entry   `xml:"entry"`
}

type entry struct {
	ID        string    `xml:"id"`
	Title     string    `xml:"title"`
	Published time.Time `xml:"published"`
	Updated   time.Time `xml:"updated"`
	Link      link      `xml:"link"`
	Content   string    `xml:"content"`
}

type link struct {
	Rel  string `xml:"rel,attr"`
	Href string `xml:"href,attr"`
}

func atomOf(ctx context.Context, days feed.Feed, origin string) atom {
	self := origin + ui.FeedURL(ctx, days.Dictionary.Slug, days.Track, days.Zone)
	document := atom{
		Language: locale.Code(ctx),
		ID:       self,
		Title:    strings.Join([]string{locale.SiteName(ctx), ui.TrackName(ctx, days.Track), days.Dictionary.Name}, " · "),
		Subtitle: locale.T(ctx, "The daily word ladder"),
		Author:   locale.SiteName(ctx),
		Updated:  days.Updated,
		Links:    []link{{Rel: "self", Href: self}, {Rel: "alternate", Href: origin + ui.TodayPath(days.Dictionary.Slug, days.Track)}},
	}
	for _, day := range days.Entries {
		title := ui.PuzzleTitle(ctx, day.Puzzle)
		if day.Puzzle.Title != "" {
			title += " · " + day.Puzzle.Title
		}
		document.Entries = append(document.Entries, entry{
			ID: idOf(day.Puzzle), Title: title, Published: day.Published, Updated: day.Published,
			Link: link{Rel: "alternate", Href: origin + ui.PuzzlePath(day.Puzzle)}, Content: textOf(ctx, days.Dictionary.Language, day),
		})
	}
	return document
}

// idOf is a UUID of version 8, which outlasts a change of the site's name, address or first day.
func idOf(p schedule.Puzzle) string {
	id := sha256.Sum256([]byte(p.ID))
	id[6], id[8] = id[6]&0x0f|0x80, id[8]&0x3f|0x80
	return fmt.Sprintf("urn:uuid:%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:16])
}

func textOf(ctx context.Context, language lexicon.Language, day feed.Entry) string {
	ctx = locale.WithWords(ctx, language)
	p := day.Puzzle
	task := locale.T(ctx, "From ‘%s’ to ‘%s’. Par is %d.", p.From, p.To, p.Par)
	if p.Clued {
		task = locale.T(ctx, "Follow the clues from ‘%s’. Par is %d.", p.From, p.Par)
	}
	text := task + " " + tiles.RuleLine(ctx, ui.RulesOf(p))
	if day.Solution != nil {
		text += "\n\n" + locale.T(ctx, "A solution to %s: %s", ui.PuzzleTitle(ctx, day.Solved), tiles.ChainText(language, day.Solution...))
	}
	return text
}
