package race_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
)

var tablet = browsertest.Size{Width: 820, Height: 1180}

// joinByCode is a child who has typed the room's code, as children do, and a name.
func joinByCode(t *testing.T, server *servertest.Server, code, name string) *browsertest.Page {
	t.Helper()
	page := browsertest.Open(t, server.URL, browsertest.Options{Size: tablet})
	page.Go("/join")
	page.Fill("#code", strings.ToLower(code[:3]+" "+code[3:]))
	page.Submit("#name", name)
	page.WaitText(".contestant h1", name)
	return page
}

// raceUp types words, and waits for each to reach the contestant's ladder.
func raceUp(page *browsertest.Page, words ...string) {
	for _, word := range words {
		page.Submit("#word", word)
		page.WaitFor(`#ladder div.rung [aria-label="` + word + `"], #result`)
	}
}

func handIn(page *browsertest.Page) {
	page.Press("Hand it in")
	page.Press("Yes, hand it in")
	page.WaitFor("#result")
}

func wantDraft(t *testing.T, page *browsertest.Page, want string) {
	t.Helper()
	page.WaitFor("#ladder")
	got := browsertest.Eval[[]string](page, `[...document.querySelectorAll("#ladder .word")].map(e => e.ariaLabel)`)
	if !slices.Equal(got, strings.Fields(want)) {
		t.Fatalf("the ladder is %q, want %q", got, want)
	}
}

// wantTyping checks that a field still has the focus, its text and its caret at the end.
func wantTyping(t *testing.T, page *browsertest.Page, id, text string) {
	t.Helper()
	got := browsertest.Eval[[]string](page, `(e => [e.id, e.value ?? "", e.value?.slice(0, e.selectionStart) ?? ""])(document.activeElement)`)
	if want := []string{id, text, text}; !slices.Equal(got, want) {
		t.Fatalf("the focus, its text and what is before the caret are %q, want %q", got, want)
	}
}

// contest is a strict race, with its host at the console.
type contest struct {
	t      *testing.T
	server *servertest.Server
	host   *browsertest.Page
	code   string
}

func openContest(t *testing.T) contest {
	t.Helper()
	server := servertest.New(t)
	host := browsertest.Open(t, server.URL, browsertest.Options{Size: browsertest.Desktop})
	host.Go("/host")
	host.Click(`[value="contest"]`)
	host.Press("Open the room")
	host.WaitText("#roster", "0 players")
	return contest{t, server, host, strings.TrimPrefix(host.Path(), "/rooms/")}
}

func (c contest) join(name string) *browsertest.Page { return joinByCode(c.t, c.server, c.code, name) }

func (c contest) screen() *browsertest.Page {
	screen := browsertest.Open(c.t, c.server.URL, browsertest.Options{Size: browsertest.Projector})
	screen.Go(browsertest.Eval[string](c.host, `document.querySelector("a[target]").href`))
	return screen
}

func (c contest) startColdToWarm() {
	c.host.Fill("#from", "cold")
	c.host.Fill("#to", "warm")
	c.host.Press("Start round 1")
	c.host.WaitFor("#running-round")
}

func TestADoubleTapOpensOneRoom(t *testing.T) {
	t.Parallel()
	server := servertest.New(t)
	host := browsertest.Open(t, server.URL, browsertest.Options{Size: browsertest.Desktop})
	host.Go("/host")
	host.Audit("race-setup")
	host.Click(`[value="contest"]`)
	// A second tap comes after the answer, while the room is loading.
	browsertest.Eval[int](host, `
		addEventListener("htmx:beforeSend", () => { sessionStorage.sent = Number(sessionStorage.sent ?? 0) + 1; });
		addEventListener("htmx:afterRequest", ({ target }) => queueMicrotask(() => target.requestSubmit()), { once: true }); 0`)
	host.Press("Open the room")
	host.WaitText("#roster", "0 players")
	if sent := browsertest.Eval[string](host, "sessionStorage.sent"); sent != "1" {
		t.Errorf("a double tap asked for %s rooms", sent)
	}
}

