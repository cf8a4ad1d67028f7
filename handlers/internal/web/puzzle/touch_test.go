package puzzle_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/wordlink/wordlink/handlers/app/apptest"
	"github.com/wordlink/wordlink/handlers/app/schedule"
	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
	"github.com/wordlink/wordlink/rules/ladder"
	"github.com/wordlink/wordlink/rules/player"
	"github.com/wordlink/wordlink/views/ui"
)

var phones = []browsertest.Size{browsertest.Phone, browsertest.Narrow}

func touchingTheBoard(t *testing.T, server *servertest.Server, p schedule.Puzzle, size browsertest.Size) *browsertest.Page {
	t.Helper()
	page := browsertest.Open(t, server.URL, browsertest.Options{Size: size})
	page.UseTouch()
	page.Go(ui.PuzzlePath(p))
	page.Press("Play")
	page.WaitFor(".keys")
	return page
}

func wantPlayInView(page *browsertest.Page) {
	page.Wait(`word.inputMode === "none" && [".board [data-end=start]", "#word", "#target", "#message", ".keys"].every(selector => {
		const element = document.querySelector(selector), box = element.getBoundingClientRect();
		const seen = document.elementFromPoint(box.x + box.width / 2, box.bottom - 4);
		return box.top >= -1 && box.bottom <= innerHeight + 1 && element.contains(seen);
	})`)
}

func TestADailyIsSolvedByTouchInThreeTapsAStep(t *testing.T) {
	server := servertest.New(t)
	for _, track := range []string{"classic", "link"} {
		daily := apptest.Must(server.Schedule.Daily(t.Context(), "en-us", track, server.Schedule.Today(player.UTC).String(), player.UTC))
		words := server.Solution(t, daily)
		for _, size := range phones {
			page := touchingTheBoard(t, server, daily, size)
			for i, word := range words[1:] {
				wantPlayInView(page)
				sitetest.TapStep(page, ui.RulesOf(daily), words[i], word)
				sitetest.WantTyped(t, page, word)
				if i == len(words)-3 {
					page.Audit(fmt.Sprint("touch-", track, "-", size.Width))
				}
				page.Tap(sitetest.EnterKey)
				sitetest.WaitAtWord(page, word)
			}
			page.WaitFor("#puzzle[data-won]")
		}
	}
}

func TestEveryMoveTakesTwoTaps(t *testing.T) {
	server := servertest.New(t)
	daily := apptest.Must(server.Schedule.Daily(t.Context(), "en-us", "link", server.Schedule.Today(player.UTC).String(), player.UTC))
	page := touchingTheBoard(t, server, daily, browsertest.Narrow)
	w, n := daily.From, len(daily.From)
	for _, to := range []string{
		"q" + w[1:], "q" + w, w[:2] + "q" + w[2:], w + "q", w[1:], w[:n-1],
		w[n-1:] + w[1:n-1] + w[:1], w[1:] + w[:1], w[n-1:] + w[:n-1],
	} {
		if to == w {
			continue
		}
		sitetest.TapStep(page, ladder.Rules{Set: ladder.Link}, w, to)
		sitetest.WantTyped(t, page, to)
	}
}

func TestTheKeysTypeWholeWordsAndMendRefusedOnes(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	page := touchingTheBoard(t, server, daily, browsertest.Narrow)
	for _, key := range []string{"b", "o", "o", "", "l", "d"} {
		page.Tap(sitetest.Key(key))
	}
	page.Tap(sitetest.EnterKey)
	sitetest.WaitAtWord(page, "bold")

	sitetest.TapStep(page, ladder.Rules{}, "bold", "bolx")
	page.Tap(sitetest.EnterKey)
	page.WaitFor(".entry.refused")
	sitetest.WantTyped(t, page, "bolx")
	wantPlayInView(page)
	page.Audit("touch-refused")
	page.Tap(sitetest.Key("t"))
	sitetest.WantTyped(t, page, "bolt")

	page.Tap("#undo button")
	sitetest.WaitAtWord(page, "cold")
	sitetest.WantTyped(t, page, "")
}

func TestATileOfTheTargetStartsAStepBackFromIt(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	page := touchingTheBoard(t, server, daily, browsertest.Narrow)
	sitetest.Climb(page, "bold", "bolt", "boot")
	for i, word := range []string{"wart", "want"} {
		page.Tap(fmt.Sprintf("[data-end=target] .tile:nth-child(%d)", 4-i))
		page.Tap(sitetest.Key(word[3-i : 4-i]))
		page.Tap(sitetest.EnterKey)
		page.WaitFor(`#tail [data-end=target] [aria-label="` + word + `"]`)
		wantPlayInView(page)
	}
	page.Screenshot("touch-both-ends")
	page.Resize(browsertest.Size{Width: 844, Height: 340})
	wantPlayInView(page)
	page.Screenshot("touch-sideways")
}

