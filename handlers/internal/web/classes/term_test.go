package classes_test

import (
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
)

// typeCard is a child at the page for cards.
func (o owls) typeCard(page *browsertest.Page, name string) {
	page.Submit("#code", o.child(name).Card.Code)
	page.WaitText(".not-you", name)
}

func (o owls) scanCard(page *browsertest.Page, name string) {
	page.Go("/card#" + o.child(name).Card.Key)
	page.WaitText("#door", "Hello, "+name+"!")
}

func (o owls) switchTo(tablet *browsertest.Page, name string) {
	tablet.Click(".not-you")
	tablet.WaitFor("#code")
	o.typeCard(tablet, name)
}

func (o owls) browser() *browsertest.Page { return browsertest.Open(o.t, o.URL, browsertest.Options{}) }

func setPuzzle(teacher *browsertest.Page, from, to string) {
	teacher.Press("Custom puzzle")
	teacher.Fill("#from", from)
	teacher.Submit("#to", to)
	teacher.WaitText("#assignments", from+" → "+to)
}

func doHomework(page *browsertest.Page, button string, words ...string) {
	page.Press(button)
	page.WaitFor("#word")
	sitetest.Climb(page, words...)
}

func joinRace(page *browsertest.Page, name string) {
	page.WaitText("#class-race", "Your class has a race!")
	page.Press("Join the race")
	page.WaitText(".contestant h1", name)
}

func raceUp(page *browsertest.Page, words ...string) {
	for _, word := range words {
		page.WaitFor("#word")
		page.Submit("#word", word)
		page.WaitFor(`#ladder div.rung [aria-label="` + word + `"], #result`)
	}
}

func wantRows(t *testing.T, page *browsertest.Page, table string, want ...string) {
	t.Helper()
	rows := browsertest.Eval[[]string](page, `[...document.querySelectorAll("`+table+` tbody tr")].map(row => [...row.cells].map(cell => cell.textContent).join(" ").replace(/\s+/g, " ").trim())`)
	if !slices.Equal(rows, want) {
		t.Errorf("%s shows %q, want %q", table, rows, want)
	}
}

func TestAClassOfFiveDoesTwoHomeworksAndARaceWithTwoOnOneTablet(t *testing.T) {
	o := owls{Server: servertest.New(t), t: t}
	teacher := browsertest.Open(t, o.URL, browsertest.Options{Size: browsertest.Desktop})
	teacher.Go("/teachers")
	teacher.Click(`main a[href="/classes"]`)
	teacher.WaitFor("#names")
	teacher.Fill("#name", "Owls")
	teacher.Fill("#names", "1. Amelia, 2. Ben, 3. Sam, 4. Sam, 5. Zoë")
	teacher.Audit("new-class")
	teacher.Press("Make the class")
	teacher.WaitText("main", "Added 5 children.")
	o.path = teacher.Path()
	group := "/groups/" + path.Base(o.path)
	teacher.Audit("class")
	teacher.Press("Print the cards")
	teacher.WaitFor(".seat-card")
	teacher.Audit("cards")
	teacher.Go(o.path)
	teacher.Click(`main a[href$="/homework"]`)
	teacher.WaitFor(".homework-form")
	setPuzzle(teacher, "cat", "cot")
	setPuzzle(teacher, "hat", "hit")

	tablet, sam, otherSam, zoe := o.browser(), o.browser(), o.browser(), o.browser()
	o.scanCard(tablet, "Amelia")
	tablet.Audit("scanned")
	tablet.Press("Play")
	tablet.WaitText("#homework", "2 puzzles to do")
	tablet.Audit("first-page")
	doHomework(tablet, "Start homework", "cot")
	doHomework(tablet, "Next homework", "hit")
	tablet.Audit("child-result")
	o.switchTo(tablet, "Ben")
	tablet.WaitText("#homework", "2 puzzles to do")
	doHomework(tablet, "Start homework", "cot")
	for name, page := range map[string]*browsertest.Page{"Sam": sam, "Sam 2": otherSam, "Zoë": zoe} {
		page.Go("/card")
		o.typeCard(page, name)
	}
	doHomework(sam, "Start homework", "cot")
	doHomework(sam, "Next homework", "hit")
	doHomework(zoe, "Start homework")

	teacher.Go(o.path)
	teacher.Click(`main a[href^="/host"]`)
	teacher.WaitText("h1", "A race for Owls")
	teacher.Audit("class-race-setup")
	teacher.Press("Open the room")
	teacher.WaitText("#roster", "0 players")
	room := teacher.Path()
	otherSam.SetHidden(false)
	joinRace(otherSam, "Sam 2") // whose first page has been open all along
	tablet.Go("/")
	tablet.Audit("race-offer")
	joinRace(tablet, "Ben")
	sam.Go("/")
	joinRace(sam, "Sam")
	teacher.WaitText("#roster", "3 players")
	teacher.Fill("#from", "cat")
	teacher.Fill("#to", "dot")
	teacher.Press("Start round 1")
	raceUp(sam, "cot", "dot")
	tablet.WaitFor("#word")
	tablet.Submit("#word", "zat")
	tablet.WaitText("#room", "is not in")
	tablet.Audit("child-racing")
	raceUp(tablet, "cot", "dot")
	tablet.Press("Not Ben?")
	tablet.WaitFor("#code")
	tablet.Submit("#code", o.child("Amelia").Card.Code)
	tablet.WaitText(".contestant h1", "Amelia")
	raceUp(tablet, "cot", "dot")
	teacher.Go(room)
	teacher.Press("Delete the room")
	teacher.Click(`form[action$="/delete"] button`)
	teacher.WaitText("main", "The room is deleted.")

	teacher.Click(`main a[href="` + o.path + `"]`)
	teacher.Click(`.tabs a[href$="/grid"]`)
	teacher.WaitFor("#races")
	wantRows(t, teacher, "div.marks", "Amelia ✓ Solved ✓ Solved", "Ben – Not started ✓ Solved", "Sam ✓ Solved ✓ Solved",
		"Sam 2 – Not started – Not started", "Zoë – Not started … Started")
	wantRows(t, teacher, "#races", "Amelia 3rd", "Ben 2nd", "Sam 1st", "Sam 2 Unfinished", "Zoë – Not started")
	teacher.Audit("grid")
	teacher.Press("Ben")
	teacher.WaitText("#races", "zat")
	teacher.Audit("record")
	teacher.Go(o.path + "/children/" + o.child("Ben").ID)
	teacher.Press("Replace a lost card")
	teacher.Audit("child")
	teacher.Go(group + "/settings")
	teacher.Press("Delete the class")
	teacher.Audit("settings")
}