func TestChildrenJoinWhileTheHostChoosesAPair(t *testing.T) {
	t.Parallel()
	c := openContest(t)
	host, screen := c.host, c.screen()
	host.Fill("#from", "cold")
	host.Fill("#to", "wa")
	al := c.join("<b>Al</b>")
	c.join("=1+1")
	host.WaitText("#roster", "2 players")
	wantTyping(t, host, "to", "wa")
	screen.WaitText(".screen-names", "<b>Al</b>")
	screen.WaitText(".screen-names", "=1+1")
	screen.Audit("race-screen-lobby")

	host.Keys("rm\r")
	host.WaitText("#preview", "Only you can see this solution")
	host.Press("Timer and checking")
	host.Choose("#seconds", "300")
	host.Audit("race-console-lobby")
	host.Press("Start round 1")
	al.Wait(`/^[0-5]:\d\d$/.test(document.querySelector("[role=timer]")?.textContent)`)
}

func TestAWildcardArrivesInTheMiddleOfAWord(t *testing.T) {
	t.Parallel()
	c := openContest(t)
	host, screen, al, sum := c.host, c.screen(), c.join("<b>Al</b>"), c.join("=1+1")
	c.startColdToWarm()
	raceUp(al, "cord")
	screen.WaitFor(`.lane [aria-label="cord"]`)
	al.Keys("ca")
	host.Press("Declare a wildcard")
	host.Submit("#letter", "e")
	for _, page := range []*browsertest.Page{al, sum, screen} {
		page.WaitText("#wild", "is wild!")
	}
	wantTyping(t, al, "word", "ca")
	al.Keys("red\r") // only a wild e makes this one step
	al.WaitFor(`#ladder [aria-label="cared"]`)
	al.Audit("race-contestant")
}

func TestALateJoinerKeepsTheirLadderThroughAReload(t *testing.T) {
	t.Parallel()
	c := openContest(t)
	c.startColdToWarm()
	late := browsertest.Open(t, c.server.URL, browsertest.Options{})
	late.Go(c.host.Value("#room-link"))
	late.Audit("race-join")
	late.Press("Join")
	raceUp(late, "bold")
	name := late.Text("h1")
	late.Reload()
	late.WaitText("h1", name)
	wantDraft(t, late, "cold bold")
}

func TestAWrongLadderIsOutUntilTheHostLetsItBackIn(t *testing.T) {
	t.Parallel()
	c := openContest(t)
	host, screen, sum := c.host, c.screen(), c.join("=1+1")
	c.join("Al")
	host.Fill("#wildcard", "e")
	c.startColdToWarm()
	raceUp(sum, "card", "ward", "warm")
	handIn(sum)
	sum.WaitText("#result", "Step 1 did not work: cold → card takes more than one move")
	sum.Audit("race-out")
	screen.WaitText(".lane.disqualified", "=1+1")
	host.WaitText("#roster", "takes more than one move")
	host.Audit("race-console-round")
	screen.Audit("race-screen-round")
	host.Press("Reinstate =1+1")
	wantDraft(t, sum, "cold card ward warm")
}

func wantInCSV(t *testing.T, report *browsertest.Page, wants ...string) {
	t.Helper()
	csv := browsertest.Eval[string](report, `fetch(document.querySelector("[download]").href).then(answer => answer.text())`)
	for _, want := range wants {
		if !strings.Contains(csv, want) {
			t.Errorf("the CSV lacks %q:\n%s", want, csv)
		}
	}
}

func TestARoundIsWonAndReportedAfterARestart(t *testing.T) {
	t.Parallel()
	c := openContest(t)
	server, host, screen, al, late := c.server, c.host, c.screen(), c.join("<b>Al</b>"), c.join("Cy")
	host.Fill("#wildcard", "e")
	c.startColdToWarm()
	raceUp(al, "cord", "cared")
	raceUp(late, "bold")

	// The server stops while one child types and another sends a word.
	al.Fill("#word", "wa")
	server.Stop()
	al.WaitFor("#room-offline")
	late.AllowErrors("htmx:sendError", "htmx:afterRequest")
	late.Submit("#word", "bolt")
	late.WaitText("#trouble", "Nothing is lost")
	server.Restart(t)
	for _, page := range []*browsertest.Page{al, late, host, screen} {
		page.WaitGone("#room-offline")
	}
	late.Press("Try again")
	screen.WaitFor(`.lane [aria-label="bolt"]`)
	wantTyping(t, al, "word", "wa")
	wantDraft(t, al, "cold cord cared")
	raceUp(al, "ward", "warm")
	handIn(al)
	al.WaitText("#result", "You won!")
	screen.WaitText("h1", "<b>Al</b> wins!")
	screen.Audit("race-screen-finish")
	host.WaitFor("#round-2")
	late.WaitText("#answers", "<b>Al</b> wins!")
	al.Audit("race-won")

	host.Press("See the report")
	host.WaitText("main", "cold → cord → cared → ward → warm")
	host.WaitText("tbody", "<b>Al</b>")
	host.Audit("race-report")
	wantInCSV(t, host, ",<b>Al</b>,won,1,")
}