func TestTheChoiceOfKeyboardIsRemembered(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	page := touchingTheBoard(t, server, daily, browsertest.Phone)
	page.Tap("[data-keyboard=system]")
	page.Reload()
	page.WaitGone(".keys")
	sitetest.Climb(page, "cord")
	page.Wait(`word.inputMode === "text"`)
	page.Audit("touch-system-keyboard")
	page.Press("Use the board’s keyboard")
	page.Reload()
	wantPlayInView(page)
}

func TestAWordJoinsTheLadderBeforeItsAnswerAndCanBeBuiltOn(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	page := touchingTheBoard(t, server, daily, browsertest.Phone)
	browsertest.Eval[bool](page, heldAnswers)
	sitetest.TapStep(page, ladder.Rules{}, "cold", "cord")
	page.Tap(sitetest.EnterKey)
	sitetest.WantTexts(t, page, ".pending", "cord")
	sitetest.WantTyped(t, page, "")
	page.Screenshot("touch-pending")
	page.Tap(".pending .tile:nth-child(2)")
	page.Tap(sitetest.Key("x"))
	page.Tap(sitetest.EnterKey)
	sitetest.WantTexts(t, page, ".pending", "cord", "cxrd")

	browsertest.Eval[int](page, "release()")
	page.WaitFor(".entry.refused")
	sitetest.WaitAtWord(page, "cord")
	sitetest.WantTexts(t, page, ".pending")
	sitetest.WantTyped(t, page, "cxrd")
}

func TestAWinLightsUpTheLadderUnlessMotionIsReduced(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	for _, moves := range []bool{true, false} {
		page := touchingTheBoard(t, server, daily, browsertest.Phone)
		if moves {
			page.AllowMotion()
		}
		browsertest.Eval[bool](page, `addEventListener("htmx:beforeSwap", () => window.lit ||= !!document.querySelector(".board.won")), true`)
		sitetest.Climb(page, "cord", "card", "ward", "warm")
		if lit := browsertest.Eval[bool](page, "window.lit"); lit != moves {
			t.Errorf("with motion %t, the ladder lit up: %t", moves, lit)
		}
		page.Wait(`document.activeElement.id === "verdict" && !document.querySelector(".win-confetti")`)
	}
}

func TestANewcomerLearnsByTouchAndThenPlays(t *testing.T) {
	server, _ := sitetest.ColdToWarm(t)
	page := browsertest.Open(t, server.URL, browsertest.Options{})
	page.UseTouch()
	page.Go("/")
	page.Screenshot("lesson-offer")
	page.Click("#lesson-offer")
	page.WaitFor(".keys")
	page.Audit("lesson")
	for _, step := range [][2]string{{"pig", "peg"}, {"peg", "pen"}} {
		sitetest.TapStep(page, ladder.Rules{}, step[0], step[1])
		page.Tap(sitetest.EnterKey)
		page.Settle()
	}
	page.WaitText("#verdict", "You turned ‘pig’ into ‘pen’!")
	page.Audit("lesson-done")
	page.Press("Play")
	sitetest.WaitAtWord(page, "cold")
}

func TestTheLessonStartsNothingAndIsOfferedOnlyToNewcomers(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	visitor, path := sitetest.NewFormClient(t, server), ui.PuzzlePath(daily)
	visitor.Get(path+"/lesson").Want(http.StatusOK, "Skip and play").Without("cold")
	visitor.Get(path+"/lesson?word=pen").Want(http.StatusUnprocessableEntity, "Change exactly one letter of ‘pig’")
	visitor.Get(path+"/lesson?word=big").Want(http.StatusUnprocessableEntity, "no nearer")
	visitor.Get(path+"/lesson?via=hen&word=pen").Want(http.StatusUnprocessableEntity, "Try ‘peg’")
	visitor.Get(path+"/lesson?via=pin&word=PEN").Want(http.StatusOK, "You turned ‘pig’ into ‘pen’!")
	visitor.Get(path).Want(http.StatusOK, "A hidden start word", "New here?")

	visitor.Post(path + "/start")
	visitor.Get("/?track=mini").Want(http.StatusOK, "Play").Without("New here?")
}
