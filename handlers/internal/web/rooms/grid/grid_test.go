package grid_test

import (
	"net/http"
	"slices"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
)

func TestMain(m *testing.M) { sitetest.Main(m) }

func waitInCell(page *browsertest.Page, cell, word string) {
	page.WaitText(`[data-cell="`+cell+`"]`, word)
	page.Settle()
}

func TestDoDotHotAgainstTheComputerByKeyboard(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, servertest.New(t).URL, browsertest.Options{})
	page.Go("/grid")
	page.Press("Hard")
	page.Choose("#list", "*own")
	page.Fill("#words", "at ats hat chat chant")
	page.Press("Grid, seed and variants")
	page.Fill("#seed", "at")
	page.Fill("#seed-cell", "b2")
	page.Audit("grid-setup")
	page.Keys("\r")
	waitInCell(page, "B2", "at")

	// A phone's keyboard comes up.
	page.Resize(browsertest.Size{Width: 390, Height: 430})
	page.Keys(kb.ArrowUp + kb.ArrowLeft)
	for _, refused := range [][2]string{{"zzz", "is not in"}, {"at", "no word may appear twice"}, {"chat", "Change one letter or add one"}, {"ats", "Plurals and Past"}} {
		page.Keys(refused[0] + "\r")
		page.WaitText("#turn-reply", refused[1])
		page.Settle()
	}
	page.Wait(`[".cell.newest", "#word", "#turn-reply"].map(s => document.querySelector(s).getBoundingClientRect())
		.every(box => box.top >= 0 && box.bottom <= innerHeight)`)
	page.Keys("hat\r")
	waitInCell(page, "A2", "hat")
	page.WaitText("#news", "put ‘chat’ in")
	page.Keys("chant\r")
	page.WaitText("#verdict", "You won the game")
	page.WaitText("#news", "No word can be played.")
}

// afterFiveWords is a game between two browsers, in which Ann leads by 3 to 2.
func afterFiveWords(t *testing.T) (ann, bob *browsertest.Page) {
	t.Helper()
	ann, bob = sitetest.OpenByLink(t, servertest.New(t), "/grid")
	ann.Fill("#seed", "do")
	ann.Audit("grid-lobby")
	ann.Press("Start")
	for i, play := range [][2]string{{"F5", "dot"}, {"F6", "hot"}, {"G6", "hat"}, {"G7", "chat"}, {"F7", "chant"}} {
		page := []*browsertest.Page{ann, bob}[i%2]
		page.Click("#cell-" + play[0])
		page.Keys(play[1] + "\r")
		waitInCell(page, play[0], play[1])
	}
	bob.WaitText("#status", "Your turn")
	return ann, bob
}

func TestDoDotHotBetweenTwoBrowsers(t *testing.T) {
	t.Parallel()
	ann, bob := afterFiveWords(t)
	bob.Submit("#word", "chants")
	bob.WaitText("#turn-reply", "only makes a plural")
	bob.Audit("grid-playing")
	bob.Press("Pass")
	ann.WaitText("#news", "Bob passed.")
	ann.Press("Pass")
	ann.WaitText("#verdict", "You won the game")
	bob.WaitText("#news", "Everyone has passed.")
	ann.Audit("grid-finished")

	ann.Press("Play again")
	ann.WaitText("#status", "Bob’s turn")
	if totals := ann.Texts(".grid-totals td"); !slices.Equal(totals, []string{"3", "2"}) {
		t.Errorf("totals %v", totals)
	}
}

func TestAFinishedGameIsReplayedAndPrinted(t *testing.T) {
	t.Parallel()
	ann, bob := afterFiveWords(t)
	bob.Press("Pass")
	ann.WaitText("#news", "Bob passed.")
	ann.Press("Pass")
	bob.WaitFor("#verdict")

	room := bob.Path()
	bob.Press("Replay")
	bob.Press("To the end")
	waitInCell(bob, "F7", "chant")
	for _, step := range []string{"6", "5", "4"} {
		bob.Press("Step back")
		bob.WaitText("#replay", "Step "+step+" of 7")
	}
	bob.WaitGone(`[data-cell="F7"]`)
	bob.Audit("grid-replay")
	bob.Go(room + "/print")
	bob.Audit("grid-record")
	sitetest.WantSheets(t, bob, "grid-record", 1)
}

