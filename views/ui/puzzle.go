package ui

import (
	"context"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/phrase"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/views/locale"
)

// PuzzlePath is the address of a puzzle's page.
func PuzzlePath(p schedule.Puzzle) string { return "/puzzles/" + p.ID }

// PuzzleTitle names a puzzle without giving away its words.
func PuzzleTitle(ctx context.Context, p schedule.Puzzle) string {
	switch p.Kind {
	case schedule.Daily:
		return locale.T(ctx, "%s #%s", TrackName(ctx, p.Track), strconv.Itoa(p.Number))
	case schedule.Practice:
		return locale.T(ctx, "Practice puzzle")
	default:
		return locale.T(ctx, "Custom puzzle")
	}
}

var trackNames = map[string]phrase.Key{"classic": "Classic", "mini": "Mini", "five": "Five", "link": "Link", "clued": "Clued"}

// TrackName is a daily track as a player knows it.
func TrackName(ctx context.Context, track string) string { return locale.T(ctx, trackNames[track]) }

// ScoreText signs a score as in golf, so that more does not look better.
func ScoreText(score int) string {
	if score == 0 {
		return "0"
	}
	return fmt.Sprintf("%+d", score)
}

// RulesOf are the rules that a puzzle is played by.
func RulesOf(p schedule.Puzzle) ladder.Rules { return ladder.Rules{Set: p.Rules, Wildcard: p.Wildcard} }

// TodayPath is the front page, open on a dictionary and a track.
func TodayPath(dictionary, track string) string {
	return "/?" + url.Values{"dictionary": {dictionary}, "track": {track}}.Encode()
}

// FeedPath is the address of the daily puzzles' feed.
const FeedPath = "/feed.atom"

// FeedURL is one track's feed in the reader's language, whatever the defaults may become.
func FeedURL(ctx context.Context, dictionary, track string, zone player.Zone) string {
	link := Link{Path: FeedPath}.With("dictionary", dictionary).With("track", track)
	if zone != player.UTC {
		link = link.With("tz", string(zone))
	}
	return link.With("lang", locale.Code(ctx)).String()
}

// SiteCardPath is the preview of a link to the front page or to a group.
const SiteCardPath = "/card.png"

// CardPath is the preview of a link to a puzzle.
func CardPath(p schedule.Puzzle) string { return PuzzlePath(p) + "/card.png" }

// ZoneName is a zone as people write it.
func ZoneName(zone player.Zone) string { return strings.ReplaceAll(string(zone), "_", " ") }
