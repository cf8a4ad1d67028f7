package web_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/views/ui"
)

func TestAWholeGameEndsOnTheLeaderboard(t *testing.T) {
	for name, options := range map[string]browsertest.Options{"with JavaScript": {}, "without JavaScript": {NoScript: true}} {
		t.Run(name, func(t *testing.T) {
			server, daily := sitetest.ColdToWarm(t)
			server.Solve(t, server.Player(t, "Grace"), daily, 0)
			page := browsertest.Open(t, server.URL, options)
			page.Go("/")
			page.Press("Play")

			page.Submit("#word", "cald")
			page.WaitText("#message", "‘cald’ is not in")
			page.Wait(`document.querySelector("#word").value === "cald"`)
			page.Submit("#word", "card")
			page.WaitText("#message", "changes two letters")
			page.Screenshot("refused " + name)
			sitetest.Climb(page, "bold", "bolt")
			page.Click(`#ladder button[value="0"]`)
			sitetest.WaitAtWord(page, "cold")
			page.WaitText("#branches", "bolt")
			page.Click("#hint button")
			page.WaitText("#message", "4 steps to go")
			server.Clock.Advance(83 * time.Second)
			sitetest.Climb(page, "cord", "card")
			page.Keys("wa")
			page.Screenshot("climbing " + name)
			sitetest.Climb(page, "ward", "warm")

			page.WaitText(".verdict", "‘cold’ to ‘warm’ in 4 steps, right on par, with 1 hint.")
			page.WaitText("#standing", "2nd of 2")
			page.Screenshot("solved " + name)
			page.Click("#naming summary")
			page.Submit("#name", "<b>Ada</b>")
			page.WaitText("#naming strong", "<b>Ada</b>")
			page.Click(`#standing a[href$="/leaderboard"]`)
			page.WaitText("tr.mine", "<b>Ada</b>")
			if got, want := page.Texts("tr.mine td"), []string{"2", "+1", "1:23"}; !slices.Equal(got, want) {
				t.Errorf("rank, score and time are %q, want %q", got, want)
			}
		})
	}
}

func TestEveryPageIsAccessible(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	page := browsertest.Open(t, server.URL, browsertest.Options{})
	for name, path := range map[string]string{
		"how-to-play": "/how-to-play", "credits": "/credits", "not-found": "/nowhere",
		"more": "/more", "teachers": "/teachers", "made-empty": "/made",
		"cover": ui.PuzzlePath(daily), "leaderboard-empty": ui.PuzzlePath(daily) + "/leaderboard",
	} {
		page.Go(path)
		page.Audit(name)
	}
	page.Go("/")
	page.Audit("today")
	page.Press("Menu")
	page.WaitFor(".menu-panel")
	page.Audit("menu")
	page.Keys("\x1b")
	page.WaitGone(".menu-panel")

	page.Press("Play")
	sitetest.Climb(page, "bold", "bolt", "cold", "cord", "core")
	page.Click("#hint button")
	page.WaitText("#message", "to go")
	page.Submit("#word", "cxre")
	page.WaitText("#message", "is not in")
	page.Audit("board")

	for hints, name := range []string{"Grace", "Wolfeschlegelsteinhausen", "Alan"} {
		server.Solve(t, server.Player(t, name), daily, hints)
	}
	server.Clock.Advance(95 * time.Second)
	sitetest.Climb(page, "care", "ware", "warm")
	page.Audit("result")
	page.Click(`#standing a[href$="/leaderboard"]`)
	page.WaitFor("tr.mine")
	page.Audit("leaderboard")
}

func TestGivingUpIsConfirmedAndShowsASolution(t *testing.T) {
	server, _ := sitetest.ColdToWarm(t)
	page := browsertest.Open(t, server.URL, browsertest.Options{})
	page.Go("/?track=link")
	page.Press("Play")
	page.Press("Give up")
	page.Press("Cancel")
	page.WaitGone(".confirm-panel")
	page.Press("Give up")
	page.Audit("give-up")
	page.Press("Yes, give up")
	page.WaitFor("#solution a")
	page.Wait(`document.activeElement.id === "verdict"`)
	page.Audit("gave-up")
}

func TestTheChoiceOfDictionaryAndTrackIsRemembered(t *testing.T) {
	for _, options := range []browsertest.Options{{}, {NoScript: true}} {
		server, _ := sitetest.ColdToWarm(t)
		page := browsertest.Open(t, server.URL, options)
		page.Go("/")
		page.Press("Mini")
		page.WaitText("#today h2", "Mini #68")
		page.Choose("#dictionary", "en-kids")
		if options.NoScript {
			page.Press("Choose")
		}
		page.Wait(`location.search === "?dictionary=en-kids" && document.readyState === "complete"`)
		page.Go("/")
		if title, dictionary := page.Text("#today h2"), page.Value("#dictionary"); title != "Mini #68" || dictionary != "en-kids" {
			t.Errorf("%+v: the next visit has %s in %s", options, title, dictionary)
		}
	}
}

func TestTodayIsTheDayInTheBrowsersZone(t *testing.T) {
	server, _ := sitetest.ColdToWarm(t)
	// It is noon on the day of puzzle 68 in UTC, and already the next day in New Zealand.
	page := browsertest.Open(t, server.URL, browsertest.Options{Zone: "Pacific/Auckland"})
	page.Go("/")
	page.WaitText("#today h2", "Classic #69")
	page.Press("Play")
	page.WaitText("#game h1", "Classic #69")
	if text := page.Text("#game"); strings.Contains(text, "Unranked") {
		t.Errorf("the game is not ranked: %s", text)
	}
}
