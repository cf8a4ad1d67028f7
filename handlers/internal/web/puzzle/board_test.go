package puzzle_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
)

func TestEachActionIsAnnouncedAndLeavesTheFocusInTheInput(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	page := sitetest.AtTheBoard(t, server, daily, browsertest.Options{})
	heard := func(text string) {
		t.Helper()
		page.WaitText("#announcer[aria-live=polite]", text)
		page.Wait(`document.activeElement.id === "word"`)
	}
	page.Wait(`document.activeElement.id === "word"`)
	page.Keys("Cord\r")
	heard("Step 1, cord: changed l to r, 1 letter in place. The target is warm.")
	sitetest.WantTyped(t, page, "")
	page.Keys("cxrd\r")
	heard("‘cxrd’ is not in")
	page.Keys("wo")
	sitetest.WantTyped(t, page, "wo")
	page.Click("#hint button")
	heard("Hint: Change the")
	sitetest.WantTyped(t, page, "wo")
	page.Press("Undo")
	heard("At the start, cold.")
	page.Press("cord")
	heard("Step 1, cord")
}

func TestALongEntryShowsThePartAtTheCaret(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	page := sitetest.AtTheBoard(t, server, daily, browsertest.Options{})
	page.Fill("#word", "antidisestablishmentarianism")
	sitetest.WantTexts(t, page, ".entry-tiles .tile", "…", "n", "i", "s", "m")
	page.Keys(kb.Home)
	page.WaitText(".entry-tiles", "anti…")
}

func TestAComposedLetterIsEnteredOnce(t *testing.T) {
	server := servertest.New(t)
	server.Publish(t, "es", "es", "pino piño paño baño daño")
	page := sitetest.AtTheBoard(t, server, server.SetDaily(t, "es", "pino", "baño"), browsertest.Options{})
	page.Fill("#word", "pi")
	// A dead key shows its accent, then replaces it with the whole letter.
	browsertest.Call(page, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "˜", SelectionStart: 1, SelectionEnd: 1})
	sitetest.WantTyped(t, page, "pi˜")
	browsertest.Call(page, input.InsertText, input.InsertTextParams{Text: "ñ"})
	page.Keys("o")
	sitetest.WantTyped(t, page, "piño")
	page.Keys("\r")
	sitetest.WaitAtWord(page, "piño")

	page.Keys("pa")
	page.Press("ñ")
	page.Keys("o")
	sitetest.WantTyped(t, page, "paño")
	page.Audit("letter-keys")

	// A phone's keyboard is still composing the whole word when Enter is tapped.
	page.Keys("\b\b\b\b")
	browsertest.Call(page, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "paño", SelectionStart: 4, SelectionEnd: 4})
	page.Press("Enter")
	sitetest.WaitAtWord(page, "paño")
	sitetest.WantTyped(t, page, "")
}

func TestAFailedRequestKeepsTheWordAndOffersARetry(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	page := sitetest.AtTheBoard(t, server, daily, browsertest.Options{})
	page.SetOffline(true)
	page.Submit("#word", "cord")
	page.WaitText("#trouble", "Nothing is lost")
	sitetest.WantTyped(t, page, "cord")
	page.Audit("offline")
	page.SetOffline(false)
	page.Press("Try again")
	sitetest.WaitAtWord(page, "cord")
	page.WaitGone("#trouble")
	sitetest.WantTyped(t, page, "")

	// The value of the button that was pressed must go again too.
	page.SetOffline(true)
	page.Press("Undo")
	page.WaitFor("#trouble")
	page.SetOffline(false)
	page.Press("Try again")
	sitetest.WaitAtWord(page, "cold")
}

func TestBothEndsStayInViewAboveAKeyboard(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	page := sitetest.AtTheBoard(t, server, daily, browsertest.Options{})
	sitetest.Climb(page, "bold", "bolt", "boot", "boat", "coat", "cost", "cast", "cart")
	for _, left := range []browsertest.Size{{Width: 390, Height: 400}, {Width: 320, Height: 260}} {
		page.Resize(left)
		page.Wait(`[".rung.first", ".board-steps li:last-child", "#word", "#target", "#message"].every(selector => {
			const element = document.querySelector(selector), box = element.getBoundingClientRect();
			const seen = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
			return box.top >= -1 && box.bottom <= innerHeight + 1 && element.contains(seen);
		})`)
		page.Screenshot(fmt.Sprint("above-keyboard-", left.Width))
	}
}

func TestSharingWorksWithoutTheClipboardAPI(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	page := sitetest.AtTheBoard(t, server, daily, browsertest.Options{Prelude: `
		delete Navigator.prototype.clipboard;
		delete Navigator.prototype.share;
		addEventListener("copy", () => window.copied = getSelection().toString());`})
	sitetest.Climb(page, "cord", "card", "ward", "warm")
	page.Press("Share")
	page.WaitText(".share [role=status]", "Copied")
	copied := browsertest.Eval[string](page, "window.copied")
	ending := regexp.MustCompile("🟦🟦🟦🟦\n" + regexp.QuoteMeta(server.URL+"/puzzles/"+daily.ID) + "/challenges/[0-9a-f]{20}$")
	if !strings.HasPrefix(copied, "Wordlink #68\n4 steps") || !ending.MatchString(copied) {
		t.Errorf("copied %q", copied)
	}
}

