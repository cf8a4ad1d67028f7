package turns_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/wordlink/wordlink/handlers/internal/browsertest"
	"github.com/wordlink/wordlink/handlers/internal/servertest"
	"github.com/wordlink/wordlink/handlers/internal/web/sitetest"
)

func TestMain(m *testing.M) { sitetest.Main(m) }

// onOneDevice starts a game for Player 1 and Player 2, and counts the page's actions from then on.
func onOneDevice(t *testing.T, setup string) *browsertest.Page {
	t.Helper()
	page := browsertest.Open(t, servertest.New(t).URL, browsertest.Options{})
	page.Go(setup)
	page.Press("On this device")
	page.Click(".setup .primary")
	page.WaitText("#status", "Player 1’s turn")
	page.Settle()
	browsertest.Eval[bool](page, `window.sent = 0, addEventListener("htmx:beforeSend", () => sent++), true`)
	return page
}

// doubleTap taps a button, and once the answer is on the page taps whatever
// is then in its place, or else second. The taps are stamped 200 ms apart,
// however long the server takes.
func doubleTap(t *testing.T, page *browsertest.Page, button, second string) {
	t.Helper()
	page.WaitFor(button)
	page.Settle()
	before := browsertest.Eval[int](page, fmt.Sprintf(`(() => {
		const button = document.querySelector(%q);
		button.scrollIntoView({block: "nearest"});
		const box = button.getBoundingClientRect();
		window.spot = {clientX: box.x + box.width / 2, clientY: box.y + box.height / 2};
		window.tap = (element, timeStamp) => {
			const event = new MouseEvent("click", {...spot, detail: 1, bubbles: true, cancelable: true});
			element.dispatchEvent(Object.defineProperty(event, "timeStamp", {value: timeStamp}));
		};
		const before = sent;
		tap(button, window.firstTap = performance.now());
		return before;
	})()`, button))
	page.Settle()
	after := browsertest.Eval[int](page, fmt.Sprintf(`(tap(%[1]q ? document.querySelector(%[1]q) : document.elementFromPoint(spot.clientX, spot.clientY), firstTap + 200), sent)`, second))
	if after != before+1 {
		t.Fatalf("a double tap on %s sent %d actions", button, after-before)
	}
	page.Wait("performance.now() > firstTap + 600")
}

func TestADoubleTapPlaysOneTurnOfGhost(t *testing.T) {
	t.Parallel()
	page := onOneDevice(t, "/ghost")
	for _, button := range []string{`#write [value="c"]`, "#challenge button"} {
		doubleTap(t, page, button, "")
	}
	page.Fill("#word", "cabin")
	doubleTap(t, page, "#witness .primary", "")
	for _, button := range []string{`#write [value="z"]`, "#challenge button", "#no-witness button", `#write [value="c"]`, `#write [value="z"]`, "#challenge button"} {
		doubleTap(t, page, button, "")
	}
	doubleTap(t, page, "#no-witness button", "#next-game button")
	page.WaitText("#verdict", "Player 1 won the match")
	doubleTap(t, page, "#next-game button", `#write [value="c"]`)
	page.WaitFor(`#ghost-turn [data-fragment=""]`)
}

func TestADoubleTapPlaysOneTurnOfDoDotHot(t *testing.T) {
	t.Parallel()
	page := onOneDevice(t, "/grid?seed=do")
	page.Fill("#word", "dot")
	doubleTap(t, page, "#place .primary", "#pass button")
	doubleTap(t, page, "#pass button", "")
	doubleTap(t, page, "#pass button", "#next-game button")
	page.WaitText("#verdict", "Player 1 won the game")
}

func TestADoubleClickOfARealMousePassesOnce(t *testing.T) {
	t.Parallel()
	page := onOneDevice(t, "/grid")
	slowNetwork(page)
	page.Press("Pass")
	at := browsertest.Eval[[2]float64](page, "window.clickAt")
	time.Sleep(200 * time.Millisecond)
	browsertest.Run(page, chromedp.MouseClickXY(at[0], at[1]))
	browsertest.Eval[bool](page, "release()")
	page.WaitText("#status", "Player 2’s turn")
	page.Settle()
	if sent := browsertest.Eval[int](page, "sent"); sent != 1 {
		t.Errorf("%d actions were sent", sent)
	}
}

// slowNetwork holds the page's next request until release is called.
func slowNetwork(page *browsertest.Page) {
	browsertest.Eval[bool](page, `(() => {
		const {send} = XMLHttpRequest.prototype;
		XMLHttpRequest.prototype.send = function (body) {
			XMLHttpRequest.prototype.send = send;
			window.release = () => (send.call(this, body), true);
		};
		return true;
	})()`)
}

func TestWordsEnteredDuringARequestArePlayedInOrder(t *testing.T) {
	t.Parallel()
	page := onOneDevice(t, "/grid?seed=do")
	slowNetwork(page)
	page.Submit("#word", "dot")
	page.Keys("\rhot\rhat\rch")
	browsertest.Eval[bool](page, `document.querySelector("#pass button").click(), release()`)
	page.WaitText("#news", "Player 2 passed.")
	page.Settle()
	sitetest.WantTexts(t, page, ".grid-log strong", "do", "dot", "hot", "hat")
	if typed := page.Value("#word"); typed != "ch" {
		t.Errorf("the field holds %q", typed)
	}
}

func TestAHostsPressDuringAnotherIsNotDropped(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, servertest.New(t).URL, browsertest.Options{})
	page.Go("/host")
	page.Click("#setup .primary")
	page.WaitFor("#roster")
	page.Settle()
	slowNetwork(page)
	browsertest.Eval[bool](page, `["lock", "mask"].forEach(type => document.querySelector("[name=type][value=" + type + "]").closest("form").requestSubmit()), release()`)
	page.Wait(`!!document.querySelector("[value=unlock]") && !!document.querySelector("[value=unmask]")`)
}

func TestBackFromTheSheetsKeepsPastedWords(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, servertest.New(t).URL, browsertest.Options{})
	page.Go("/grid")
	page.Choose("#list", "*own")
	page.Fill("#words", "do dot hot slavery")
	for _, back := range []func(){page.Back, func() { page.Audit("grid-own-sheets"); page.Press("Back") }} {
		page.Press("Sheets to print")
		page.WaitText(".listed-words", "slavery")
		back()
		page.Wait(`document.getElementById("words")?.value === "do dot hot slavery"`)
	}
	page.Click(".setup .primary")
	page.WaitText("#grid-list", "hot")
	page.Audit("grid-own-list")
}
