package turns_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
)

func TestPlayAgainKeepsTheLastFiftyGames(t *testing.T) {
	t.Parallel()
	browser := sitetest.NewFormClient(t, servertest.New(t))
	room := browser.Post("/grid", "with", "device", "names", "Ann", "seed", "do", "rows", "3", "cols", "3").Request.URL.Path
	again := func() sitetest.Reply {
		browser.Post(room+"/actions", "type", "pass")
		return browser.Post(room+"/actions", "type", "start", "seed", "pen")
	}
	browser.Post(room+"/actions", "type", "place", "word", "dot", "cell", "A2")
	browser.Get(room+"/replay").Want(http.StatusOK, "game=1")
	again().Want(http.StatusOK, "Replay an earlier game")
	browser.Get(room+"/replay?game=1&step=1").Want(http.StatusOK, "Ann put ‘dot’ in A2.", "Game 1 of 2", "Step 1 of 2")
	browser.Get(room+"/print?game=1").Want(http.StatusOK, "grown from ‘do’")
	browser.Get(room+"/replay").Want(http.StatusOK, "The seed is ‘pen’")
	for range 50 {
		again()
	}
	browser.Get(room+"/replay?game=1").Want(http.StatusNotFound, "keeps the 50 before its latest")
	browser.Get(room+"/replay?game=2").Want(http.StatusOK, "Game 2 of 52").Without(">Earlier<")
}

func TestGamesAreNumberedOnAcrossSeriesOfFanboys(t *testing.T) {
	t.Parallel()
	browser := sitetest.NewFormClient(t, servertest.New(t))
	room := browser.Post("/grid", "with", "device", "names", "Ann", "series", "on").Request.URL.Path
	for range 8 {
		browser.Post(room+"/actions", "type", "pass")
		browser.Post(room+"/actions", "type", "start").Want(http.StatusOK)
	}
	browser.Get(room+"/replay?game=7").Want(http.StatusOK, "Game 7 of 9", "The seed is ‘so’")
}

func TestPlayAgainKeepsAMatchOfGhost(t *testing.T) {
	t.Parallel()
	browser := sitetest.NewFormClient(t, servertest.New(t))
	room := browser.Post("/ghost", "with", "device", "names", "Ann, Bob", "list", "*own", "words", "a").Request.URL.Path
	for range 5 {
		browser.Post(room+"/actions", "type", "letter", "letter", "a")
	}
	browser.Post(room+"/actions", "type", "start").Want(http.StatusOK, "Bob’s turn")
	browser.Get(room+"/replay?game=1&step=5").Want(http.StatusOK, "Step 5 of 5", "Ann finished ‘a’")
}

func TestAHostIsWarnedOnceOfTheirSensitiveWordsWhichThenShow(t *testing.T) {
	t.Parallel()
	const warning = "your players may see those on your list: slavery, massacre."
	browser := sitetest.NewFormClient(t, servertest.New(t))
	for _, game := range []string{"/ghost", "/grid"} {
		fields := []string{"with", "link", "list", "*own", "words", "do, dot, slavery, massacre"}
		room := browser.Post(game, fields...).Want(http.StatusOK, warning).Request.URL.Path
		browser.Get(room).Want(http.StatusOK, "<li>slavery</li>").Without(warning)
		browser.Get(room+"/words?prefix=M").Want(http.StatusOK, "<li>massacre</li>").Without("<li>do</li>")
		browser.Post(game+"/print", fields...).Want(http.StatusOK, warning, "<li>massacre</li>")
	}
}

func TestASetupNamesItsOwnFaults(t *testing.T) {
	t.Parallel()
	browser := sitetest.NewFormClient(t, servertest.New(t))
	for _, names := range []string{"", "Ann", "Ann, Bob, Cy"} {
		browser.Post("/ghost", "with", "device", "names", names).Want(http.StatusUnprocessableEntity, "Type two names")
	}
	for _, names := range []string{"", strings.Repeat("Ann,", 9)} {
		browser.Post("/grid", "with", "device", "names", names).Want(http.StatusUnprocessableEntity, "Type their names")
	}
}

func TestTheGridsSheetsHonourTheListAndTheSeedAndCheckTheTarget(t *testing.T) {
	t.Parallel()
	browser := sitetest.NewFormClient(t, servertest.New(t))
	browser.Get("/grid/print?list=en-gb&seed=Pen&cell=a1&target=PAN").Want(http.StatusOK, "British English: ", ">pen</strong>", "<strong>pan</strong>")
	browser.Get("/grid/print?target=zzzz").Want(http.StatusUnprocessableEntity, "‘zzzz’ is not in")
	browser.Get("/grid/print?seed=plant&target=do").Want(http.StatusUnprocessableEntity, "cannot be grown from")
}

func TestARoomsTargetIsNoDeadEnd(t *testing.T) {
	t.Parallel()
	browser := sitetest.NewFormClient(t, servertest.New(t))
	byLink := func(target string) sitetest.Reply {
		return browser.Post("/grid", "with", "link", "list", "*own", "words", "do dot hot zebra", "target", target)
	}
	byLink("zebra").Want(http.StatusUnprocessableEntity, "Choose another target")
	actions := byLink("hot").Want(http.StatusOK, `name="target"`).Request.URL.Path + "/actions"
	browser.Post(actions, "type", "start", "target", "zebra").Want(http.StatusUnprocessableEntity, "Choose another target")
	browser.Post(actions, "type", "start", "target", "").Want(http.StatusOK, "Your turn").Without("Target:")

	// No usual seed grows into this one.
	browser.Post("/grid", "target", "inspect").Want(http.StatusOK, "Target: inspect")
}

func TestALongOwnListOfTheGridHasAPageOfItsOwn(t *testing.T) {
	t.Parallel()
	var words strings.Builder
	for i := range 201 {
		fmt.Fprintf(&words, "z%c%c\n", 'a'+i/26, 'a'+i%26)
	}
	browser := sitetest.NewFormClient(t, servertest.New(t))
	room := browser.Post("/grid", "with", "link", "list", "*own", "words", words.String()).Want(http.StatusOK, "See the list").Request.URL.Path
	browser.Get(room+"/words").Want(http.StatusOK, "<li>zaa</li>", "More words")
}