func TestTheFirstLoadIsSmall(t *testing.T) {
	const limit = 60_000
	server, daily := sitetest.ColdToWarm(t)
	for _, path := range []string{"/", "/puzzles/" + daily.ID, "/puzzles/" + daily.ID + "?lang=fr"} {
		page := sitetest.AtTheBoard(t, server, daily, browsertest.Options{})
		page.Go(path)
		// A cached file still reports the size that it came in.
		size := browsertest.Eval[int](page, `performance.getEntries()
			.filter(entry => entry.encodedBodySize && !entry.name.endsWith(".woff2"))
			.reduce((sum, entry) => sum + entry.encodedBodySize, 0)`)
		t.Logf("%s: %d bytes", path, size)
		// Less than htmx alone would mean that files were missed.
		if size > limit || size < 17_000 {
			t.Errorf("%s loads %d bytes, want at most %d", path, size, limit)
		}
	}
}

// heldAnswers makes the page's requests wait until it calls release().
const heldAnswers = `{
	const send = XMLHttpRequest.prototype.send, held = [];
	let holding = true;
	XMLHttpRequest.prototype.send = function (body) { holding ? held.push(() => send.call(this, body)) : send.call(this, body); };
	window.release = () => { holding = false; held.forEach(go => go()); return held.length; };
	true }`

func TestPressesOnASlowNetworkArePlayedInOrderAndOnce(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	page := sitetest.AtTheBoard(t, server, daily, browsertest.Options{})
	page.Wait(`document.activeElement.id === "word"`)
	browsertest.Eval[bool](page, heldAnswers)
	page.Keys("cord\r\rcxrd\rcard\r")
	browsertest.Eval[bool](page, `document.querySelector("#hint button").click(), true`)
	page.Keys("wa")
	if sent := browsertest.Eval[int](page, "release()"); sent != 1 {
		t.Errorf("%d requests were under way at once", sent)
	}
	page.WaitText("#tally", "2 steps · 1 hint")
	page.WaitText("#message", "2 steps to go")
	sitetest.WaitAtWord(page, "card")
	sitetest.WantTyped(t, page, "wa")
}

func TestAPressRightAfterAnAnswerIsPlayed(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	page := sitetest.AtTheBoard(t, server, daily, browsertest.Options{})
	// The word that comes back is entered again as soon as the page can take a press.
	enterAfter := func(event string) {
		browsertest.Eval[bool](page, `document.addEventListener("`+event+`",
			() => setTimeout(() => document.querySelector("#entry").requestSubmit()), {once: true}), true`)
	}

	other := page.NewTab()
	other.Go(page.Path())
	sitetest.Climb(other, "cord")
	enterAfter("htmx:afterSettle")
	page.Submit("#word", "card")
	sitetest.WaitAtWord(page, "card")

	// Only the first request goes astray.
	browsertest.Eval[bool](page, `{
		const {open} = XMLHttpRequest.prototype;
		XMLHttpRequest.prototype.open = function (verb) { XMLHttpRequest.prototype.open = open; this.open(verb, "/astray"); };
		true }`)
	enterAfter("htmx:afterRequest")
	page.Submit("#word", "ward")
	sitetest.WaitAtWord(page, "ward")
	sitetest.WantTyped(t, page, "")
}

func TestTwoTapsOnAPickerWordActOnce(t *testing.T) {
	server, daily := sitetest.ColdToWarm(t)
	page := sitetest.AtTheBoard(t, server, daily, browsertest.Options{})
	page.Press("Pick from a list")
	page.Press("Use the picker")
	page.WaitFor("#choice-cord")
	page.Settle()
	// The second tap comes 200 ms after the first by the browser's account, but
	// only once the answer is in, when another word lies under the finger.
	began := time.Now().Add(time.Second) // well after the press that opened the picker
	tap := func(selector string, after time.Duration) {
		at := browsertest.Eval[[2]float64](page, `{
			const word = document.querySelector("`+selector+`");
			word.scrollIntoView({block: "center"});
			window.finger ??= word.getBoundingClientRect();
			const box = word.getBoundingClientRect();
			word.style.translate = (finger.x - box.x) + "px " + (finger.y - box.y) + "px";
			word.style.zIndex = 9;
			[finger.x + finger.width / 2, finger.y + finger.height / 2] }`)
		for _, kind := range []string{"mousePressed", "mouseReleased"} {
			browsertest.Call(page, input.DispatchMouseEvent, input.DispatchMouseEventParams{
				Type: input.DispatchMouseEventType(kind), X: at[0], Y: at[1], Button: "left", ClickCount: 1, Timestamp: input.TimeSinceEpoch(float64(began.Add(after).UnixMilli()) / 1000),
			})
		}
	}
	tap("#choice-cord", 0)
	sitetest.WaitAtWord(page, "cord")
	tap("#choice-card", 200*time.Millisecond)
	page.Settle()
	page.WaitText("#tally", "1 step")
	tap("#choice-word", time.Second)
	sitetest.WaitAtWord(page, "word")
	page.WaitText("#tally", "2 steps")
	sitetest.WantTexts(t, page, "#branches .chip")
}
