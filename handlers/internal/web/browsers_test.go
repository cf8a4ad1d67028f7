package web_test

import (
	"fmt"
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/handlers/internal/webkittest"
	"github.com/wordlink/wordlink/views/ui"
)

func TestAWholeGameIsPlayedInWebKit(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	server.Solve(t, server.Player(t, "Grace"), daily, 0)
	page := webkittest.Open(t, server.URL)
	page.Resize(768, 1060)
	page.Go(ui.PuzzlePath(daily))
	page.Click("main .button.primary")

	page.Type("#word", "cald"+webkittest.Enter)
	page.WaitText("#message", "‘cald’ is not in")
	page.WaitText(".entry-tiles", "cald")
	page.Wait(`document.querySelector(".entry-tiles .tile").offsetWidth >= 44`)
	page.Screenshot("webkit-refused")
	for _, word := range []string{"cord", "card", "ward", "warm"} {
		page.Wait(`(e => (e.select(), true))(document.getElementById("word"))`)
		page.Type("#word", word+webkittest.Enter)
		page.Wait(fmt.Sprintf(`document.querySelector('#ladder div.rung [aria-label=%[1]q], .verdict [aria-label=%[1]q]')`, word))
	}
	page.WaitText(".verdict", "‘cold’ to ‘warm’ in 4 steps")
	page.Screenshot("webkit-result")
	page.Go(ui.PuzzlePath(daily) + "/everyone")
	page.Wait(`getComputedStyle(document.querySelector(".word-chain a")).textDecorationLine === "underline"`)
	page.Go(ui.PuzzlePath(daily) + "/map")
	page.Wait(`getComputedStyle(document.querySelector(".map-frame")).webkitUserSelect === "none"`)
	page.Screenshot("webkit-solved")

	page.Click("#map-cord")
	page.WaitText("#definition", "Report this word")
	page.Screenshot("webkit-definition")
	page.Click("#definition [data-dismiss]")
	page.Wait(`document.getElementById("definition").hidden`)
}

// dropSupports leaves the styles that a browser has when it passes no @supports.
const dropSupports = `(function drop(parent) {
	for (const [i, rule] of [...Array.from(parent.cssRules).entries()].reverse()) {
		if (rule instanceof CSSSupportsRule) parent.deleteRule(i);
		else if (rule instanceof CSSMediaRule) drop(rule);
	}
})`

func TestTilesFitWithoutContainerQueries(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	page := sitetest.AtTheBoard(t, server, daily, browsertest.Options{})
	check := func(name, boxes string) {
		t.Helper()
		page.WaitFor(boxes)
		browsertest.Eval[bool](page, `[...document.styleSheets].every(sheet => !`+dropSupports+`(sheet))`)
		for _, size := range []browsertest.Size{browsertest.Narrow, {Width: 768, Height: 1024}, {Width: 1024, Height: 768}} {
			page.Resize(size)
			page.Screenshot(fmt.Sprintf("estimated-%s-%d", name, size.Width))
			fits := browsertest.Eval[bool](page, fmt.Sprintf(`[...document.querySelectorAll(%q)].every(box =>
				getComputedStyle(box).containerType === "normal" && box.scrollWidth <= box.clientWidth + 1 &&
				[...box.querySelectorAll(".word")].every(word => word.offsetHeight >= 12 && word.offsetHeight <= word.firstElementChild.offsetHeight + 1))`, boxes))
			if !fits {
				t.Errorf("at %d pixels the words of the %s collapse, wrap or stick out", size.Width, name)
			}
		}
	}
	sitetest.Climb(page, "cord")
	check("board", ".ladder")
	sitetest.Climb(page, "card", "ward", "warm")
	page.Go(ui.PuzzlePath(daily) + "/review")
	check("review", ".review")
	page.Go("/solver?from=cat&to=dog")
	check("solution", ".ladder")
	page.Go("/worksheets?count=6")
	check("worksheet", ".sheets")
}

func TestADefinitionClosesAndGivesTheFocusBack(t *testing.T) {
	page := browsertest.Open(t, servertest.New(t).URL, browsertest.Options{})
	page.Go("/solver?from=cat&to=dog")
	page.Click("#map-cat")
	page.WaitText("#definition h2", "cat")
	page.Press("Close")
	page.WaitGone("#definition")
	page.Wait(`document.activeElement.id === "map-cat"`)
	page.Keys("\r")
	page.Click("#definition h2")
	page.WaitText("#definition h2", "cat")
	page.Click("h1")
	page.WaitGone("#definition")
}

// The test's server speaks HTTP/1.1, over which Chromium opens six connections to it at most.
func TestHiddenRoomTabsHoldNoConnectionAndCatchUpWhenShown(t *testing.T) {
	host, friend := sitetest.OpenByLink(t, servertest.New(t), "/ghost")
	room := host.Path()
	front := host
	for range 6 {
		front.SetHidden(true)
		front = host.NewTab()
		front.Go(room)
	}
	front.Click("#room .button.primary")
	friend.WaitFor("#ghost-turn")
	if len(host.Texts("#ghost-turn")) > 0 {
		t.Error("a hidden tab still follows the room")
	}

	host.SetHidden(false)
	host.WaitFor("#ghost-turn")
	host.WaitGone("#room-offline")
}
