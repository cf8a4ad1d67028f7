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

func TestAClassRacesThroughTwoRoundsAndARestart(t *testing.T) {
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
	code := strings.TrimPrefix(host.Path(), "/rooms/")
	screen := browsertest.Open(t, server.URL, browsertest.Options{Size: browsertest.Projector})
	screen.Go(browsertest.Eval[string](host, `document.querySelector("a[target]").href`))

	// Children join while the host is typing a pair.
	host.Fill("#from", "cold")
	host.Fill("#to", "wa")
	al := joinByCode(t, server, code, "<b>Al</b>")
	sum := joinByCode(t, server, code, "=1+1")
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

	// A wildcard arrives in the middle of a word.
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

	// A late joiner comes by the link, and reloads.
	late := browsertest.Open(t, server.URL, browsertest.Options{})
	late.Go(host.Value("#room-link"))
	late.Audit("race-join")
	late.Press("Join")
	raceUp(late, "bold")
	name := late.Text("h1")
	late.Reload()
	late.WaitText("h1", name)
	wantDraft(t, late, "cold bold")

	// A wrong ladder is out, until the host lets it back in.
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

	// The server stops while one child types and another sends a word.
	al.Fill("#word", "wa")
	server.Stop()
	al.WaitFor("#room-offline")
	late.AllowErrors("htmx:sendError", "htmx:afterRequest")
	late.Submit("#word", "bolt")
	late.WaitText("#trouble", "Nothing is lost")
	server.Restart(t)
	for _, page := range []*browsertest.Page{al, sum, late, host, screen} {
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

	// The second round is coached and masked, and plays on until its time is up.
	host.Press("Hide the letters")
	host.Fill("#from", "cat")
	host.Fill("#to", "dog")
	host.Press("Timer and checking")
	host.Choose("#mode", "coached")
	host.Click(`[name="play_on"]`)
	host.Press("Start round 2")
	host.Press("Judge a ladder from paper")
	host.Fill("#judge-name", "Pat")
	host.Fill("#words", "cat → cot,")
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
	server.Clock.Advance(5 * time.Minute)
	al.Keys("\r")
	al.WaitText("#result", "The round ended before you got there")
	screen.WaitText("#lanes", "catcotdotdog")

	host.Press("See the report")
	host.WaitText("main", "cold → cord → cared → ward → warm")
	host.WaitText("tbody", "<b>Al</b>")
	host.Audit("race-report")
	csv := browsertest.Eval[string](host, `fetch(document.querySelector("[download]").href).then(answer => answer.text())`)
	for _, want := range []string{",<b>Al</b>,won,1,", ",'=1+1,finished,2,", ",Pat,finished,3,"} {
		if !strings.Contains(csv, want) {
			t.Errorf("the CSV lacks %q:\n%s", want, csv)
		}
	}

	// The host renames one child, removes another and locks the door.
	host.Press("Back to the room")
	host.Press("Rename or remove =1+1")
	host.Submit(".roster-panel [name=name]", "Sam")
	sum.WaitText("h1", "Sam")
	host.Press("Rename or remove " + name)
	host.Press("Remove from the room")
	late.WaitText("main", "The host has taken you out of this room")
	host.WaitText("#roster", "removed and kept out")
	host.Press("Lock the room")
	host.WaitText("#lock", "Unlock the room")
	sitetest.NewFormClient(t, server).Post("/join", "code", code).Want(http.StatusOK, "The host has locked this room")
}
