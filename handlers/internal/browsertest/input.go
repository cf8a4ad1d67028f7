package browsertest

import (
	"fmt"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// Click clicks the first visible match with the mouse, once nothing covers it.
// It is never taken for half of a double tap.
// It does not wait for what follows: wait for what you expect to see.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.click(visible(selector) + "[0]")
}

// Press clicks the button, link or label whose text or aria-label is exactly this.
func (p *Page) Press(label string) {
	p.t.Helper()
	p.click(fmt.Sprintf(`%s.find(e => [%s, e.ariaLabel].includes(%s))`,
		visible("button, a, summary, label"), textOfE, quote(label)))
}

func (p *Page) click(element string) {
	p.t.Helper()
	p.pressOnce(func() spot { return p.scrollTo(element) }, func(at spot) {
		Run(p, chromedp.MouseClickXY(at.X, at.Y))
	})
}

func (p *Page) scrollTo(element string) spot {
	p.t.Helper()
	p.Settle()
	// The element may turn up on a page that is still loading, and so still moving.
	p.Wait(`(e => {
		if (!e || document.readyState !== "complete" || document.fonts.status !== "loaded") return false;
		e.scrollIntoView({block: "nearest", inline: "nearest"});
		const box = e.getClientRects()[0];
		window.spot = ` + spotOfE + `;
		window.clickAt = [window.spot.X, window.spot.Y];
		return e.contains(document.elementFromPoint(...window.clickAt));
	})(` + element + `)`)
	at, err := try(p, chromedp.Evaluate[spot]("window.spot"))
	if err != nil {
		// That document has just given way to the next.
		return p.scrollTo(element)
	}
	return at
}

// Fill replaces the text of a field, and leaves the focus in it.
func (p *Page) Fill(selector, text string) {
	p.t.Helper()
	p.Settle()
	p.WaitFor(selector)
	Eval[chromedp.Void](p, `(e => { e.focus(); e.select(); })(`+visible(selector)+`[0])`)
	Call(p, input.InsertText, input.InsertTextParams{Text: text})
}

// Submit fills a field and presses Enter.
func (p *Page) Submit(selector, text string) {
	p.t.Helper()
	p.Fill(selector, text)
	p.Keys("\r")
}

// Keys types into whatever has the focus. Package chromedp/kb names the special keys.
func (p *Page) Keys(keys string) {
	p.t.Helper()
	Run(p, chromedp.KeyEvent(keys))
}

// Choose picks the option of a select that has this value.
func (p *Page) Choose(selector, value string) {
	p.t.Helper()
	p.Settle()
	p.WaitFor(selector)
	Eval[chromedp.Void](p, fmt.Sprintf(`(e => {
		e.value = %s;
		if (e.selectedIndex < 0) throw new Error("no such option");
		e.dispatchEvent(new Event("change", {bubbles: true}));
	})(%s[0])`, quote(value), visible(selector)))
}

// Upload chooses a file for a file input.
func (p *Page) Upload(selector, path string) {
	p.t.Helper()
	Run(p, chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
}

// SetCookie gives the visitor a cookie of the site.
func (p *Page) SetCookie(name, value string) {
	p.t.Helper()
	Call(p, network.SetCookie, network.SetCookieParams{Name: name, Value: value, URL: p.origin, Path: "/"})
}

// SetOffline makes every new request fail, or lets requests through again.
func (p *Page) SetOffline(offline bool) {
	p.t.Helper()
	p.AllowErrors("htmx:sendError", "htmx:afterRequest")
	Call(p, network.SetBlockedURLs, network.SetBlockedURLsParams{
		URLPatterns: []*network.BlockPattern{{URLPattern: "*://*:*/*", Block: offline}},
	})
}
