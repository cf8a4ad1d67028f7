package ghost_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
)

func TestMain(m *testing.M) { sitetest.Main(m) }

func waitAtFragment(page *browsertest.Page, fragment string) {
	page.WaitFor(fmt.Sprintf(`#ghost-turn [data-fragment=%q]`, fragment))
	page.Settle()
}

// spellInTurn has the pages tap letters in turn, as far as the fragment stays open.
func spellInTurn(letters string, pages ...*browsertest.Page) {
	for i, letter := range letters {
		page := pages[i%len(pages)]
		waitAtFragment(page, letters[:i])
		page.Click(fmt.Sprintf(`#write [value="%c"]:not([aria-disabled])`, letter))
	}
}

func TestGhostAgainstTheComputerByKeyboard(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	page := browsertest.Open(t, server.URL, browsertest.Options{})
	page.Go("/ghost")
	page.Audit("ghost-setup")
	page.Press("Hard")
	page.Click(".setup .primary")
	page.WaitText("#status", "Your turn")
	page.WaitText(".listed-words", "cattle")

	// Hard has one reply to each of these, and it wins.
	for _, turn := range [][2]string{{"D", "do"}, {"n", "dono"}} {
		page.Keys(turn[0])
		waitAtFragment(page, turn[1])
	}
	page.AllowErrors("ERR_CONNECTION_REFUSED", "ERR_INCOMPLETE_CHUNKED_ENCODING")
	server.Restart(t)
	page.Keys("r")
	page.WaitText("#news", "You finished ‘donor’ and lost the round.")
	page.WaitText("#ghost-turn", "You had no way to win that round")
	page.Settle()
	page.Keys("?")
	page.WaitText("#news", "and lost the round: it starts")
	page.WaitText("#round-2", "You could have won by adding")
	page.Audit("ghost-playing")
	page.Keys("x")
	page.WaitText("#verdict", "won the match")
	page.WaitText("#news", "challenged ‘x’, which starts no word. You lost the round.")
	page.Audit("ghost-finished")
	page.Press("Play again")
	page.WaitText("#news", "began with")
}

func TestAMatchIsReplayedStepByStep(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, servertest.New(t).URL, browsertest.Options{})
	page.Go("/ghost")
	page.Press("Hard")
	page.Click(".setup .primary")
	page.WaitText("#status", "Your turn")
	for _, turn := range [][2]string{{"d", "do"}, {"n", "dono"}} {
		page.Keys(turn[0])
		waitAtFragment(page, turn[1])
	}
	page.Keys("r")
	page.WaitText("#news", "You finished ‘donor’")
	page.Settle()
	page.Keys("?")
	page.WaitText("#round-2", "challenged")
	page.Settle()
	page.Keys("x")
	page.Press("Replay")
	page.WaitText("#replay", "Step 0 of 9")
	for step := range 5 {
		page.Press("Step forward")
		page.WaitText("#replay", fmt.Sprintf("Step %d of", step+1))
	}
	page.WaitFor(`#replay [data-fragment="donor"]`)
	page.Audit("ghost-replay")
	page.Press("Back to the game")
	page.WaitText("#verdict", "won the match")
}

func TestGhostBetweenTwoBrowsers(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	ann, bob := sitetest.OpenByLink(t, server, "/ghost")
	ann.Press("Start")

	spellInTurn("cat", ann, bob)
	waitAtFragment(bob, "cat")
	bob.Press("Challenge")
	ann.WaitText("#status", "Your turn to name a word")
	ann.Audit("ghost-witness")
	ann.Submit("#word", "cat 5")
	ann.WaitText("#turn-reply", "no spaces")
	ann.Submit("#word", "catch")
	bob.WaitText("#news", "named ‘catch’. You lost the round.")

	spellInTurn("z", bob)
	waitAtFragment(ann, "z")
	ann.Press("Challenge")
	bob.Press("I have none")
	ann.WaitText("#news", "named no word")
	spellInTurn("cattle", ann, bob)
	ann.WaitText("#verdict", "You won the match")
	bob.WaitText("#game-result", "You could have won by adding ‘c’ to ‘cat’, as in ‘catch’.")
}

func onOneDevice(browser sitetest.FormClient, names, words string) sitetest.Reply {
	return browser.Post("/ghost", "with", "device", "names", names, "list", "*own", "dictionary", "en-us", "words", words, "min_length", "4")
}

func TestARefusedSetupKeepsItsWordsAndOpensNoRoom(t *testing.T) {
	t.Parallel()
	browser := sitetest.NewFormClient(t, servertest.New(t))
	onOneDevice(browser, "Ann", "ox, yak").Want(http.StatusUnprocessableEntity, "Type two names", "ox, yak")
	onOneDevice(browser, "Ann, Bob", " ").Want(http.StatusUnprocessableEntity, "Type or paste your own words")
	browser.Get("/join").Without(`"/rooms/`)
}

func TestGhostOnOneDeviceWithOwnWordsAndNoScript(t *testing.T) {
	t.Parallel()
	browser := sitetest.NewFormClient(t, servertest.New(t))
	room := onOneDevice(browser, "Ann, Bob", "ox\nyak\nb4").Want(http.StatusOK, "Ann’s turn", "<li>yak</li>", "b4").Request.URL.Path
	browser.Post(room+"/actions", "type", "letter", "letter", "o").Want(http.StatusOK, "Bob’s turn")
	browser.Post(room+"/actions", "type", "letter", "letter", "x", "revision", "1").Want(http.StatusConflict, "Bob’s turn")
	browser.Post(room+"/actions", "type", "letter", "letter", "x").Want(http.StatusOK, "Bob finished ‘ox’ and lost the round.")
	browser.Get(room+"/replay?step=99").Want(http.StatusOK, "Step 2 of 2")
}

func TestAMatchOfGhostHasNoRecordToPrint(t *testing.T) {
	t.Parallel()
	browser := sitetest.NewFormClient(t, servertest.New(t))
	room := onOneDevice(browser, "Ann, Bob", "ox").Want(http.StatusOK).Request.URL.Path
	browser.Get(room + "/print").Want(http.StatusNotFound)
}

func TestALongListForGhostHasAPageOfItsOwn(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, servertest.New(t).URL, browsertest.Options{})
	page.Go("/ghost")
	page.Choose("#list", "en-kids")
	page.Click(".setup .primary")
	page.Press("See the list")
	page.WaitText("main", "words of 4 letters or more")
	page.Submit("#prefix", "Catch")
	page.Wait(`location.search.includes("Cat") && document.readyState === "complete"`)
	if words := page.Texts(".listed-words li"); len(words) == 0 || words[0] != "catch" || !strings.HasPrefix(words[len(words)-1], "catch") {
		t.Errorf("got %v", words)
	}
	page.Audit("ghost-words")
}

func TestGhostPrintsOnWholeSheets(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, servertest.New(t).URL, browsertest.Options{})
	page.Go("/ghost")
	page.Press("Sheets to print")
	page.WaitText(".sheet:last-child", "the player who starts a round loses it")
	page.Audit("ghost-sheets")
	sitetest.WantSheets(t, page, "ghost-sheets", 3)
	page.Go("/ghost/print?list=en-us&min_length=4")
	sitetest.WantSheets(t, page, "ghost-sheets-dictionary", 3)
}