func TestASetupWithABadSizeOrCellIsRefused(t *testing.T) {
	t.Parallel()
	browser := sitetest.NewFormClient(t, servertest.New(t))
	browser.Post("/grid", "with", "device", "names", "Ann", "rows", "2").Want(http.StatusUnprocessableEntity, "from 3 to 20 cells")
	browser.Post("/grid", "with", "device", "names", "Ann", "cell", "5").Want(http.StatusUnprocessableEntity, "such as B2")
	browser.Post("/grid", "with", "device", "names", "Ann", "rows", "0").Want(http.StatusUnprocessableEntity, "from 3 to 20 cells")
	browser.Post("/grid", "rows", "x", "target", "plant").Want(http.StatusUnprocessableEntity, "The rows must be a whole number.", `value="plant"`)
}

func TestAnEmptySizeIsTheUsualOne(t *testing.T) {
	t.Parallel()
	browser := sitetest.NewFormClient(t, servertest.New(t))
	browser.Post("/grid", "with", "device", "names", "Ann", "rows", "", "cols", "4").Want(http.StatusOK, "10 × 4")
}

func TestARoomStillInItsLobbyHasNoReplay(t *testing.T) {
	t.Parallel()
	browser := sitetest.NewFormClient(t, servertest.New(t))
	room := browser.Post("/grid", "with", "link").Want(http.StatusOK).Request.URL.Path
	browser.Get(room+"/replay").Want(http.StatusNotFound, "No game of Ghost or Do Dot Hot has been played in this room.")
}

func TestEqualScoresTieTheGame(t *testing.T) {
	t.Parallel()
	browser := sitetest.NewFormClient(t, servertest.New(t))
	actions := browser.Post("/grid", "with", "device", "names", "Ann, Bob").Request.URL.Path + "/actions"
	browser.Post(actions, "type", "pass")
	browser.Post(actions, "type", "pass").Want(http.StatusOK, "Ann and Bob tied the game")
}

func TestFanboysOnOneDeviceWithNoScript(t *testing.T) {
	t.Parallel()
	browser := sitetest.NewFormClient(t, servertest.New(t))
	room := browser.Post("/grid", "with", "device", "names", "Ann, Bob, Cy", "series", "on", "seed", "ignored").
		Want(http.StatusOK, "FANBOYS, game 1 of 7", "Grow ‘for’", "Ann’s turn").Request.URL.Path
	actions := room + "/actions"
	browser.Post(actions, "type", "place", "word", "far", "cell", "A1").Want(http.StatusUnprocessableEntity, "directly above", `value="far"`)
	browser.Post(actions, "type", "place", "word", "far", "cell", "E4").Want(http.StatusOK, "Ann put ‘far’ in E4.", "Bob’s turn")
	browser.Post(actions, "type", "pass")
	browser.Post(actions, "type", "pass")
	browser.Post(actions, "type", "pass").Want(http.StatusOK, "Ann won game 1", "Next game: ‘and’")
	browser.Post(actions, "type", "start").Want(http.StatusOK, "game 2 of 7", "Bob’s turn", "1 in all")
}

func TestDoDotHotPrintsOnWholeSheets(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, servertest.New(t).URL, browsertest.Options{})
	page.Go("/grid/print?series=on")
	page.WaitText(".score-sheet", "nor")
	page.Audit("grid-sheets")
	sitetest.WantSheets(t, page, "grid-sheets", 2)
	page.Go("/grid/print?rows=20&cols=3")
	sitetest.WantSheets(t, page, "grid-sheets-tall", 2)
}
