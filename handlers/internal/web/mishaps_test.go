package web_test

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/views/ui"
)

func TestTwoTabsADoubleTapAndARetryLoseNoStepAndChargeOnce(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	// The first tab's gateway can lose an answer after the server has acted.
	var loseNext atomic.Bool
	gateway := sitetest.Gateway(t, server, func(answer *http.Response) {
		if strings.HasPrefix(answer.Request.URL.Path, ui.PuzzlePath(daily)+"/") && loseNext.Swap(false) {
			answer.StatusCode = http.StatusBadGateway
		}
	})

	ada := sitetest.NewRegular(t, server, "Ada")
	apptest.Must(server.Play.Start(t.Context(), ada.Player, daily.ID))
	first, second := ada.Tab(t, gateway, browsertest.Options{}), ada.Tab(t, server.URL, browsertest.Options{})
	first.AllowErrors("502")
	first.Go(ui.PuzzlePath(daily))
	second.Go(ui.PuzzlePath(daily))
	stands := func(page *browsertest.Page, ladder string, hints int) {
		t.Helper()
		page.Settle()
		attempt := apptest.Must(server.Play.Attempt(t.Context(), ada.Player, daily.ID))
		if got := strings.Join(attempt.Ladder, " "); got != ladder || attempt.Hints != hints || len(attempt.Branches) > 0 {
			t.Fatalf("%q with %d hints and the branches %q, want %q with %d", got, attempt.Hints, attempt.Branches, ladder, hints)
		}
	}

	loseNext.Store(true)
	first.Submit("#word", "cord")
	first.Press("Try again")
	sitetest.WaitAtWord(first, "cord")
	stands(first, "cold cord", 0)
	loseNext.Store(true)
	first.Click("#hint button")
	first.Press("Try again")
	first.WaitText("#message", "moved on")
	stands(first, "cold cord", 1)

	// The second tab still shows the start. It catches up, and keeps what was typed.
	second.Submit("#word", "card")
	second.WaitText("#message", "moved on")
	sitetest.WaitAtWord(second, "cord")
	sitetest.WantTyped(t, second, "card")
	second.Keys("\r")
	sitetest.WaitAtWord(second, "card")

	// On a quick network, the first tap has its answer before the second lands.
	second.Click("#hint button")
	second.WaitText("#message", "2 steps to go")
	second.Settle()
	at := browsertest.Eval[[2]float64](second, `(box => [box.x + box.width / 2, box.y + box.height / 2])(document.querySelector("#hint button").getBoundingClientRect())`)
	browsertest.Run(second, chromedp.MouseClickXY(at[0], at[1], chromedp.ClickCount(2)))
	stands(second, "cold cord card", 2)

	sitetest.Climb(second, "ward", "warm")
	first.Click("#hint button")
	first.WaitText(".verdict", "with 2 hints")
	stands(first, "cold cord card ward warm", 2)
}

func TestTilesDifferInMoreThanHue(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	page := sitetest.AtTheBoard(t, server, daily, browsertest.Options{})
	sitetest.Climb(page, "bold", "bolt", "boat", "boar", "soar", "sour", "four", "foul", "foal", "foam", "form")
	for _, dark := range []bool{false, true} {
		page.SetDark(dark)
		// WCAG's contrast ratio rests on lightness alone, and asks 3 of a graphic.
		ratios := browsertest.Eval[map[string]float64](page, `{
			const style = (selector, part) => getComputedStyle(document.querySelector("#ladder .tile" + selector), part);
			const lightness = (colour) => colour.match(/[\d.]+/g).slice(0, 3).map(v => v / 255)
				.map(v => v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4)
				.reduce((sum, v, i) => sum + v * [0.2126, 0.7152, 0.0722][i], 0.05);
			const ratio = (a, b) => Math.max(lightness(a) / lightness(b), lightness(b) / lightness(a));
			const plain = style(":not(.match, .moved, .blank)").backgroundColor, match = style(".match").backgroundColor;
			const moved = style(".moved:not(.match)").backgroundColor, dot = style(".moved", "::after");
			const dotOn = (tile) => dot.content === "none" ? 1 : Math.max(ratio(dot.backgroundColor, tile), ratio(dot.borderTopColor, tile));
			({
				"a match and a plain tile": ratio(match, plain), "a match and a moved tile": ratio(match, moved),
				"the dot and a moved tile": dotOn(moved), "the dot and a match": dotOn(match),
			});
		}`)
		if len(ratios) != 4 {
			t.Fatalf("measured %v", ratios)
		}
		for pair, ratio := range ratios {
			if ratio < 3 {
				t.Errorf("dark %t: %s have a contrast of %.1f", dark, pair, ratio)
			}
		}
	}
	browsertest.Call(page, emulation.SetEmulatedVisionDeficiency, emulation.SetEmulatedVisionDeficiencyParams{Type: "achromatopsia"})
	page.Screenshot("board-without-colour")
}