func TestACoachedMaskedRoundPlaysOnUntilItsTimeIsUp(t *testing.T) {
	t.Parallel()
	c := openContest(t)
	host, screen, al, sum := c.host, c.screen(), c.join("<b>Al</b>"), c.join("=1+1")
	const name = "Cy"
	late := c.join(name)
	c.startColdToWarm()
	host.Press("End the round")
	host.WaitFor("#round-2")

	host.Press("Hide the letters")
	host.Fill("#from", "cat")
	host.Fill("#to", "dog")
	host.Press("Timer and checking")
	host.Choose("#seconds", "300")
	host.Choose("#mode", "coached")
	host.Click(`[name="play_on"]`)
	host.Press("Start round 2")
	host.Press("Judge a ladder from paper")
	host.Fill("#judge-name", "Pat")
	host.Fill("#words", "cat → cot,")
	sum.WaitFor("#board-2")
	sum.Submit("#word", "cxt")
	sum.WaitText("#message", "‘cxt’ is not in")
	raceUp(late, "cot", "dot", "dog")
	screen.WaitText("#leader", name+" wins!")
	if wall := screen.Text("#lanes"); strings.Contains(wall, "cot") || !strings.Contains(wall, "•••") {
		t.Errorf("the masked screen shows %q", wall)
	}
	sum.WaitText("#message", "‘cxt’ is not in")
	raceUp(sum, "bat")
	sum.Press("Undo")
	sum.WaitGone(`#ladder [aria-label="bat"]`)
	raceUp(sum, "cot", "cog", "dog")
	sum.WaitText("#result", "You came 2nd")
	host.WaitText("#running-round", "2 of 3 finished")
	wantTyping(t, host, "words", "cat → cot,")
	host.Keys(" dog\r")
	host.WaitText("#judge-tools [role=alert]", "Pat’s ladder is not valid.")
	host.Screenshot("race-console-paper")
	host.Submit("#words", "cat → cot, dot - dog")
	host.WaitText("#judge-tools [role=status]", "Pat’s ladder is valid, and comes 3rd")
	wantTyping(t, host, "words", "")
	al.Fill("#word", "hat")
	c.server.Clock.Advance(5 * time.Minute)
	al.Keys("\r")
	al.WaitText("#result", "The round ended before you got there")
	screen.WaitText("#lanes", "catcotdotdog")

	host.Press("See the report")
	host.WaitFor("[download]")
	wantInCSV(t, host, ",'=1+1,finished,2,", ",Pat,finished,3,")
	host.Press("Back to the room")
	host.WaitFor("#round-3")
}

func TestTheHostRenamesOneChildRemovesAnotherAndLocksTheDoor(t *testing.T) {
	t.Parallel()
	c := openContest(t)
	host, sum, late := c.host, c.join("=1+1"), c.join("Cy")
	host.Press("Rename or remove =1+1")
	host.Submit(".roster-panel [name=name]", "Sam")
	sum.WaitText("h1", "Sam")
	host.Press("Rename or remove Cy")
	host.Press("Remove from the room")
	host.Press("Yes, remove")
	late.WaitText("main", "The host has taken you out of this room")
	host.WaitText("#roster", "removed and kept out")
	host.Press("Lock the room")
	host.WaitText("#lock", "Unlock the room")
	sitetest.NewFormClient(t, c.server).Post("/join", "code", c.code).Want(http.StatusOK, "The host has locked this room")
}