func TestNothingOfTheLastChildStaysOnATablet(t *testing.T) {
	o := newOwls(t, "Amelia, Ben")
	game := "/puzzles/" + o.SetDaily(t, "en-us", "cold", "warm").ID
	tablet := o.browser()
	o.scanCard(tablet, "Amelia")
	tablet.Press("Play")
	tablet.WaitText(".not-you", "Amelia")
	tablet.Go(game)
	doHomework(tablet, "Play", "cord")

	stale := tablet.NewTab()
	stale.Go(game)
	// A tab that sleeps misses the news, and must find out before it sends.
	asleep := tablet.NewTab()
	asleep.Go(game)
	browsertest.Eval[bool](asleep, `{ MessageEvent.prototype.stopImmediatePropagation = () => { throw "asleep" }; true }`)
	asleep.AllowErrors("asleep")

	tablet.Click(".not-you")
	tablet.WaitFor("#code")
	tablet.Audit("switch")
	o.typeCard(tablet, "Ben")
	stale.WaitText(".not-you", "Ben")
	tablet.Go(game)
	doHomework(tablet, "Play")
	asleep.Leave(`{ const word = document.querySelector("#word"); if (word) { word.value = "bold"; word.form.requestSubmit(); } }`)
	asleep.WaitText(".not-you", "Ben")

	for tablet.Reload(); ; {
		if shown := browsertest.Eval[string](tablet, `location.href + document.documentElement.outerHTML + [...document.querySelectorAll("input")].map(e => e.value)`); strings.Contains(shown, "Amelia") ||
			strings.Contains(shown, `"cord"`) || strings.Contains(shown, `"bold"`) || strings.Contains(shown, o.child("Amelia").Card.Key) {
			t.Errorf("%s shows something of Amelia's", tablet.Path())
		}
		if !browsertest.Eval[bool](tablet, `navigation.canGoBack`) {
			break
		}
		at := browsertest.Eval[int](tablet, `navigation.currentEntry.index`)
		tablet.Back()
		tablet.Wait(fmt.Sprintf(`navigation.currentEntry.index === %d && document.readyState === "complete" && !!document.querySelector("main")`, at-1))
	}
}

func TestAChildsPageLooksForARaceOnlyWhileItMayBeWatched(t *testing.T) {
	o := newOwls(t, "Amelia")
	tablet := o.browser()
	tablet.Go("/card")
	o.typeCard(tablet, "Amelia")
	wantLook := func(when string, want bool) {
		t.Helper()
		tablet.Settle()
		if got := browsertest.Eval[bool](tablet, `{
			let sent = false;
			document.querySelector("#class-race").addEventListener("htmx:beforeSend", () => (sent = true));
			htmx.trigger(document.body, "daychange");
			sent }`); got != want {
			t.Errorf("%s, the page looks: %t", when, got)
		}
	}
	wantLook("at first", true)
	tablet.SetHidden(true)
	wantLook("hidden", false)
	tablet.SetHidden(false)
	browsertest.Eval[bool](tablet, `{ const now = Date.now; Date.now = () => now() + 11 * 60_000; true }`)
	wantLook("left alone", false)
	tablet.Click("h1")
	wantLook("touched", true)
}

func TestAChildsNameShowsOnTheNarrowestPhoneInTheWordiestLanguage(t *testing.T) {
	o := newOwls(t, "Mary-Jane")
	phone := browsertest.Open(t, o.URL, browsertest.Options{Size: browsertest.Narrow, Language: "fr"})
	phone.Go("/card")
	o.typeCard(phone, "Mary-Jane")
	phone.WantAllToFit("first-page-fr")
}

func TestCardsPrintEightToASheetWhateverTheNames(t *testing.T) {
	o := newOwls(t, strings.Repeat("Wilhelmina-Maximiliane W\n", 4)+"Amelia, Ben, Cara, Dev, Eli, Zoë, محمد, Yuki\nAl\nBo\nCy\nDi")
	o.teacher.Post("/sign-up", "username", "smith", "password", password).Want(http.StatusOK)
	teacher := o.browser()
	teacher.Go("/sign-in?next=" + o.path)
	teacher.Fill("#username", "smith")
	teacher.Submit("#password", password)
	teacher.WaitText("main", "16 children")
	teacher.Press("Print the cards")
	teacher.WaitFor(".seat-card")
	// No digit is wider than this one.
	teacher.Wait(`[...document.querySelectorAll(".seat-code")].every(code => (code.textContent = "000 000 000 000", code.scrollWidth <= code.clientWidth))`)
	sitetest.WantSheets(t, teacher, "cards", 2)
}
