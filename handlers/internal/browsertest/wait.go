package browsertest

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/chromedp/chromedp"
)

// trackRequests counts the page's calls of fetch, for Settle.
const trackRequests = `{
	const send = window.fetch;
	window.fetching = 0;
	window.fetch = (...args) => {
		window.fetching++;
		return send(...args).finally(() => setTimeout(() => window.fetching--));
	};
}`

// Wait waits until a JavaScript expression is truthy, across page loads.
func (p *Page) Wait(condition string) {
	p.t.Helper()
	deadline := time.Now().Add(patience)
	for {
		// An error may only mean that one document is giving way to the next.
		met, err := try(p, chromedp.Evaluate[bool]("Boolean("+condition+")"))
		if met {
			return
		}
		if time.Now().After(deadline) {
			p.t.Fatalf("never true: %s (error: %v)\nat %s:\n%s", condition, err, p.Path(), Eval[string](p, "document.body.innerText"))
		}
		time.Sleep(25 * time.Millisecond)
	}
}

// Settle waits until the page has loaded and has no request under way.
func (p *Page) Settle() {
	p.t.Helper()
	p.Wait(`document.readyState === "complete" && !window.fetching && !document.querySelector(".htmx-request, .htmx-settling")`)
}

// WaitFor waits until an element that matches the selector is visible.
func (p *Page) WaitFor(selector string) {
	p.t.Helper()
	p.Wait(`document.readyState === "complete" && ` + visible(selector) + ".length")
}

// WaitGone waits until no element that matches the selector is visible.
func (p *Page) WaitGone(selector string) {
	p.t.Helper()
	p.Wait(`document.readyState === "complete" && !` + visible(selector) + ".length")
}

// WaitText waits until a visible element that matches the selector contains the text.
func (p *Page) WaitText(selector, text string) {
	p.t.Helper()
	p.Wait(fmt.Sprintf(`document.readyState === "complete" && %s.some(e => %s.includes(%s))`, visible(selector), textOfE, quote(text)))
}

// Text is the text of the first visible match, with its spaces collapsed.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	p.WaitFor(selector)
	return p.Texts(selector)[0]
}

// Texts is the text of every match that is visible now.
func (p *Page) Texts(selector string) []string {
	p.t.Helper()
	return Eval[[]string](p, visible(selector)+".map(e => "+textOfE+")")
}

// Value is what a field holds.
func (p *Page) Value(selector string) string {
	p.t.Helper()
	return Eval[string](p, "document.querySelector("+quote(selector)+").value")
}

// Path is the path and query of the page's address.
func (p *Page) Path() string {
	p.t.Helper()
	return Eval[string](p, "location.pathname + location.search")
}

const textOfE = `e.textContent.replace(/\s+/g, " ").trim()`

// visible is JavaScript for the array of visible matches.
func visible(selector string) string {
	return "[...document.querySelectorAll(" + quote(selector) + ")].filter(e => e.checkVisibility())"
}

func quote(text string) string {
	literal, _ := json.Marshal(text) // A string always encodes.
	return string(literal)
}
